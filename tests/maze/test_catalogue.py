from importlib.util import find_spec

from nightcat_maze.catalogue import MODELS, Model, _variants


def test_every_generator_exists():
    assert all(find_spec(f"nightcat_blend.models.{model.generator}") for model in MODELS.values())


def test_variants_are_named_without_their_folder():
    assert MODELS["tree_2"] == Model("tree_2", "scenery.tree", "tree", 2000, variant=1)
    assert (MODELS["tree_2"].family, MODELS["hole_small"].family) == ("tree", "hole")


def test_an_artists_prop_needs_no_folder():
    assert _variants("pumpkin", 1, 800) == [Model("pumpkin_1", "pumpkin", "pumpkin", 800)]
