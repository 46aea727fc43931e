"""A short night, on which to try the two buttons."""

from support.recorded_runs import SHORT_GRID


def night(folder, oil=3):
    path = folder / "night.toml"
    rules = f"[rules]\noil = {oil}\n"
    path.write_text(f'mode = "nine-lives"\ngrid = """\n{SHORT_GRID}\n"""\n{rules}')
    return path
