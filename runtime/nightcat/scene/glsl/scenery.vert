#include "flicker.glsl"
#include "lamps.glsl"
#include "melt.glsl"
#include "relief.glsl"
uniform mat4 p3d_ViewProjectionMatrix;
uniform sampler2D lightmap;
in vec4 p3d_Vertex;
in vec3 p3d_Normal;
in vec4 paint;    // albedo, gloss
in vec2 chart;
in vec3 surface;  // the way that a wall's face looks, and 1 on a cap
out vec3 place;
out vec3 normal;
out vec4 painted;
out vec2 lightmap_uv;
out vec4 weights;  // moon relief, candle relief, clearness, mist
out float gloss;
out vec4 spill;    // lamplight on a cap's sides, and the weight of characters' shadows
#if HAND_MADE
in vec2 surface_uv;
centroid out vec2 uv;
flat out vec3 flat_facing;
#endif

const float STONE_TOP = 1.95;

void main() {
    place = p3d_Vertex.xyz;
    normal = p3d_Normal;
    float is_face = dot(surface.xy, surface.xy);
    float is_cap = surface.z;

    // A wall melts: its cap sinks whole, swallowing the blocks beneath it.
    float sunk = drop(place.xy);
    vec2 slope = vec2(drop(place.xy + vec2(0.1, 0.0)), drop(place.xy + vec2(0.0, 0.1))) - sunk;
#if HAND_MADE
    // Squashing would smear its texture, so it sinks into the floor. Its sill stays.
    place.z -= sunk * (is_cap + is_face) * step(-0.005, place.z);
#else
    place.z = mix(place.z - is_cap * sunk, min(place.z, STONE_TOP - sunk), is_face);
#endif
    normal = normalize(normal + vec3(slope * 10.0, 0.0) * normal.z * is_cap);

    vec3 flat_normal = vec3(surface.xy, 1.0 - is_face);
#if HAND_MADE
    // It has two sides, so its relief is left to the fragment shader, which knows the one seen.
    uv = surface_uv;
    flat_facing = flat_normal;
    vec2 raised = vec2(1.0);
    float hangs = is_cap;
#else
    vec2 raised = relief(normal, flat_normal);
    float hangs = is_wax(paint);
#endif
    float moon = raised.x * mix(1.0, walls.y, is_cap);
    float flame = flicker(place.xy);
    float low = ramp(1.5, 0.0, place.z);
    float outdoors = smoothstep(0.0, 3.0, beyond_maze(place.xy));
    weights = vec4(moon, raised.y * flame, clearness(place.xy), low * (0.5 + outdoors) * (1.0 - is_cap));

    // Drips hang in the light of the floor below them, which is one panel to the left.
    vec3 below = textureLod(lightmap, chart - vec2(1.0 / PANELS_ACROSS, 0.0), 0.0).rgb;
    below *= below * LAYER_SCALES * hangs * ramp(0.95, 0.3, normal.z);
    spill = vec4(candlelight(lamps_at(place.xy)) * below.g * flame + gate_light.rgb * below.b, low * (1.0 - is_cap));

    // The broad slope of a melting wall would gleam all over.
    gloss = paint.a * paint.a * mix(1.0, walls.z, is_cap) * max(1.0 - 60.0 * length(slope), 0.0);
    painted = paint;
    lightmap_uv = chart;
    gl_Position = p3d_ViewProjectionMatrix * vec4(place, 1.0);
}
