uniform sampler2D picture;
uniform vec4 vignette;
in vec2 uv;
out vec4 pixel;

void main() {
    float shade = 1.0 - vignette.x * dot(uv - 0.5, uv - 0.5);
    pixel = vec4(textureLod(picture, uv, 0.0).rgb * shade, 1.0);
}
