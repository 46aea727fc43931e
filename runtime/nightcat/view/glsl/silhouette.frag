#include "grade.glsl"
uniform vec4 silhouette;  // colour, opacity
in vec3 place;
in vec3 normal;
in vec2 air;
out vec4 pixel;

void main() {
    float edge = 1.0 - abs(dot(normalize(normal), normalize(eye() - place)));
    float nearness = smoothstep(0.1, 0.5, air.x);
    pixel = vec4(grade(silhouette.rgb), silhouette.a * (0.5 + 0.7 * edge) * nearness);
}
