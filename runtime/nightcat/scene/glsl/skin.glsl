uniform mat4 p3d_ModelMatrix;
#if SKINNED
uniform mat4 p3d_TransformTable[MOST_BONES];
in vec4 transform_weight;
in vec4 transform_index;
#endif

mat4 model_to_world() {
#if SKINNED
    return p3d_ModelMatrix * (p3d_TransformTable[int(transform_index.x)] * transform_weight.x
                            + p3d_TransformTable[int(transform_index.y)] * transform_weight.y
                            + p3d_TransformTable[int(transform_index.z)] * transform_weight.z
                            + p3d_TransformTable[int(transform_index.w)] * transform_weight.w);
#else
    return p3d_ModelMatrix;
#endif
}
