"""`python -m nightcat`."""

from nightcat.cli import main

main()
