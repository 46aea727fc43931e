// Each texel holds the phases of the candles near it, so each flickers in its own time.
uniform sampler2D flicker_map;

float flicker(vec2 place) {
    vec4 phases = textureLod(flicker_map, grid_position(place) / grid_size.xy, 0.0) * 2.0 - 1.0;
    return 1.0 + dot(phases, flicker_waves);
}
