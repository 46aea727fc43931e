"""Shows a build as it runs and sums it up."""

import re
from collections import defaultdict
from collections.abc import Sequence
from datetime import timedelta

from rich import box
from rich.console import Console
from rich.filesize import decimal
from rich.progress import BarColumn, Progress, SpinnerColumn, TextColumn
from rich.table import Column, Table
from rich.text import Text

from nightcat.session.glb import Glb
from nightcat_pipeline.engine.build import Outcome
from nightcat_pipeline.engine.steps import Listener, Step

_WIDTH_OFF_A_TERMINAL = 120
_CHUNK = re.compile(r":\d+,\d+$")


def open_console(stderr: bool = False) -> Console:
    """Prints text as it is: a level called `[red]` is not markup."""
    console = Console(stderr=stderr, markup=False, emoji=False, highlight=False)
    if not console.is_terminal:
        console.width = _WIDTH_OFF_A_TERMINAL
    return console


class Display(Listener):
    """A progress bar on a terminal, and one plain line a job anywhere else."""

    def __init__(self, console: Console, total: int, explain: bool) -> None:
        self.console = console
        self.total = total
        self.explain = explain
        self.reused = 0
        self.has_waited = False
        self.bar = Progress(
            SpinnerColumn(),
            BarColumn(bar_width=24),
            TextColumn("{task.description}", markup=False, table_column=Column(no_wrap=True)),
            console=console,
            transient=True,
        )
        self.task = self.bar.add_task("")
        self.announced: set[str] = set()

    def __enter__(self) -> "Display":
        return self

    def __exit__(self, *exception: object) -> None:
        if self.bar.live.is_started:
            self.bar.stop()

    def say(self, text: str, style: str = "") -> None:
        self.console.print(Text(text, style), soft_wrap=True)

    def waiting(self) -> None:
        if not self.has_waited:
            self.say("Waiting for another build of the same folder to finish.")
        self.has_waited = True

    def started(self, step: Step) -> None:
        if self.explain:
            self.say(f"{step.job.name} runs because {'; '.join(step.reasons)}", "cyan")

    def finished(self, step: Step) -> None:
        if not step.built:
            self.reused += 1
            if self.explain and step.reasons:
                self.say(f"{step.job.name} comes from the cache: {'; '.join(step.reasons)}", "dim")
        if step.built or step.reasons:
            for note in step.result.notes:
                self.say(f"{step.job.name}: {note}", "yellow")

    def working(self, running: Sequence[Step], left: int, seconds_left: float | None) -> None:
        names = [step.job.name for step in running]
        total = self.total - self.reused
        time_left = "" if seconds_left is None else f" ({_clock(seconds_left)} left)"
        if self.console.is_interactive:
            description = f"{total - left}/{total}{time_left}  {', '.join(names)}"
            self.bar.update(self.task, total=total, completed=total - left, description=description)
            self.bar.start()
            return
        for name in names:
            if name not in self.announced:
                self.announced.add(name)
                self.say(f"[{len(self.announced)}/{total}] {name}{time_left}")

    def sum_up(self, outcome: Outcome, seconds: float, table: bool = True) -> None:
        if table and outcome.built:
            self.console.print(_table([step for step in outcome.steps if step.built]))
        for place in outcome.removed:
            self.say(f"Removed {place}, which is no longer wanted.", "dim")
        for warning in outcome.warnings:
            self.say(f"Warning: {warning}", "yellow")
        size = sum(map(size_of, outcome.steps))
        self.conclude(len(outcome.built), len(outcome.cached), size, seconds, outcome.lapsed)

    def conclude(
        self, built: int, cached: int, size: int, seconds: float, lapsed: Sequence[str] = ()
    ) -> None:
        state = f"Done, but for {', '.join(lapsed)}" if lapsed else "Up to date"
        counts = f"{built} built, {cached} cached, {decimal(size)}"
        self.say(f"{state}: {counts}, {seconds:.1f} s.", "yellow" if lapsed else "green")


def _table(steps: list[Step]) -> Table:
    """A level's chunks share one row."""
    groups: defaultdict[str, list[Step]] = defaultdict(list)
    for step in steps:
        groups[_CHUNK.sub("", step.job.name)].append(step)
    rows = [
        (sum(map(_triangles, group)), sum(map(size_of, group)), sum(s.seconds for s in group))
        for group in groups.values()
    ]

    def cells(triangles: float, size: float, seconds: float) -> tuple[str, str, str]:
        return f"{triangles:,}" if triangles else "", f"{size:,}", f"{seconds:.1f}"

    table = Table(box=box.SIMPLE, show_footer=True)
    table.add_column("Job", "In all", overflow="fold")
    totals = cells(*(sum(column) for column in zip(*rows, strict=True)))
    for heading, total in zip(("Triangles", "Bytes", "Seconds"), totals, strict=True):
        table.add_column(heading, total, justify="right")
    for (name, group), row in zip(groups.items(), rows, strict=True):
        label = f"{name} ({len(group)} chunks)" if len(group) > 1 else group[0].job.name
        table.add_row(Text(label), *cells(*row))
    return table


def _triangles(step: Step) -> int:
    files = step.result.files
    outputs = step.job.outputs.items()
    return sum(Glb.parse(files[name]).triangles() for name, p in outputs if p.endswith(".glb"))


def size_of(step: Step) -> int:
    return sum(len(data) for data in step.result.files.values())


def _clock(seconds: float) -> str:
    return str(timedelta(seconds=round(seconds))).removeprefix("0:")
