"""What a job made."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from nightcat_blend.job import Job
from nightcat_pipeline.engine.links import link_digests


@dataclass(frozen=True)
class Result:
    files: Mapping[str, bytes]
    """By the names that the job gave them. Held in memory, where no other process can alter them
    between their check and their use."""
    notes: tuple[str, ...] = ()
    linked: Mapping[str, str] = field(default_factory=dict)
    """The hash of each file that its override made it read. Only running it reveals these, so
    they are not in the key, and are compared whenever the result is to be used again."""


def changed_links(job: Job, linked: Mapping[str, str]) -> list[str]:
    if job.override is None:
        return []
    now = link_digests(job.override, linked)
    return [f"linked file {name} changed" for name in linked if now[name] != linked[name]]
