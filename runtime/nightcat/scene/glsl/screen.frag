#include "vignette.glsl"
uniform sampler2D picture;
in vec2 uv;
out vec4 pixel;

void main() {
    pixel = vec4(textureLod(picture, uv, 0.0).rgb * shade_at(uv), 1.0);
}
