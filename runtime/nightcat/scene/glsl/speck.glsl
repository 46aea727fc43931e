// Snow, dust and fireflies.
#include "lantern.glsl"
const float SMALLEST_SPECK = 0.0022;  // for each unit of its distance

// Each keeps its place in the world, and wraps round a square that follows the camera.
vec3 speck_place(vec2 middle, vec3 start, vec4 flight, float side, float phase) {
    vec3 waves = sin(clock.x * vec3(0.6, 0.8, 0.5) + phase * vec3(400.0, 710.0, 230.0));
    vec3 moved = flight.xyz * clock.x + waves * vec3(1.0, 1.0, 0.4) * flight.w;
    vec2 across = fract((start.xy + moved.xy - middle) / side + 0.5) - 0.5;
    return vec3(middle + across * side, start.z * fract(phase + moved.z / start.z));
}

float speck_light(vec3 place, float top, float glow, float phase) {
    vec3 towards;
    float lit = 0.4 * moon_light.a + 0.14 * lantern(place, towards).g;
    float own = 1.5 * smoothstep(-0.3, 0.8, sin(clock.x * 1.1 + phase * 900.0));
    return mix(min(lit, 1.5), own, glow) * ramp(0.0, 0.3, place.z) * ramp(top, 0.8 * top, place.z);
}
