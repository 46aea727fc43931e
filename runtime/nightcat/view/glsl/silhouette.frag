#include "grade.glsl"
uniform vec4 silhouette;
in vec3 place;
in vec3 normal;
in vec2 air;
out vec4 pixel;

void main() {
    float edge = 1.0 - abs(dot(normalize(normal), normalize(eye() - place)));
    float nearness = smoothstep(0.1, 0.5, air.x);
    pixel = vec4(grade(silhouette.rgb * (0.75 + 0.5 * edge * edge) * nearness), 1.0);
}
