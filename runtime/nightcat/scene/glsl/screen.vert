uniform vec4 square;  // the part of the window that is being drawn: its corner and its size
in vec4 p3d_Vertex;
out vec2 uv;

void main() {
    uv = square.xy + (p3d_Vertex.xz * 0.5 + 0.5) * square.zw;
    gl_Position = vec4(p3d_Vertex.xz, 0.0, 1.0);
}
