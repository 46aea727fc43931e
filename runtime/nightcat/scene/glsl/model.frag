#include "lantern.glsl"
#include "grade.glsl"
#include "lamps.glsl"
#include "cover.glsl"
#include "wedges.glsl"
uniform struct { vec4 baseColor; vec4 emission; float roughness; } p3d_Material;
uniform sampler2D glow_texture;
uniform vec4 p3d_ColorScale;
uniform vec4 look;    // light of its own, glow, the lantern's share, how far it defies the fog
uniform vec4 rim;     // colour, breadth
uniform vec4 haze;    // how long it lingers in the fog, 1 if its glow shows through any
uniform vec4 flash;   // colour, amount
uniform vec4 motion;
in vec3 place;
in vec3 normal;
in vec4 paint;
in vec2 uv;
in vec2 air;
flat in vec3 layers;
#if INSTANCES
flat in float holds_lamp;
#endif
out vec4 pixel;

const float BRIGHTEST_LANTERN = 1.5;
const float DEEPEST_TINT = 0.7;

void main() {
    vec3 n = normalize(gl_FrontFacing ? normal : -normal);
    vec3 to_eye = normalize(eye() - place);
    vec4 albedo = p3d_Material.baseColor * paint * texture(p3d_Texture0, uv) * p3d_ColorScale;

    float beam = smoothstep(-0.25, 0.9, dot(n, moon_direction.xyz));
    vec3 light = moon_light.rgb * layers.r * (0.22 + 0.16 * n.z + 0.7 * beam);
    light += shade_light.rgb * (0.75 + 0.25 * n.z);
    vec4 lamps = lamps_at(place.xy);
    light += (candlelight(lamps) * layers.g * air.y + gate_light.rgb * layers.b) * (0.55 - 0.2 * n.z);
    float facing_eye = max(dot(n, to_eye), 0.0);
    light += look.x * (0.35 + 0.65 * facing_eye) * (0.8 + 0.2 * n.z);
    vec3 to_lantern;
    vec3 warm = lantern(place, to_lantern);
    warm *= look.z / (1.0 + warm.r / BRIGHTEST_LANTERN);
    light += warm * smoothstep(-0.45, 0.9, dot(n, to_lantern));
    // A white figure is too bright for more light to tint it, so a coloured lamp also filters.
    vec3 hue = lamps.rgb / max(max(lamps.r, max(lamps.g, lamps.b)), 1e-4);
    light *= mix(vec3(1.0), hue, lamps.a * min(0.5 * layers.g * candle_light.a, DEEPEST_TINT));

    vec3 colour = albedo.rgb * light;

    float gloss = 1.0 - p3d_Material.roughness;
    float sharpness = 8.0 + 90.0 * gloss * gloss;
    colour += gloss * gloss * 0.4 * (
        moon_light.rgb * layers.r * pow(max(dot(n, normalize(moon_direction.xyz + to_eye)), 1e-4), sharpness)
        + warm * pow(max(dot(n, normalize(to_lantern + to_eye)), 1e-4), sharpness));
    float edge = ramp(0.5 + 0.5 * rim.a, 0.12 + 0.1 * rim.a, facing_eye);
    edge *= mix(1.0, edge, rim.a);
    colour += rim.rgb * edge * ramp(-0.45 - 0.5 * rim.a, 0.75, n.z + 0.3 * n.y - 0.25 * n.x);

    vec3 glow = p3d_Material.emission.rgb * paint.rgb * texture(glow_texture, uv).rgb;
#if INSTANCES
    // Where it glowed in more than one channel it was hot, and stays paler than the lamp.
    vec3 recoloured = mix(lamps.rgb * max(glow.r, max(glow.g, glow.b)), vec3(glow.g), 0.3);
    glow = mix(glow, recoloured, holds_lamp);
#endif
    glow *= look.y * mix(1.0, air.y, motion.y);
    float seen = mix(min(air.x * (1.0 + haze.x), 1.0), 1.0, look.w);
    colour = mix(fog_colour.rgb, mix(colour + glow, flash.rgb, flash.a), seen);
    colour += glow * haze.y * (1.0 - seen);
    // Only what lies on the floor takes it in full, so that a figure keeps its own colours.
    colour = under_wedges(colour, vec3(place.xy, 2.5 * place.z), n, 0.06);
#if LAYERED
    // Last, as the lookups above need their neighbours in order to choose a mipmap.
    float alpha = cover();
    if (alpha <= 0.0) discard;
#else
    float alpha = p3d_Material.baseColor.a * paint.a;
#endif
    pixel = vec4(grade(colour), alpha * p3d_ColorScale.a);
}
