// Fog that rolls across the whole window, thickest along its foot.
uniform sampler2D mist_map;
uniform vec4 bank;  // colour as shown, density
in vec2 uv;
out vec4 pixel;

void main() {
    // Nearer fog, lower in the window, is larger and passes faster.
    vec2 ground = vec2((uv.x - 0.5) * dFdy(uv.y) / dFdx(uv.x), 1.6) / (1.7 - uv.y);
    float drift = clock.x * clock.z;
    float swirl = texture(mist_map, ground * 0.21 + drift * vec2(0.004, 0.003)).b;
    float far = texture(mist_map, ground * vec2(0.34, 0.6) + swirl * 0.12 + drift * vec2(0.011, 0.0)).r;
    float near = texture(mist_map, ground * vec2(0.19, 0.4) - swirl * 0.1 - drift * vec2(0.014, 0.004)).g;
    float low = 0.22 + 0.78 * ramp(0.75, 0.0, uv.y);
    float cover = (far * far + near * near) * low * bank.a;
    float dither = fract(52.9829 * fract(dot(gl_FragCoord.xy, vec2(0.06711, 0.005837))));
    pixel = vec4(bank.rgb * cover + (dither - 0.5) / 255.0, 1.0);
}
