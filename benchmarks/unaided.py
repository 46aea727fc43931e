"""`nightcat-assets`, borrowing nothing from the shipped build, which has night-cat's bake."""

from unittest.mock import patch

from nightcat_pipeline.cli import main

if __name__ == "__main__":
    with patch("nightcat_pipeline.commands.build.shipped_fallback", tuple):
        main()
