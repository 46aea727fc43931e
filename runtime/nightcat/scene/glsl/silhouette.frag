#include "grade.glsl"
#include "cover.glsl"
uniform vec4 silhouette;
uniform vec4 p3d_ColorScale;
in vec3 place;
in vec3 normal;
in vec2 air;
out vec4 pixel;

void main() {
    float edge = 1.0 - abs(dot(normalize(normal), normalize(eye() - place)));
    float nearness = smoothstep(0.1, 0.5, air.x);
    pixel = vec4(grade(silhouette.rgb * p3d_ColorScale.rgb * p3d_ColorScale.a * (0.75 + 0.5 * edge * edge) * nearness) * cover(), 1.0);
}
