"""What the job that converts an artist's model is told. Importing this needs no Blender."""

from nightcat_blend.specs import OverrideSpec


class HandMadeSpec(OverrideSpec, frozen=True, kw_only=True):
    """With the headings that messages send the artist to."""

    table: str
    """Of the model's own settings, such as `[models.cat]`."""
    size_table: str
    """Of the table that its size is from, or would go in."""
