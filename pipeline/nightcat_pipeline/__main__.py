"""`python -m nightcat_pipeline` is `nightcat-assets`."""

from nightcat_pipeline.cli import main

main()
