// How much of the lantern's light reaches each spot of the plan, as its square root.
#include "trace.glsl"
uniform vec4 flame;         // position, half the card's side, 1 / reach
uniform vec4 flame_colour;
// Light dies within this depth of wall, which softens shadows at corners and lights the bevels.
uniform float soak;
uniform sampler2D wall_map;
in vec2 uv;
out vec4 pixel;

const float CORE = 3.0;
const int MOST_CELLS_CROSSED = 7;

void main() {
    vec2 place = flame.xy + (uv * 2.0 - 1.0) * flame.z;
    float away = distance(place, flame.xy);
    float fade = max(1.0 - away * away * flame.w * flame.w, 0.0);
    float solid = wall_crossed(wall_map, grid_position(flame.xy), grid_position(place), MOST_CELLS_CROSSED, 1.0);
    float root = fade * inversesqrt(1.0 + away * away / (CORE * CORE)) * ramp(soak, 0.1, solid);
    pixel = vec4(flame_colour.rgb * root, 1.0);
}
