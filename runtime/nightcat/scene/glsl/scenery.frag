#include "lantern.glsl"
#include "grade.glsl"
#include "lamps.glsl"
#include "cutaway.glsl"
#include "wedges.glsl"
uniform sampler2D lightmap;
uniform sampler2D shadow_map;  // characters' moon shadows, their contact shadows, and the mist
uniform vec4 shadow_window;    // corner, 1 / side
uniform vec4 mist;             // colour, density
in vec3 place;
in vec3 normal;
centroid in vec4 painted;
in vec2 lightmap_uv;
in vec4 weights;
in float gloss;
in vec4 spill;
out vec4 pixel;
#if CUT
// 1 to draw what is cut and 0 for the rest; 1 to fade it; 1 if it is cut at any height.
uniform vec4 cut_pass;
#endif
#if HAND_MADE
#include "relief.glsl"
uniform sampler2D picture;
uniform sampler2D glow_texture;
uniform vec4 finish;  // its glow, and the alpha below which it is cut out
// Taken outside a triangle's edge, it would be another part of an atlas.
centroid in vec2 uv;
flat in vec3 flat_facing;
#endif

const float GLOW_STRENGTH = 2.0;

const float MIST_HEIGHT = 1.25;
// The way that a surface must face to gleam. It is fixed, and far from level, so a flat one never does.
const vec3 GLEAMING = normalize(vec3(-0.4, -0.22, 0.8));

void main() {
    float alpha = 1.0;
#if CUT
    float cut = cut_at(place.xy) * max(step(walls.x, place.z), cut_pass.z);
    if ((cut > 0.0) != (cut_pass.x > 0.0)) discard;
    alpha = 1.0 - cut * cut_pass.y;
#endif
    vec3 n = normalize(normal);
    vec4 albedo = painted;
    vec4 shading = weights;
    vec3 lit_place = place;
#if HAND_MADE
    vec4 texel = texture(picture, uv);
    vec3 glow = GLOW_STRENGTH * finish.rgb * painted.rgb * texture(glow_texture, uv).rgb;
    // Not by a mipmap's alpha, in which thin bars would vanish.
    if (finish.a > 0.0 && textureLod(picture, uv, 0.0).a < finish.a) discard;
    albedo = vec4(painted.rgb * texel.rgb, 1.0);
    if (!gl_FrontFacing) n = -n;
    vec2 raised = max(relief(n, flat_facing), 0.0);
    shading.xy *= raised;
    // The lantern's light dies inside a wall's cell, and a recess is inside it.
    lit_place.xy = mix(place.xy, round(place.xy / CELL_SIZE) * CELL_SIZE, abs(flat_facing.xy));
#endif
    vec3 layers = texture(lightmap, lightmap_uv).rgb;
    layers *= layers * LAYER_SCALES;
    vec2 under = place.xy - moon_direction.xy / moon_direction.z * place.z;
    vec3 plan = texture(shadow_map, (under - shadow_window.xy) * shadow_window.z).rgb;
    vec2 shadows = plan.rg * spill.a;
    // Only the beam is shadowed: what the sky alone gives is left.
    float moon = mix(layers.r, min(layers.r, moon_direction.w), shadows.r) * shading.x;

    vec3 to_lantern;
    vec3 warm = lantern(lit_place, to_lantern);
    vec3 lamps = candlelight(lamps_at(place.xy)) * layers.g * shading.y + gate_light.rgb * layers.b + spill.rgb;
    float lantern_facing = max(dot(n, to_lantern) * 0.78 + 0.22, 0.0);
#if HAND_MADE
    lantern_facing *= raised.y;  // It has no shading baked into its edges, as generated stones have.
#endif
    vec3 light = moon_light.rgb * moon + shade_light.rgb * (0.75 + 0.25 * n.z);
    // Warm light bleaches the cold stone and outshines the moon, or the two would mix to grey.
    vec3 bleached = vec3(dot(albedo.rgb, vec3(0.5, 0.35, 0.15)));
    vec3 warm_albedo = mix(albedo.rgb, bleached, lantern_light.a * albedo.a);
    light /= 1.0 + 0.3 * warm.r + 0.7 * lamps.r;
    vec3 colour = albedo.rgb * light + warm_albedo * (lamps + warm * lantern_facing);
    colour *= 1.0 - 0.7 * shadows.g;

#if GLOSS
    float gleam = smoothstep(0.94, 1.0, dot(n, GLEAMING));
    float sheen = smoothstep(0.25, 0.9, n.y);
    // Tinted by what it lies on, or cold light on a red surface would be grey.
    vec3 tint = 0.6 + 0.9 * normalize(albedo.rgb + 1e-5);
    colour += moon_light.rgb * tint * layers.r * max(gloss, 0.0) * (0.26 * gleam * gleam * gleam + 0.05 * sheen);
#endif
#if HAND_MADE
    colour += glow;
#else
    colour += GLOW_STRENGTH * painted.rgb * max(-gloss, 0.0);
#endif
#if MIST
    // It is looked up where the line of sight enters it, so it floats over floor and wall alike.
    vec3 to_eye = eye() - place;
    vec2 entered = place.xy + to_eye.xy / to_eye.z * (0.7 * MIST_HEIGHT - place.z);
    plan.b = texture(shadow_map, (entered - shadow_window.xy) * shadow_window.z).b;
#endif
    float wisp = plan.b * ramp(MIST_HEIGHT * (0.6 + plan.b), 0.0, place.z);
    vec3 lit_mist = mist.rgb * moon_light.rgb * (0.6 * moon_light.a + 0.4 * layers.r) + 0.085 * warm + 0.14 * lamps;
    colour = mix(colour, lit_mist, min(2.0 * wisp * shading.w * mist.a, 0.85));
    colour = mix(fog_colour.rgb, colour, shading.z);
    pixel = vec4(grade(under_wedges(colour, place, n, bleached.r + 0.12 * wisp)), alpha);
}
