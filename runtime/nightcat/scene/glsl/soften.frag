// Blurs the shadows, and stirs the mist in the spare channel.
uniform sampler2D sharp;
uniform sampler2D mist_map;
uniform vec4 shadow_window;
uniform vec4 wake_0, wake_1, wake_2, wake_3;  // where a figure is, and where it lately was
in vec2 uv;
out vec4 pixel;

const float USUAL_MIST = 0.2;
const float WAKE_RADIUS = 2.1;

// Pushes the mist at `place` outward from a figure's path, and gives the share that is left.
float part(vec4 wake, inout vec2 place) {
    vec2 path = wake.zw - wake.xy, from = place - wake.xy;
    float along = clamp(dot(from, path) / max(dot(path, path), 1e-4), 0.0, 1.0);
    vec2 aside = from - path * along;
    float near = ramp(WAKE_RADIUS * (1.0 - 0.5 * along), 0.3, length(aside)) * (1.0 - 0.6 * along);
    place -= aside * near;
    // It heaps up round the edge of the gap.
    return (1.0 - near) * (1.0 + 1.3 * near);
}

void main() {
    vec2 step = vec2(1.1, 0.45) / vec2(textureSize(sharp, 0));
    vec2 turned = vec2(-step.y, step.x);
    vec4 total = texture(sharp, uv + step) + texture(sharp, uv - step)
               + texture(sharp, uv + turned) + texture(sharp, uv - turned);
    vec2 place = shadow_window.xy + uv / shadow_window.z;
    float left = part(wake_0, place);
    left *= part(wake_1, place);
    left *= part(wake_2, place);
    left *= part(wake_3, place);
    vec3 banks = texture(mist_map, place * 0.034 + clock.x * vec2(0.006, 0.002)).rgb;
    // The banks bend the finer cloud into curling wisps.
    vec2 bent = place * vec2(0.045, 0.085) + 0.17 * banks.gb - clock.x * vec2(0.018, -0.007);
    float wisps = texture(mist_map, bent).g;
    float mist = left * (0.05 + 0.9 * smoothstep(0.06, 0.9, (0.3 + banks.r) * wisps));
    // The map is clamped, so its border must be plain.
    vec2 from_middle = abs(uv - 0.5);
    float out_to = max(from_middle.x, from_middle.y);
    vec2 shadows = total.rg * 0.25 * ramp(0.49, 0.45, out_to);
    pixel = vec4(shadows, mix(mist, USUAL_MIST, smoothstep(0.4, 0.49, out_to)), 1.0);
}
