// How much wall lies on a line through the grid, in units. `first` is 0 to leave out its first cell.
float wall_crossed(sampler2D solids, vec2 from, vec2 to, int most_cells, float first) {
    vec2 ray = to - from;
    vec2 heading = vec2(ray.x < 0.0 ? -1.0 : 1.0, ray.y < 0.0 ? -1.0 : 1.0);
    vec2 stride = 1.0 / max(abs(ray), 1e-5);
    vec2 cell = floor(from);
    vec2 next = abs(cell + max(heading, 0.0) - from) * stride;
    float travelled = 0.0, solid = 0.0, counts = first;
    for (int crossed = 0; crossed < most_cells && travelled < 1.0; crossed++) {
        float leaves = min(min(next.x, next.y), 1.0);
        solid += counts * (leaves - travelled) * textureLod(solids, (cell + 0.5) / grid_size.xy, 0.0).r;
        travelled = leaves;
        counts = 1.0;
        vec2 axis = next.x < next.y ? vec2(1.0, 0.0) : vec2(0.0, 1.0);
        cell += axis * heading;
        next += axis * stride;
    }
    return solid * length(ray) * CELL_SIZE;
}
