// What a wall hides of a figure: a bright outline round a faint body, like a shape in glass.
#include "grade.glsl"
#include "cover.glsl"
uniform struct { vec4 baseColor; vec4 emission; float roughness; } p3d_Material;
uniform sampler2D glow_texture;
uniform vec4 silhouette;
uniform vec4 haze;  // as in model.frag
uniform vec4 p3d_ColorScale;
in vec3 place;
in vec3 normal;
in vec4 paint;
in vec2 uv;
in vec2 air;
out vec4 pixel;

const float BODY = 0.14;
const float OUTLINE = 5.0;

void main() {
    float edge = ramp(0.68, 0.3, abs(dot(normalize(normal), normalize(eye() - place))));
    float nearness = smoothstep(0.02, 0.5, air.x * (1.0 + haze.x));
    vec3 colour = silhouette.rgb * p3d_ColorScale.rgb * (BODY + OUTLINE * edge * edge) * nearness;
    colour += 2.0 * haze.y * p3d_Material.emission.rgb * paint.rgb * texture(glow_texture, uv).rgb;
    pixel = vec4(grade(colour * p3d_ColorScale.a) * cover(), 1.0);
}
