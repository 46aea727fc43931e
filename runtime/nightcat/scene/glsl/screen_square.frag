// Lays a sharp model over its blurred self, wherever the scene had nothing in front of it.
#include "vignette.glsl"
uniform sampler2D sharp;
uniform sampler2D sharp_depth;
uniform sampler2D depth;
uniform vec4 depths;  // the near and far planes, and a difference too small to count
in vec2 uv;
in vec2 within;
out vec4 pixel;

float distance_of(float stored) { return depths.x * depths.y / mix(depths.y, depths.x, stored); }

void main() {
    float own = textureLod(sharp_depth, within, 0.0).r;
    float behind = distance_of(own) - distance_of(textureLod(depth, uv, 0.0).r);
    float seen = float(own < 1.0) * ramp(2.0 * depths.z, depths.z, behind);
    // A limb may swing out of the square.
    vec2 inside = ramp(0.5, 0.45, abs(within - 0.5));
    pixel = vec4(textureLod(sharp, within, 0.0).rgb * shade_at(uv), seen * inside.x * inside.y);
}
