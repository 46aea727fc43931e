uniform vec4 lantern_light;  // colour, how far it bleaches what it falls on
uniform vec4 lantern_place;
uniform vec4 lantern_window; // corner, 1 / side
uniform sampler2D lantern_map;

// The lantern's light as it arrives here, and the direction that it comes from.
vec3 lantern(vec3 place, out vec3 towards) {
    towards = normalize(lantern_place.xyz - place);
    vec3 root = texture(lantern_map, (place.xy - lantern_window.xy) * lantern_window.z).rgb;
    return lantern_light.rgb * root * root;
}
