"""What stands in and round a maze, and casts a baked shadow."""
