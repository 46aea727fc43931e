"""The 3D picture: scenery, light, characters and camera."""
