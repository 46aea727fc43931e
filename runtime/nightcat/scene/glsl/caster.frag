#include "cover.glsl"
out vec4 pixel;

void main() { pixel = vec4(cover(), 0.0, 0.0, 1.0); }
