"""From a file's bytes to a level, remembering where each part was written.

`source` holds the text. `toml_file`, `text_grid` and `sheet` each find the rows of one kind of
file, less the `notes` round them. `grid` checks those rows, and `markers` what stands in them.
Use it all through `nightcat_maze.files`.
"""
