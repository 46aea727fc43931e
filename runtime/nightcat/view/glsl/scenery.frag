#include "lantern.glsl"
#include "grade.glsl"
uniform sampler2D lightmap;
uniform sampler2D shadow_map;  // characters' moon shadows, and their contact shadows
uniform sampler2D mist_map;
uniform vec4 shadow_window;    // corner, 1 / side
uniform vec4 mist;             // colour, density
in vec3 place;
in vec3 normal;
in vec4 albedo;
in vec2 lightmap_uv;
in vec4 shading;
in vec4 spill;
out vec4 pixel;

// Behind the maze, so that the wax gleams towards the camera.
const vec3 GLEAM_DIRECTION = normalize(vec3(-0.62, 0.1, 0.78));

float highlight(vec3 n, vec3 to_light, vec3 to_eye, float sharpness) {
    float aligned = max(dot(n, normalize(to_light + to_eye)), 0.0);
    return aligned / (sharpness - (sharpness - 1.0) * aligned) * aligned * aligned;
}

void main() {
    vec3 n = normalize(normal);
    vec3 layers = texture(lightmap, lightmap_uv).rgb;
    layers *= layers * LAYER_SCALES;
    vec2 under = place.xy - moon_direction.xy / moon_direction.z * place.z;
    vec2 shadows = texture(shadow_map, (under - shadow_window.xy) * shadow_window.z).rg * spill.a;
    // Only the beam is shadowed: what the sky alone gives is left.
    float moon = mix(layers.r, min(layers.r, moon_direction.w), shadows.r) * shading.x;

    vec3 to_lantern;
    vec3 warm = lantern(place, to_lantern);
    vec3 lamps = candle_light.rgb * layers.g * shading.y + gate_light.rgb * layers.b + spill.rgb;
    float lantern_facing = max(dot(n, to_lantern) * 0.78 + 0.22, 0.0);
    vec3 light = moon_light.rgb * moon + shade_light.rgb * (0.75 + 0.25 * n.z);
    // Warm light bleaches the cold stone a little, or the two would mix to grey.
    vec3 warm_albedo = mix(albedo.rgb, vec3(dot(albedo.rgb, vec3(0.5, 0.35, 0.15))), 0.62 - albedo.a * 0.6);
    vec3 colour = albedo.rgb * light + warm_albedo * (lamps + warm * lantern_facing);
    colour *= 1.0 - 0.7 * shadows.g;

#if GLOSS
    vec3 to_eye = normalize(eye() - place);
    float gloss = albedo.a * albedo.a;
    float gleam = highlight(n, GLEAM_DIRECTION, to_eye, 260.0);
    colour += moon_light.rgb * layers.r * gloss * gleam * gleam * 0.5;
    colour += warm * gloss * highlight(n, to_lantern, to_eye, 90.0) * 0.07;
#endif
#if MIST
    float drift = texture(mist_map, place.xy * 0.023 + clock.x * vec2(0.0045, 0.0012)).r
                * texture(mist_map, place.xy * vec2(0.031, 0.052) - clock.x * vec2(0.009, -0.004)).g;
    vec3 lit_mist = mist.rgb * moon_light.rgb + 0.05 * (warm + lamps);
    colour = mix(colour, lit_mist, min(drift * 2.0 * shading.w * mist.a, 1.0));
#endif
    pixel = vec4(grade(mix(fog_colour.rgb, colour, shading.z)), 1.0);
}
