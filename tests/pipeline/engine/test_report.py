import io

from rich.console import Console

from nightcat_pipeline.engine.report import Display
from nightcat_pipeline.engine.steps import TaskOutput
from support.toy_project import glb, job

JOBS = (job("[red]tree", "tree.glb"), job("bake"), job("other bake"))


def shown(project, terminal, jobs=JOBS):
    made = TaskOutput({"out.txt": glb(indices=(0, 1, 2) * 1234)}, ["Scaled [by] 2."], seconds=40)
    project.runner.behaviours["[red]tree"] = lambda task: made
    project.runner.capacity = 1
    screen = io.StringIO()
    console = Console(file=screen, force_terminal=terminal, force_interactive=terminal, width=100)
    with Display(console, len(jobs), explain=True) as display:
        outcome = project.build(*jobs, listener=display)
    display.sum_up(outcome, 1.0)
    return screen.getvalue()


def test_off_a_terminal_there_are_plain_lines_with_the_time_left(project):
    text = shown(project, terminal=False)
    assert "\x1b" not in text
    assert "[red]tree runs because it has not been built here before\n[1/3] [red]tree\n" in text
    assert "[red]tree: Scaled [by] 2.\n" in text
    assert "[2/3] bake (01:20 left)" in text
    [row] = [line.split() for line in text.splitlines() if line.startswith("  [red]tree")]
    assert row == ["[red]tree", "1,234", f"{(project.out / 'tree.glb').stat().st_size:,}", "40.0"]


def test_a_levels_chunks_share_a_row_of_the_table(project):
    text = shown(project, False, [job(f"level:a:light:{n},0") for n in range(3)])
    [row] = [line.split() for line in text.splitlines() if line.startswith("  level:a")]
    assert row[:4] == ["level:a:light", "(3", "chunks)", str(3 * 64)]


def test_a_terminal_gets_a_bar(project, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    text = shown(project, terminal=True)
    assert "2/3" in text
    assert "[2/3]" not in text


def test_a_build_with_nothing_to_do_says_one_line(project):
    shown(project, terminal=False)
    [line] = shown(project, terminal=False).splitlines()
    assert line.startswith("Up to date: 0 built, 3 cached")
