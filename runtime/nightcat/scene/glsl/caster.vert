// Flattens a character onto the ground along the moon's beam.
#include "skin.glsl"
uniform mat4 p3d_ViewProjectionMatrix;
in vec4 p3d_Vertex;
in vec4 p3d_Color;
in vec2 p3d_MultiTexCoord0;
centroid out vec3 cover_at;

void main() {
    vec3 place = (model_to_world() * p3d_Vertex).xyz;
    vec2 under = place.xy - moon_direction.xy / moon_direction.z * place.z;
    cover_at = vec3(p3d_MultiTexCoord0, p3d_Color.a);
    gl_Position = p3d_ViewProjectionMatrix * vec4(under, 0.0, 1.0);
}
