"""From a maze that another tool made to a level.

Each of `text`, `pictures`, `workbooks`, `tiled_maps` and `ldtk` reads one kind of file into a
`table` of values. `walls` decides which of those are walls, and `markers` places the start and
the gate. `conversion` joins them up, and hands a level of ours to `own_levels`.
"""
