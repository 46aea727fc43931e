// What every shader knows of the night. Positions are in the world, Z up; colours are linear.
uniform vec4 clock;          // seconds, brightness, 1 unless motion is reduced, saturation
uniform vec4 flicker_waves;  // cos and sin of two waves, times the flicker's depth
uniform vec4 moon_light;     // colour, and 1 if it is a moon's
uniform vec4 moon_direction; // towards the moon
uniform vec4 shade_light;
uniform vec4 candle_light;   // colour, and the strength of lamps that have their own, if any do
uniform vec4 gate_light;
uniform vec4 fog_colour;     // colour, how much of it lies over the outskirts
uniform vec4 fog_shape;      // centre, start, 1 / depth
uniform vec4 maze_box;       // centre, half size
uniform vec4 grid_size;      // columns and rows, apron included
uniform mat4 p3d_ViewMatrixInverse;

// For a scene with no wedges and no coloured lamps. Software pays for a branch that is not taken.
#ifndef PLAIN
#define PLAIN 0
#endif

// Eases from 0 at `from` to 1 at `to`, either way. GLSL defines smoothstep only for rising edges.
#define ramp(from, to, at) smoothstep(0.0, 1.0, ((at) - (from)) / ((to) - (from)))

vec3 eye() { return p3d_ViewMatrixInverse[3].xyz; }

vec2 grid_position(vec2 place) { return vec2(place.x, -place.y) / CELL_SIZE + APRON_CELLS; }

float beyond_maze(vec2 place) { return length(max(abs(place - maze_box.xy) - maze_box.zw, 0.0)); }

// 1 in clear air, 0 where the fog, or the dark at the edge of the ground, has swallowed all.
float clearness(vec2 place) {
    float near = ramp(1.0, 0.0, (distance(place, fog_shape.xy) - fog_shape.z) * fog_shape.w);
    float edge = APRON_CELLS * CELL_SIZE;
    float beyond = beyond_maze(place);
    float outskirts = 1.0 - fog_colour.a * ramp(0.0, 0.3 * edge, beyond);
    return near * near * outskirts * ramp(edge, 0.25 * edge, beyond);
}
