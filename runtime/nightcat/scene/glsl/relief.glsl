float moon_on(vec3 facing) {
    return 0.3 + 0.22 * facing.z + 0.62 * max(dot(facing, moon_direction.xyz), 0.0);
}

// The lightmap was baked on a flat surface. This is how moon and candles differ on a real one.
vec2 relief(vec3 normal, vec3 flat_normal) {
    return vec2(moon_on(normal) / moon_on(flat_normal), 0.35 + 0.65 * dot(normal, flat_normal));
}
