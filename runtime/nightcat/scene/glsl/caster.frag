out vec4 pixel;

void main() { pixel = vec4(1.0, 0.0, 0.0, 1.0); }
