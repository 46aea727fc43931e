uniform sampler2D cut_map;  // at the corners of cells
uniform vec4 walls;         // the height of a footprint, the tops' share of moonlight, their gleam

// How much of the wall there is cut away, from 0 to 1.
float cut_at(vec2 place) {
    vec2 corner = (grid_position(place) + 0.5) / (grid_size.xy + 1.0);
    return smoothstep(0.42, 0.97, textureLod(cut_map, corner, 0.0).r);
}
