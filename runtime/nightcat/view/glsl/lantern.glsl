uniform vec4 lantern_light;
uniform vec4 lantern_place;  // position, 1 / reach
uniform vec4 lantern_window; // corner, 1 / side
uniform sampler2D lantern_map;

// The lantern's light as it arrives here, and the direction that it comes from.
vec3 lantern(vec3 place, out vec3 towards) {
    towards = normalize(lantern_place.xyz - place);
    float root = texture(lantern_map, (place.xy - lantern_window.xy) * lantern_window.z).r;
    return lantern_light.rgb * root * root;
}
