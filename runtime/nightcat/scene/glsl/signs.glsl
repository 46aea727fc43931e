// The signs' shapes: how far a spot of the square from -1 to 1 is outside each.
const float PEN = 0.13;

float stroke(vec2 at, vec2 from, vec2 to) {
    vec2 path = to - from;
    return distance(at, from + path * clamp(dot(at - from, path) / dot(path, path), 0.0, 1.0));
}

// A ball that is drawn up to a point.
float teardrop(vec2 at, float radius, float tip) {
    float slope = radius / tip, upright = sqrt(1.0 - slope * slope);
    at.x = abs(at.x);
    float along = dot(at, vec2(-slope, upright));
    if (along < 0.0) return length(at) - radius;
    return along > upright * tip ? distance(at, vec2(0.0, tip)) : dot(at, vec2(upright, slope)) - radius;
}

float outside_sign(int shape, vec2 at) {
    vec2 mirrored = vec2(abs(at.x), at.y);
    float point = distance(at, vec2(0.0, -0.66)) - 0.16;
    if (shape == QUESTION) {
        vec2 hook = at - vec2(0.0, 0.36);
        bool is_gap = hook.y < 0.0 && hook.x < -0.6 * hook.y;
        float curve = is_gap ? distance(hook, vec2(-0.34, 0.0)) : abs(length(hook) - 0.34);
        float stem = min(stroke(at, vec2(0.175, 0.07), vec2(0.0, -0.08)), stroke(at, vec2(0.0, -0.08), vec2(0.0, -0.24)));
        return min(min(curve, stem) - PEN, point);
    }
    if (shape == EXCLAMATION) return min(stroke(at, vec2(0.0, -0.22), vec2(0.0, 0.62)) - 0.14 - 0.1 * at.y, point);
    if (shape == LENS) {
        return min(abs(distance(at, vec2(-0.17, 0.2)) - 0.44) - 0.1, stroke(at, vec2(0.2, -0.18), vec2(0.62, -0.62)) - PEN);
    }
    if (shape == SNORE) {
        float bars = stroke(vec2(at.x, abs(at.y)), vec2(-0.45, 0.52), vec2(0.45, 0.52));
        return min(bars, stroke(at, vec2(-0.45, -0.52), vec2(0.45, 0.52))) - PEN;
    }
    if (shape == HEART) return teardrop(mat2(-0.89, -0.46, 0.46, -0.89) * (mirrored - vec2(0.35, 0.28)), 0.42, 1.25);
    if (shape == NOTE) {
        float stem = min(stroke(at, vec2(0.05, -0.4), vec2(0.05, 0.68)), stroke(at, vec2(0.05, 0.68), vec2(0.52, 0.34)));
        return min(stem - 0.1, distance(at, vec2(-0.19, -0.44)) - 0.33);
    }
    if (shape == ELLIPSIS) return min(length(at), distance(mirrored, vec2(0.6, 0.0))) - 0.19;
    if (shape == SIGHTS || shape == MARK) {
        float ticks = stroke(vec2(min(mirrored.x, abs(at.y)), max(mirrored.x, abs(at.y))), vec2(0.0, 0.3), vec2(0.0, 0.74));
        return min(abs(length(at) - 0.52), ticks) - 0.08;
    }
    if (shape == EYE) {
        float lid = distance(vec2(at.x, abs(at.y)), vec2(0.0, -0.48)) - 0.92;
        return min(abs(lid) - 0.07, length(at) - 0.24);
    }
    if (shape == DROP) return teardrop(at + vec2(0.0, 0.28), 0.5, 1.08);
    if (shape == FLAME) {
        vec2 bent = at + vec2(0.13 * sin(4.5 * at.y) * step(0.0, at.y), 0.26);
        return max(teardrop(bent, 0.55, 1.08), -teardrop(at + vec2(0.0, 0.46), 0.2, 0.5));
    }
    return stroke(mirrored, vec2(0.0, -0.4), vec2(0.6, 0.3)) - PEN;  // CHEVRON
}
