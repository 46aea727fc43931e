in vec2 uv;
out vec4 pixel;

void main() { pixel = vec4(0.0, ramp(0.5, 0.18, distance(uv, vec2(0.5))), 0.0, 1.0); }
