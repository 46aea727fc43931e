"""From a file's bytes to a level, remembering where each part was written.

`source` decodes. `toml_file`, `text_grid` and `sheet` each find the rows of one kind of file.
`grid` checks those rows, whatever they came from, and `markers` what stands in them.
Use it all through `nightcat_maze.files`.
"""
