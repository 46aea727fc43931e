uniform vec4 square;  // its corner and its size, as shares of the window
in vec4 p3d_Vertex;
out vec2 uv;
out vec2 within;

void main() {
    within = p3d_Vertex.xz * 0.5 + 0.5;
    uv = square.xy + within * square.zw;
    gl_Position = vec4(uv * 2.0 - 1.0, 0.0, 1.0);
}
