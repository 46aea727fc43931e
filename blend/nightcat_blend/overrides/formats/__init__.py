"""Each kind of model file, read into Blender with the files that go with it."""
