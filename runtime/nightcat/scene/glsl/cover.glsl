// How much of a pixel a model's surface covers, in one of the layers that `scene/layers.py` gives.
uniform sampler2D p3d_Texture0;
uniform vec4 layer;  // its material's alpha, the alpha at which it is solid, 1 for what is less so
// Its UVs and its vertices' alpha. Taken outside a triangle, they would draw a line round a card.
centroid in vec3 cover_at;

float cover() {
    if (layer.y == 0.0) return 1.0;
    // Never from a mipmap, where thin leaves average out to less than the cutoff and vanish.
    float alpha = layer.x * cover_at.z * textureLod(p3d_Texture0, cover_at.xy, 0.0).a;
    return alpha < layer.y ? alpha * layer.z : 1.0 - layer.z;
}
