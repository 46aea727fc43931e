#include "flicker.glsl"
#include "skin.glsl"
uniform mat4 p3d_ViewProjectionMatrix;
uniform vec4 motion;  // sway in the wind, how much its glow flickers
in vec4 p3d_Vertex;
in vec3 p3d_Normal;
in vec4 p3d_Color;
in vec2 p3d_MultiTexCoord0;
invariant gl_Position;  // A translucent figure is drawn twice, at the very same depth.
out vec3 place;
out vec3 normal;
out vec4 paint;
out vec2 uv;
centroid out vec3 cover_at;
out vec2 air;  // clearness, flicker
flat out vec3 layers;

#if INSTANCES
// For each: its place, and the cos and sin of its heading times its scale; then its light,
// and the height that it stands at, which is below 0 for one that holds a coloured lamp.
uniform vec4 instances[2 * INSTANCES];
uniform vec4 clearing;  // a place, its half width, and how far the outskirts beyond it are cleared
const float CLEARING_SPREAD = 0.6;
flat out float holds_lamp;
#include "cutaway.glsl"
#else
uniform vec4 probe;  // the light layers where it stands
#endif

void main() {
    mat4 to_world = model_to_world();
#if INSTANCES
    vec4 at = instances[2 * gl_InstanceID];
    float height = instances[2 * gl_InstanceID + 1].a;
    holds_lamp = float(height < 0.0);
    height = max(height, 0.0);
    // What stands on a wall goes with it.
    if (height > 0.0) at.zw *= smoothstep(0.4, 0.9, 1.0 - cut_at(at.xy));
    vec2 past = at.xy - clearing.xy;
    bool cleared = past.y > -clearing.z && abs(past.x) < clearing.z + CLEARING_SPREAD * past.y;
    if (cleared && beyond_maze(at.xy) > 0.0) at.zw *= 1.0 - clearing.w;
    to_world = mat4(at.z, at.w, 0, 0, -at.w, at.z, 0, 0, 0, 0, length(at.zw), 0, at.xy, height, 1) * to_world;
    layers = instances[2 * gl_InstanceID + 1].rgb;
#else
    layers = probe.rgb;
#endif
    place = (to_world * p3d_Vertex).xyz;
    float gust = sin(clock.x * 0.9 + place.x * 0.21 + place.y * 0.13) + 0.4 * sin(clock.x * 2.1 + place.y);
    place.xy += vec2(1.0, 0.35) * gust * motion.x * clock.z * place.z * place.z;
    normal = mat3(to_world) * p3d_Normal;
    paint = p3d_Color;
    uv = p3d_MultiTexCoord0;
    cover_at = vec3(uv, paint.a);
    air = vec2(clearness(place.xy), flicker(place.xy));
    gl_Position = p3d_ViewProjectionMatrix * vec4(place, 1.0);
}
