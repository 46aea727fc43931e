"""Every sound, and how it is finished."""

from dataclasses import replace

from nightcat_blend.style.sound import CryptReverb, GhostMazePeaks, MazeEscapePeaks, NineLivesPeaks
from nightcat_pipeline.sounds.sound import Sound


def _variants(sound: Sound, count: int) -> list[Sound]:
    return [replace(sound, name=f"{sound.name}_{n + 1}", variant=n) for n in range(count)]


_NIGHT_CAT = [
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
_DIRGE = ("music", "dirge")
_GHOST_MAZE = [
    Sound("dirge_tune", "dirge", 12000, reverb=0.9, loop=True, sections=_DIRGE),
    Sound("dirge_chant", "dirge", 4000, reverb=0.6, loop=True, sections=_DIRGE),
    Sound("dirge_dread", "dirge", 6000, reverb=0.5, loop=True, sections=_DIRGE),
    Sound("crypt", "crypt", 12000, reverb=0.9, loop=True, sections=("crypt_ambience",)),
    Sound("spikes_warning", "crypt", 16000, reverb=0.12, sections=()),
    Sound("spikes_strike", "crypt", 16000, reverb=0.2, sections=()),
    Sound("sign_open", "crypt", 12000, reverb=0.3),
    *_variants(Sound("sign_letter", "crypt", 16000), 3),
    Sound("crypt_exit", "crypt", 8000, reverb=0.4, loop=True),
    Sound("blinky_whisper", "haunts", 24000, reverb=0.3, loop=True, sections=()),
    Sound("blinky_arrives", "haunts", 8000, reverb=0.7),
    Sound("blinky_touch", "haunts", 16000, reverb=0.35),
    Sound("apparition", "haunts", 16000, reverb=0.4),
    Sound("inky_sobs", "haunts", 12000, reverb=0.3, loop=True),
    Sound("blackout", "lantern", 8000, reverb=0.3),
    Sound("relight", "lantern", 12000, reverb=0.2),
    Sound("wound", "lantern", 16000, reverb=0.2),
    Sound("pulse", "lantern", 4000, sections=()),
    Sound("descent", "lantern", 8000, reverb=0.5),
    Sound("daybreak", "lantern", 12000, reverb=0.4),
    Sound("requiem", "lantern", 12000, reverb=0.5),
]
_TARANTELLA = ("music", "tarantella")
_MAZE_ESCAPE = [
    Sound("tarantella_tune", "tarantella", 12000, reverb=0.2, loop=True, sections=_TARANTELLA),
    Sound("tarantella_band", "tarantella", 8000, reverb=0.12, loop=True, sections=_TARANTELLA),
    Sound("tarantella_danger", "tarantella", 12000, reverb=0.12, loop=True, sections=_TARANTELLA),
    Sound("spinach", "items", 12000, reverb=0.12),
    Sound("carrot", "items", 24000, reverb=0.1),
    Sound("poop", "items", 12000, reverb=0.05),
    Sound("wine", "items", 16000, reverb=0.12),
    Sound("ice", "items", 24000, reverb=0.25),
    Sound("sword", "items", 24000, reverb=0.2),
    Sound("effect_fading", "items", 24000),
    Sound("effect_over", "items", 16000, reverb=0.1),
    Sound("hole_swirl", "holes", 8000, reverb=0.15, loop=True),
    Sound("holes_wake", "holes", 8000, reverb=0.3),
    Sound("hole_split", "holes", 16000, reverb=0.15),
    Sound("hole_gone", "holes", 16000, reverb=0.15),
    Sound("hole_thaws", "holes", 16000, reverb=0.15),
    Sound("fall", "team", 12000, reverb=0.25),
    Sound("call_for_help", "team", 16000, reverb=0.35),
    Sound("revival", "team", 16000, reverb=0.2),
    Sound("portal_hum", "team", 8000, loop=True),
    Sound("getaway", "team", 24000, reverb=0.3),
    Sound("ready_steady", "team", 16000, reverb=0.2),
    Sound("victory", "team", 12000, reverb=0.25),
    Sound("defeat", "team", 12000, reverb=0.25),
]
_NINE = ("music", "nine_lives_music")
_NINE_LIVES = [
    Sound("tiptoe_tune", "tiptoe", 6000, reverb=0.22, loop=True, sections=_NINE),
    Sound("tiptoe_steps", "tiptoe", 6000, reverb=0.15, loop=True, sections=_NINE),
    Sound("tiptoe_doubt", "tiptoe", 6000, reverb=0.2, loop=True, sections=_NINE),
    Sound("tiptoe_hunt", "tiptoe", 8000, reverb=0.12, loop=True, sections=_NINE),
    Sound("tiptoe_gate", "tiptoe", 6000, reverb=0.35, loop=True, sections=_NINE),
    Sound("midnight_slumber", "midnight", 4000, reverb=0.4, loop=True, sections=_NINE),
    Sound("midnight_prowl", "midnight", 4000, reverb=0.2, loop=True, sections=_NINE),
    Sound("midnight_fury", "midnight", 4000, reverb=0.35, loop=True, sections=_NINE),
    Sound("midnight_hunt", "midnight", 8000, reverb=0.12, loop=True, sections=_NINE),
    Sound("dawn_tune", "dawn", 8000, reverb=0.4, loop=True, sections=_NINE),
    Sound("dawn_birds", "dawn", 16000, reverb=0.3, loop=True),
    Sound("cat_wonders", "moods", 12000, reverb=0.1),
    Sound("cat_spots", "moods", 16000, reverb=0.15),
    Sound("cat_seeks", "moods", 16000, reverb=0.1),
    Sound("cat_gives_up", "moods", 8000, reverb=0.1),
    Sound("cat_yawns", "moods", 12000, reverb=0.1),
    Sound("cat_settles", "moods", 8000, reverb=0.1),
    Sound("cat_ambushes", "moods", 16000, reverb=0.15),
    Sound("cat_reels", "moods", 12000, reverb=0.15),
    Sound("cat_frolics", "moods", 16000, reverb=0.1),
    Sound("cat_gloats", "moods", 12000, reverb=0.1),
    Sound("kitten_mews", "moods", 12000, reverb=0.2),
    Sound("cat_snores", "moods", 8000, reverb=0.1, loop=True),
    Sound("cat_sniffs", "moods", 12000, reverb=0.08, loop=True),
    Sound("cat_purrs", "moods", 6000, loop=True),
    Sound("night_cat_roars", "moods", 12000, reverb=0.3),
    *_variants(Sound("night_cat_step", "moods", 8000, reverb=0.12), 2),
    Sound("shade", "stealth", 12000),
    Sound("unshade", "stealth", 12000),
    Sound("flare", "stealth", 16000, reverb=0.25),
    Sound("no_oil", "stealth", 16000, reverb=0.05),
    Sound("refill", "stealth", 12000, reverb=0.15),
    Sound("shrine_ready", "stealth", 12000, reverb=0.25),
    Sound("bones_crack", "stealth", 16000, reverb=0.25),
    Sound("ice_cracks", "stealth", 16000, reverb=0.25),
    Sound("yarn_nudged", "stealth", 8000, reverb=0.08),
    Sound("yarn_rolls", "stealth", 12000, loop=True),
    Sound("yarn_stops", "stealth", 12000, reverb=0.1),
    Sound("grate_sighs", "stealth", 12000, reverb=0.25),
    Sound("flap_swings", "stealth", 12000, reverb=0.12),
    Sound("golden_fish", "stealth", 16000, reverb=0.3),
    Sound("moon_comes", "stealth", 12000, reverb=0.3),
    Sound("moon_goes", "stealth", 8000, reverb=0.3),
    Sound("star", "stealth", 16000, reverb=0.2),
    Sound("beacon_fed", "stealth", 8000, reverb=0.3),
    Sound("beacon_lit", "stealth", 12000, reverb=0.3),
    Sound("beacon_unfed", "stealth", 8000, reverb=0.25),
    Sound("beacon_missed", "stealth", 8000, reverb=0.2),
]

SOUNDS: dict[str, Sound] = {
    sound.name: sound
    for sound in [
        *_NIGHT_CAT,
        *(replace(each, room=CryptReverb.NAME, peaks=GhostMazePeaks.NAME) for each in _GHOST_MAZE),
        *(replace(each, peaks=MazeEscapePeaks.NAME) for each in _MAZE_ESCAPE),
        *(replace(each, peaks=NineLivesPeaks.NAME) for each in _NINE_LIVES),
    ]
}
