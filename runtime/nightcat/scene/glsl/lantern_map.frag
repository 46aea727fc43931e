// How much of the lantern's light reaches each spot of the plan, as its square root.
uniform vec4 flame;         // position, half the card's side, 1 / reach
uniform vec4 flame_colour;
// Light dies within this depth of wall, which softens shadows at corners and lights the bevels.
uniform float soak;
uniform sampler2D wall_map;
in vec2 uv;
out vec4 pixel;

const float CORE = 3.0;
const int MOST_CELLS_CROSSED = 7;

float wall_crossed(vec2 from, vec2 to) {
    vec2 ray = to - from;
    vec2 heading = vec2(ray.x < 0.0 ? -1.0 : 1.0, ray.y < 0.0 ? -1.0 : 1.0);
    vec2 stride = 1.0 / max(abs(ray), 1e-5);
    vec2 cell = floor(from);
    vec2 next = abs(cell + max(heading, 0.0) - from) * stride;
    float travelled = 0.0, solid = 0.0;
    for (int crossed = 0; crossed < MOST_CELLS_CROSSED; crossed++) {
        float leaves = min(min(next.x, next.y), 1.0);
        solid += (leaves - travelled) * texture(wall_map, (cell + 0.5) / grid_size.xy).r;
        travelled = leaves;
        vec2 axis = next.x < next.y ? vec2(1.0, 0.0) : vec2(0.0, 1.0);
        cell += axis * heading;
        next += axis * stride;
    }
    return solid * length(ray) * CELL_SIZE;
}

void main() {
    vec2 place = flame.xy + (uv * 2.0 - 1.0) * flame.z;
    float away = distance(place, flame.xy);
    float fade = max(1.0 - away * away * flame.w * flame.w, 0.0);
    float solid = wall_crossed(grid_position(flame.xy), grid_position(place));
    float root = fade * inversesqrt(1.0 + away * away / (CORE * CORE)) * ramp(soak, 0.1, solid);
    pixel = vec4(flame_colour.rgb * root, 1.0);
}
