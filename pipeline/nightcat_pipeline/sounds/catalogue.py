"""Every sound, and how it is finished."""

from dataclasses import replace

from nightcat_pipeline.sounds.sound import Sound


def _variants(sound: Sound, count: int) -> list[Sound]:
    return [replace(sound, name=f"{sound.name}_{n + 1}", variant=n) for n in range(count)]


SOUNDS: dict[str, Sound] = {
    sound.name: sound
    for sound in [
        Sound("music_lullaby", "waltz", 16000, reverb=0.5, loop=True),
        Sound("music_prowl", "waltz", 12000, reverb=0.3, loop=True),
        Sound("music_chase", "waltz", 12000, reverb=0.2, loop=True),
        Sound("music_escape", "waltz", 12000, reverb=0.5, loop=True),
        Sound("night", "night", 16000, reverb=0.7, loop=True, sections=("ambience",)),
        *_variants(Sound("cat_step", "cat", 24000, sections=()), 4),
        Sound("cat_growl", "cat", 12000, reverb=0.1, loop=True, sections=()),
        Sound("cat_yowl", "cat", 24000, reverb=0.2, sections=()),
        *_variants(Sound("pickup", "jingles", 24000, reverb=0.25), 8),
        Sound("start", "jingles", 24000, reverb=0.35),
        Sound("win", "jingles", 16000, reverb=0.4),
        Sound("loss", "jingles", 16000, reverb=0.4),
        Sound("hit", "ghost", 24000, reverb=0.15),
        Sound("heartbeat", "ghost", 4000, loop=True),
        Sound("gate_open", "gate", 16000, reverb=0.5),
        Sound("gate_hum", "gate", 8000, reverb=0.2, loop=True),
        Sound("gate_shut", "gate", 16000, reverb=0.2),
        Sound("click", "interface", 32000),
        Sound("hover", "interface", 32000),
    ]
}
