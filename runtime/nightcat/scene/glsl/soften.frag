// Blurs the shadows. The mist rides in the spare channel, which saves the scene two lookups.
uniform sampler2D sharp;
uniform sampler2D mist_map;
uniform vec4 shadow_window;
in vec2 uv;
out vec4 pixel;

const float USUAL_MIST = 0.2;

void main() {
    vec2 step = vec2(1.1, 0.45) / vec2(textureSize(sharp, 0));
    vec2 turned = vec2(-step.y, step.x);
    vec4 total = texture(sharp, uv + step) + texture(sharp, uv - step)
               + texture(sharp, uv + turned) + texture(sharp, uv - turned);
    vec2 place = shadow_window.xy + uv / shadow_window.z;
    float mist = texture(mist_map, place * 0.023 + clock.x * vec2(0.0045, 0.0012)).r
               * texture(mist_map, place * vec2(0.031, 0.052) - clock.x * vec2(0.009, -0.004)).g;
    // The map is clamped, so its border must be plain.
    vec2 from_middle = abs(uv - 0.5);
    float out_to = max(from_middle.x, from_middle.y);
    vec2 shadows = total.rg * 0.25 * ramp(0.49, 0.45, out_to);
    pixel = vec4(shadows, mix(mist, USUAL_MIST, smoothstep(0.4, 0.49, out_to)), 1.0);
}
