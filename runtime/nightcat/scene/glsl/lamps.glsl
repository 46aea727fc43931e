// The candles' layer of light has no colour. This map gives it each lamp's own, near that lamp.
uniform sampler2D lamp_map;  // the square root of the colour, and its share of the light there

vec4 lamps_at(vec2 place) {
    if (PLAIN == 1 || candle_light.a == 0.0) return vec4(0.0);
    vec4 own = textureLod(lamp_map, grid_position(place) / grid_size.xy, 0.0);
    return vec4(own.rgb * own.rgb, own.a);
}

vec3 candlelight(vec4 lamps) { return candle_light.rgb * (1.0 - lamps.a) + lamps.rgb * candle_light.a; }
