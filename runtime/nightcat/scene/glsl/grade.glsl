vec3 saturated(vec3 colour) {
    return mix(vec3(dot(colour, vec3(0.3, 0.59, 0.11))), colour, clock.w);
}

// From light to a pixel. Doing it here spares a frame a floating-point buffer.
vec3 grade(vec3 light) {
    light = max(saturated(light), 0.0) * clock.y;
    // Very bright colours spill towards white, as they do on film.
    light += 0.05 * max(max(light.r, max(light.g, light.b)) - 1.0, 0.0);
    vec3 shown = pow(1.0 - exp(-1.15 * light), vec3(1.0 / 2.2));
    float dither = fract(52.9829 * fract(dot(gl_FragCoord.xy, vec2(0.06711, 0.005837))));
    return shown + (dither - 0.5) / 255.0;
}
