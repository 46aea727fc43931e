// One wedge's light on each spot of the plan, as its square root. See `Wedge` in backend.py.
#include "trace.glsl"
uniform vec4 apex;     // position, reach, how far it is strong
uniform vec4 opening;  // the way that it faces, and half its angle
uniform vec4 glare;    // colour, fill
uniform vec4 ripples;  // their depth and their speed; and the rim's strength
uniform vec4 wedge_window;
uniform sampler2D sight_map;
in vec2 uv;
out vec4 pixel;

const int MOST_CELLS_CROSSED = 20;  // 12 cells along a diagonal
const float SOFT = 0.16;
const float RIM = 0.55;
const float TRACE_FILL = 0.06, TRACE_RIM = 0.42;
const float DASH = 1.1, WAVE = 2.2;
const float TAU = 6.2831853;

// How far inside its outline a spot is, given how far it is from the sides and from the arc.
vec2 body_and_rim(float from_sides, float from_arc) {
    float inside = min(from_sides, from_arc);
    float rim = ramp(RIM, 0.0, inside);
    return ramp(-SOFT, SOFT, inside) * vec2(1.0, rim * rim);
}

void main() {
    vec2 offset = (uv * 2.0 - 1.0) * (apex.z + SOFT);
    float away = length(offset);
    float turn = abs(atan(offset.x * opening.y - offset.y * opening.x, dot(offset, opening.xy)));
    bool is_disc = opening.z > 3.14;
    float from_sides = is_disc ? apex.z : away * sin(clamp(opening.z - turn, -1.5, 1.5));
    if (min(from_sides, apex.z - away) < -SOFT) discard;

    vec2 place = apex.xy + offset;
    float solid = wall_crossed(sight_map, grid_position(apex.xy), grid_position(place), MOST_CELLS_CROSSED, 0.0);
    float wave = 1.0 + ripples.x * sin(TAU * (away - clock.x * clock.z * ripples.y) / WAVE);
    float rays = is_disc ? 1.0 : 1.0 + 0.25 * cos(19.0 * turn) * cos(7.0 * turn);
    float left = 1.0 - min(away / max(apex.w, 0.01), 1.0);
    vec2 strong = body_and_rim(from_sides, apex.w - away) * step(0.01, apex.w);
    vec2 faint = body_and_rim(from_sides, apex.z - away);
    float along = from_sides < apex.z - away ? away : turn * apex.z;
    float dashes = smoothstep(-0.4, 0.4, cos(TAU * along / DASH));
    float light = max(strong.x * glare.a * (0.22 * ripples.z + 2.6 * left * left * left) * wave * rays + strong.y * ripples.z,
                      faint.x * glare.a * TRACE_FILL + faint.y * TRACE_RIM * dashes);
    // The map is clamped, so its border must be dark.
    float from_middle = length((place - wedge_window.xy) * wedge_window.z - 0.5);
    float seen = ramp(0.49, 0.39, from_middle) * ramp(2.0 * SOFT, 0.0, solid);
    pixel = vec4(sqrt(glare.rgb * light) * seen, 1.0);
}
