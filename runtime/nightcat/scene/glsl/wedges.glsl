uniform vec4 wedge_window;  // corner, 1 / side. It is all 0 in a scene that has no wedges
uniform sampler2D wedge_map;

// The wedges' light on a surface. It dies out up a wall, and a wall's face takes the floor's before it.
vec3 wedge_light(vec3 place, vec3 facing) {
    if (wedge_window.z == 0.0) return vec3(0.0);
    vec2 foot = place.xy + 0.3 * facing.xy;
    vec3 root = textureLod(wedge_map, (foot - wedge_window.xy) * wedge_window.z, 0.0).rgb;
    return root * root * ramp(2.2, -0.4, place.z);
}
