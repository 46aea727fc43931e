uniform vec4 wedge_window;  // corner, 1 / side. It is all 0 in a scene that has no wedges
uniform sampler2D wedge_map;

const float RED_FILTER = 22.0;

// Lays the wedges' light over a colour, fog and all. It dies out up a wall.
vec3 under_wedges(vec3 colour, vec3 place, vec3 facing, float paleness) {
    if (PLAIN == 1 || wedge_window.z == 0.0) return colour;
    // A wall's face takes the light of the floor before it.
    vec2 foot = place.xy + 0.3 * facing.xy * ramp(0.05, 0.3, place.z);
    vec3 root = textureLod(wedge_map, (foot - wedge_window.xy) * wedge_window.z, 0.0).rgb;
    vec3 light = root * root * ramp(2.2, -0.4, place.z);
    // Red also filters the light that is there, or a lantern's pool would drown a gaze.
    colour /= 1.0 + RED_FILTER * max(light.r - 1.5 * light.g, 0.0) * vec3(0.15, 1.0, 0.7);
    return colour + light * (0.1 + 3.4 * sqrt(min(paleness, 0.3)));
}
