"""What runs inside Blender. Only `job`, `catalogue` and `style` import without it."""
