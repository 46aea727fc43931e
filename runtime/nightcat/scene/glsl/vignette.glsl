uniform vec4 vignette;

float shade_at(vec2 uv) { return 1.0 - vignette.x * dot(uv - 0.5, uv - 0.5); }
