"""What a bake is told. Apart from `specs`, or every model's key would cover the maze's code."""

from msgspec import Struct

from nightcat_maze.scenery.neighbourhood import Neighbourhood


class BakeSpec(Struct, frozen=True):
    neighbourhood: Neighbourhood
    texels: int
    samples: int
    more_samples: int
    """For the parts that are still grainy after the first."""
