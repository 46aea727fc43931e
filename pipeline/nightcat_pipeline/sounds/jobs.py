"""Plans one job for each sound."""

from nightcat_blend.job import Job
from nightcat_pipeline.sounds.catalogue import SOUNDS


def sound_jobs() -> list[Job]:
    return [
        Job(
            name=f"sound:{sound.name}",
            module="nightcat_pipeline.sounds.render",
            outputs={f"{sound.name}.flac": f"sounds/{sound.name}.flac"},
            spec=sound,
            sections=(sound.peaks, sound.room, *sound.sections),
            loads=(sound.module,),
            needs_blender=False,
        )
        for sound in SOUNDS.values()
    ]
