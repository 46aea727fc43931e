"""What the pipeline and the game must agree on: levels, routes and where scenery stands."""
