uniform sampler2D p3d_Texture0;
in vec2 uv;
out vec4 pixel;

void main() { pixel = texture(p3d_Texture0, uv); }
