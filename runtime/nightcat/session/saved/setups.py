"""Who plays and how hard it is, as saved files hold it."""

from dataclasses import replace

from nightcat.session.saved.document import Fields
from nightcat.sim.core import DIFFICULTIES, Setup
from nightcat.sim.mode import Mode


def describe_setup(setup: Setup) -> Fields:
    return {
        "difficulty": setup.difficulty,
        "players": setup.players,
        "ai": setup.ai,
        "options": sorted(setup.options),
    }


def restored_setup(mode: Mode, setup: Setup, saved: object) -> Setup:
    """What is missing stays as it is in `setup`. Raises ValueError, with half a sentence."""
    if not isinstance(saved, dict):
        raise ValueError("there should be a JSON object")
    usual = describe_setup(setup)
    if unknown := saved.keys() - usual.keys():
        raise ValueError(f"{min(unknown)[:40]!r} is none of {', '.join(usual)}")
    difficulty, players, ai, options = {**usual, **saved}.values()
    difficulty = str(difficulty).strip().lower()
    if difficulty not in DIFFICULTIES:
        raise ValueError(f'"difficulty" should be one of {", ".join(DIFFICULTIES)}')
    if players not in range(1, mode.most_players + 1):
        raise ValueError(f'"players" should be a number from 1 to {mode.most_players}')
    most_ai = int(players) if mode.has_ai_players else 0
    if ai not in range(most_ai + 1):
        raise ValueError(f'"ai" should be a number from 0 to {most_ai}')
    if not isinstance(options, list) or not all(isinstance(option, str) for option in options):
        raise ValueError('"options" should be a list of names')
    offered = frozenset(options).intersection(mode.options)
    return replace(setup, difficulty=difficulty, players=int(players), ai=int(ai), options=offered)
