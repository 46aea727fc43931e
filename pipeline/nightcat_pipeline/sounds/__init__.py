"""Every sound, synthesised with numpy. `catalogue` lists them; `render` makes one."""
