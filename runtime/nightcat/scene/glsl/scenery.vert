#include "flicker.glsl"
#include "lamps.glsl"
#include "cutaway.glsl"
#include "relief.glsl"
uniform mat4 p3d_ViewProjectionMatrix;
uniform sampler2D lightmap;
in vec4 p3d_Vertex;
in vec3 p3d_Normal;
in vec4 paint;    // albedo, and gloss or -1 for what glows
in vec2 chart;
in vec3 surface;  // the way that a wall's face looks, and 1 on a cap
out vec3 place;
out vec3 normal;
out vec4 painted;  // albedo, and how far warm light bleaches it
out vec2 lightmap_uv;
out vec4 weights;  // moon relief, candle relief, clearness, mist
out float gloss;   // below 0 it glows
out vec4 spill;    // lamplight on a cap's sides, and the weight of characters' shadows
#if HAND_MADE
in vec2 surface_uv;
centroid out vec2 uv;
flat out vec3 flat_facing;
#endif

void main() {
    place = p3d_Vertex.xyz;
    normal = p3d_Normal;
    float is_cap = surface.z;
    vec3 flat_normal = vec3(surface.xy, 1.0 - dot(surface.xy, surface.xy));
#if HAND_MADE
    // It has two sides, so its relief is left to the fragment shader, which knows the one seen.
    uv = surface_uv;
    flat_facing = flat_normal;
    vec2 raised = vec2(1.0);
#else
    vec2 raised = relief(normal, flat_normal);
#endif
    float moon = raised.x * mix(1.0, walls.y, is_cap);
    float flame = flicker(place.xy);
    float outdoors = smoothstep(0.0, 3.0, beyond_maze(place.xy));
    float misty = (1.0 - 0.25 * outdoors) * (1.0 - is_cap);
    weights = vec4(moon, raised.y * flame, clearness(place.xy), misty);

    // A cap's overhang is in the light of the floor below it, which is one panel to the left.
    vec3 below = textureLod(lightmap, chart - vec2(1.0 / PANELS_ACROSS, 0.0), 0.0).rgb;
    below *= below * LAYER_SCALES * 0.5 * is_cap * ramp(0.95, 0.3, normal.z);
    vec3 lamps = candlelight(lamps_at(place.xy)) * below.g * flame + gate_light.rgb * below.b;
    spill = vec4(lamps, ramp(1.5, 0.0, place.z) * (1.0 - is_cap));

    gloss = paint.a < 0.0 ? paint.a : paint.a * paint.a * mix(1.0, walls.z, is_cap);
    // Only cold stone would turn grey in warm light.
    painted = vec4(paint.rgb, ramp(2.2, 1.3, paint.r / max(paint.b, 1e-4)));
    lightmap_uv = chart;
    gl_Position = p3d_ViewProjectionMatrix * vec4(place, 1.0);
}
