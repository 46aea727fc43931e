#include "flicker.glsl"
#include "lamps.glsl"
uniform mat4 p3d_ViewProjectionMatrix;
uniform sampler2D melt_map;
uniform sampler2D lightmap;
uniform vec4 walls;  // how far a melted wall drops, the tops' share of moonlight, their gleam
in vec4 p3d_Vertex;
in vec3 p3d_Normal;
in vec4 paint;    // albedo, gloss
in vec2 chart;
in vec3 surface;  // the way that a wall's face looks, and 1 on a cap
out vec3 place;
out vec3 normal;
out vec4 albedo;
out vec2 lightmap_uv;
out vec4 shading;  // moon relief, candle relief, clearness, mist
out float gloss;
out vec4 spill;    // lamplight on a cap's sides, and the weight of characters' shadows

const float STONE_TOP = 1.95;

float drop(vec2 at) {
    vec2 cell = grid_position(at);
    vec2 eased = floor(cell) + smoothstep(0.0, 1.0, fract(cell));
    return walls.x * textureLod(melt_map, (eased + 0.5) / (grid_size.xy + 1.0), 0.0).r;
}

float moon_on(vec3 facing) {
    return 0.3 + 0.22 * facing.z + 0.62 * max(dot(facing, moon_direction.xyz), 0.0);
}

void main() {
    place = p3d_Vertex.xyz;
    normal = p3d_Normal;
    float is_face = dot(surface.xy, surface.xy);
    float is_cap = surface.z;

    // A wall melts: its cap sinks whole, swallowing the blocks beneath it.
    float sunk = drop(place.xy);
    vec2 slope = vec2(drop(place.xy + vec2(0.1, 0.0)), drop(place.xy + vec2(0.0, 0.1))) - sunk;
    place.z = mix(place.z - is_cap * sunk, min(place.z, STONE_TOP - sunk), is_face);
    normal = normalize(normal + vec3(slope * 10.0, 0.0) * normal.z * is_cap);

    // The lightmap was baked on a flat surface: relief is how this one's light differs from that.
    vec3 flat_normal = vec3(surface.xy, 1.0 - is_face);
    float moon = moon_on(normal) / moon_on(flat_normal) * mix(1.0, walls.y, is_cap);
    float flame = flicker(place.xy);
    float low = ramp(1.5, 0.0, place.z);
    float outdoors = smoothstep(0.0, 3.0, beyond_maze(place.xy));
    float facing = 0.35 + 0.65 * dot(normal, flat_normal);
    shading = vec4(moon, facing * flame, clearness(place.xy), low * (0.5 + outdoors) * (1.0 - is_cap));

    // Drips hang in the light of the floor below them, which is one panel to the left.
    vec3 below = textureLod(lightmap, chart - vec2(1.0 / PANELS_ACROSS, 0.0), 0.0).rgb;
    below *= below * LAYER_SCALES * is_wax(paint) * ramp(0.95, 0.3, normal.z);
    spill = vec4(candlelight(lamps_at(place.xy)) * below.g * flame + gate_light.rgb * below.b, low * (1.0 - is_cap));

    // The broad slope of a melting wall would gleam all over.
    gloss = paint.a * paint.a * mix(1.0, walls.z, is_cap) * max(1.0 - 60.0 * length(slope), 0.0);
    albedo = paint;
    lightmap_uv = chart;
    gl_Position = p3d_ViewProjectionMatrix * vec4(place, 1.0);
}
