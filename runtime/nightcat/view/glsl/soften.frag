uniform sampler2D sharp;
in vec2 uv;
out vec4 pixel;

void main() {
    vec2 step = vec2(1.1, 0.45) / vec2(textureSize(sharp, 0));
    vec2 turned = vec2(-step.y, step.x);
    vec4 total = texture(sharp, uv + step) + texture(sharp, uv - step)
               + texture(sharp, uv + turned) + texture(sharp, uv - turned);
    // The map is clamped, so its border must be clear.
    vec2 from_middle = abs(uv - 0.5);
    pixel = total * 0.25 * smoothstep(0.49, 0.45, max(from_middle.x, from_middle.y));
}
