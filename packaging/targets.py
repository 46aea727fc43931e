"""The systems that there is a download for."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Target:
    name: str
    tags: tuple[str, ...]
    """The wheel platforms that run on it, newest first."""
    program: str
    archive: str = "zip"
    console_program: str | None = None
    """A second program, where the one that opens no console cannot print to one."""
    plugins: tuple[str, ...] = ()
    resources: str = "."
    """Where the launcher looks for its packages."""
    processor: str = "x86_64"

    @property
    def signed(self) -> bool:
        """Apple silicon runs no unsigned program of its own."""
        return self.processor == "arm64"


_APP_RESOURCES = "Night Cat Maze.app/Contents/Resources"

TARGETS = {
    target.name: target
    for target in (
        Target(
            "linux",
            ("manylinux_2_28_x86_64", "manylinux2014_x86_64", "manylinux_2_14_x86_64"),
            "nightcat",
            archive="gztar",
            plugins=("p3headlessgl",),
        ),
        Target("windows", ("win_amd64",), "Night Cat Maze", console_program="nightcat"),
        # A later tag would take Panda3D's wheel for both processors.
        Target("macos", ("macosx_10_15_x86_64",), "Night Cat Maze", resources=_APP_RESOURCES),
        Target(
            "macos-arm64",
            ("macosx_11_0_arm64",),
            "Night Cat Maze",
            resources=_APP_RESOURCES,
            processor="arm64",
        ),
    )
}
