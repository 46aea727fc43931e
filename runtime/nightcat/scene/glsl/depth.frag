// Only the depth of a fading figure's solid pixels.
#include "cover.glsl"
out vec4 pixel;

void main() {
#if LAYERED
    if (cover() < 1.0) discard;
#endif
    pixel = vec4(1.0);
}
