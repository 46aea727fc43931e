// Halos and particles. Their whole life is a function of the clock, so they cost Python nothing.
#include "flicker.glsl"
#include "speck.glsl"
uniform mat4 p3d_ModelMatrix;
uniform mat4 p3d_ViewProjectionMatrix;
uniform vec4 fade;  // Its opacity, and how much of a sign is filled in.
uniform vec4 born;  // when a burst began, 1 if this is a burst, 1 if it is above the fog
in vec4 p3d_Vertex;
in vec2 corner;
in vec4 tint;       // colour, how much it flickers
in vec4 flight;     // how far it goes in its life, and how much it wanders
in vec4 form;       // radius, life in seconds (0 is steady), phase, shape
out vec2 spot;
out vec3 colour;
flat out int shape;
flat out float presence;

void main() {
    shape = int(form.w);
    vec3 centre = (p3d_ModelMatrix * p3d_Vertex).xyz;
    float radius = form.x * length(p3d_ModelMatrix[0].xyz);
    float strength = mix(1.0, flicker(centre.xy), tint.a);
    if (shape == SPECK) {
        centre = speck_place(p3d_ModelMatrix[3].xy, p3d_Vertex.xyz, flight, form.y, form.z);
        strength = speck_light(centre, p3d_Vertex.z, tint.a, form.z);
        radius = max(radius, SMALLEST_SPECK * distance(eye(), centre));
    } else if (shape == FAR_FLAME) {
        strength *= ramp(0.12, 0.01, clearness(centre.xy)) * ramp(FLAME_SIGHT, 0.0, distance(centre.xy, fog_shape.xy));
    } else if (form.y > 0.0) {
        float looped = fract(clock.x / form.y + form.z);
        float age = mix(looped, clamp((clock.x - born.x) / form.y, 0.0, 1.0), born.y);
        float left = 1.0 - age;
        float gone = mix(age, 1.0 - left * left * left, born.y);
        vec3 waves = sin(clock.x * vec3(1.3, 1.7, 0.9) + form.z * vec3(40.0, 71.0, 23.0));
        vec3 east = normalize(p3d_ModelMatrix[0].xyz);
        centre += mat3(east, -east.y, east.x, 0.0, 0.0, 0.0, 1.0) * flight.xyz * gone + waves * flight.w * age;
        if (shape == RIPPLE) {
            // It is at its whole radius for half of its life, so that its range can be read.
            float early = max(1.0 - 2.0 * age, 0.0) * clock.z;
            radius *= (1.0 - early * early) / 0.985;
            strength *= min(2.0 * left, 1.0) * min(12.0 * age, 1.0);
        } else {
            strength *= mix(4.0 * age * left, left, born.y);
            radius *= shape == RING ? gone : mix(1.0, sqrt(left), born.y);
        }
    } else if (shape >= QUESTION) {
        centre.z += flight.w * clock.z * sin(2.4 * clock.x);
    }
    vec3 right = p3d_ViewMatrixInverse[0].xyz;
    vec3 to_eye = normalize(eye() - centre);
    vec3 place = centre + radius * (corner.x * right + corner.y * cross(to_eye, right));
    if (shape == MOON || shape == SUN || (shape >= QUESTION && shape < MARK)) {
        // Flat to the screen, so that it is round wherever in the picture it stands.
        place = centre + radius * (corner.x * right + corner.y * p3d_ViewMatrixInverse[1].xyz);
    } else if (shape == RING || shape == RIPPLE) {
        place = centre + vec3(corner * radius, 0.0);
    } else if (shape == FAN || shape >= MARK) {
        place = centre + mat3(p3d_ModelMatrix) * vec3(corner * form.x, 0.0);
    } else if (shape == SHAFT) {
        place = centre + vec3(corner.x * radius, 0.0, (corner.y + 1.0) * 0.5 * flight.z);
        // Close to the camera it would fill the picture.
        strength *= smoothstep(3.0, 14.0, distance(eye().xy, centre.xy) + 0.5 * (eye().z - flight.z));
    } else if (shape == BEAM) {
        place = centre + radius * vec3(corner.x, 0.0, (corner.y + 1.0) * 3.0);
    } else {
        // Drawn nearer, at the same size on screen, so that the floor does not slice it.
        place += normalize(eye() - place) * min(radius, 1.4);
    }
    spot = corner;
    presence = fade.x * strength;
    colour = tint.rgb * fade.x * strength;
    colour *= max(sqrt(clearness(centre.xy)), born.z);
    gl_Position = p3d_ViewProjectionMatrix * vec4(place, 1.0);
}
