"""The types of `style.toml`: each module here declares some of its sections."""
