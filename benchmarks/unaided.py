"""`nightcat-assets`, borrowing nothing from the shipped build, which has night-cat's bake."""

from nightcat_pipeline.cli import main
from nightcat_pipeline.commands import build

if __name__ == "__main__":
    vars(build)["shipped_fallback"] = tuple  # Not by unittest.mock, whose import would be timed.
    main()
