#include "grade.glsl"
#include "signs.glsl"
uniform vec4 fade;
in vec2 spot;
in vec3 colour;
flat in int shape;
flat in float presence;
out vec4 pixel;

const float OUTLINE = 0.11;

void main() {
    float away = length(spot);
    float inside = max(1.0 - away, 0.0);
    float cover = inside * inside * (0.75 + 0.25 * inside);
    float hiding = 0.0;
#if RARE_SHAPES
    float blur = fwidth(spot.x) + fwidth(spot.y);
    if (shape >= QUESTION) {
        float outside = outside_sign(shape, spot), body = ramp(0.4 * blur, -0.4 * blur, outside);
        // The part that is not filled is hollow.
        float full = max(ramp(blur, -blur, spot.y - 0.85 * (2.0 * fade.y - 1.0)), step(1.0, fade.y));
        cover = body * mix(0.14 + 0.7 * ramp(-0.045 - 0.5 * blur, -0.045 + 0.5 * blur, outside), 1.0, full);
        hiding = presence * max(cover, 0.85 * ramp(OUTLINE + 0.5 * blur, OUTLINE - 0.5 * blur, outside));
    } else if (shape == RIPPLE) {
        float behind = (0.985 - away) / blur;
        cover = ramp(-1.5, 0.0, behind) * (0.7 * ramp(3.0, 1.0, behind) + 0.3 * pow(min(away, 1.0), 24.0));
    } else if (shape == TONGUE) {
        cover = 0.55 * ramp(0.08, -0.3, teardrop(spot + vec2(0.0, 0.35), 0.5, 1.25));
    } else if (shape == SUN) {
        float rays = smoothstep(-0.25, 0.25, sin(14.0 * (atan(spot.y, spot.x) + 0.02 * clock.x * clock.z)));
        cover = max(1.25 * ramp(0.25, 0.246, away), inside * (inside + 0.22 * rays));
    }
#endif
    if (shape == STAR) {
        vec2 root = sqrt(abs(spot));
        cover = ramp(1.0, 0.75, root.x + root.y) + 0.5 * cover;
    } else if (shape == RING) {
        cover = smoothstep(0.6, 0.95, away) * ramp(1.0, 0.95, away);
        cover *= cover;
    } else if (shape == BUBBLE) {
        cover = (0.1 + pow(min(away + 0.06, 1.0), 7.0)) * ramp(1.0, 0.94, away);
    } else if (shape == MOON) {
        float craters = ramp(0.26, 0.23, distance(spot, vec2(-0.42, 0.36)))
                      + ramp(0.15, 0.12, distance(spot, vec2(0.12, 0.66)))
                      + ramp(0.2, 0.17, distance(spot, vec2(0.58, 0.2)))
                      + ramp(0.11, 0.08, distance(spot, vec2(-0.7, -0.12)));
        cover = ramp(1.0, 0.985, away) * (0.9 - 0.13 * craters + 0.1 * spot.y);
    } else if (shape == BEAM) {
        float across = 1.0 - abs(spot.x), up = 0.5 - 0.5 * spot.y;
        cover = across * across * up * up * ramp(1.0, 0.9, up);
    } else if (shape == SHAFT) {
        float across = 1.0 - abs(spot.x), left = 0.5 - 0.5 * spot.y;
        cover = across * across * (0.55 + 0.45 * smoothstep(0.6, 0.9, across)) * left * ramp(1.0, 0.94, left);
    } else if (shape == FAN) {
        float ahead = 0.5 - 0.5 * spot.y;
        cover = ramp(1.0, 0.35, abs(spot.x) / (0.25 + 0.75 * ahead)) * ramp(0.0, 0.2, ahead) * ramp(1.0, 0.25, ahead);
    } else if (shape == KNOT) {
        // A ball, with two grooves that curve across it.
        float groove = ramp(0.05, 0.015, abs(abs(distance(spot, vec2(0.6, -0.6)) - 0.9) - 0.14));
        cover = ramp(0.52, 0.44, away) * (0.8 - 0.45 * groove) + 0.7 * cover;
    } else if (shape == CORONA) {
        cover = 3.0 * cover * ramp(0.26, 0.42, away);
    }
    pixel = vec4(saturated(colour) * cover, hiding);
}
