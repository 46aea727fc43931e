uniform sampler2D melt_map;
uniform vec4 walls;  // how far a melted wall drops, the tops' share of moonlight, their gleam

float drop(vec2 at) {
    vec2 cell = grid_position(at);
    vec2 eased = floor(cell) + smoothstep(0.0, 1.0, fract(cell));
    return walls.x * textureLod(melt_map, (eased + 0.5) / (grid_size.xy + 1.0), 0.0).r;
}
