"""The characters' clips. A viewer plays one at a time, so the first has them all idling."""

from collections import defaultdict
from collections.abc import Mapping

import numpy as np

from nightcat.scene.model_asset import ModelAsset
from nightcat_pipeline.exporting.document import Document, Item

IDLE = "idle"


class Clips:
    def __init__(self) -> None:
        self._players: dict[str, list[tuple[ModelAsset, Item, Mapping[int, int]]]]
        self._players = defaultdict(list)

    def add(self, name: str, asset: ModelAsset, nodes: Mapping[int, int]) -> None:
        """`nodes` gives the copy of each of the model's own."""
        for clip in asset.glb.all("animations"):
            title = IDLE if clip["name"] == IDLE else f"{name} {clip['name']}"
            self._players[title].append((asset, clip, nodes))

    def write(self, document: Document) -> None:
        for title in sorted(self._players, key=lambda title: (title != IDLE, title)):
            players = self._players[title]
            seconds = max(asset.clips[clip["name"]] for asset, clip, _ in players)
            channels: list[Item] = []
            samplers: list[Item] = []
            for asset, clip, nodes in players:
                for channel in clip["channels"]:
                    target = {**channel["target"], "node": nodes[channel["target"]["node"]]}
                    channels.append({"sampler": len(samplers), "target": target})
                    sampler = clip["samplers"][channel["sampler"]]
                    own = asset.clips[clip["name"]]
                    samplers.append(_looped(document, asset, sampler, own, seconds))
            document.add("animations", {"name": title, "channels": channels, "samplers": samplers})


def _looped(
    document: Document, asset: ModelAsset, sampler: Item, own: float, seconds: float
) -> Item:
    """Repeated and stretched to last `seconds`, so that it does not jump when they all restart."""
    times, values = (asset.glb.values(sampler[end]) for end in ("input", "output"))
    loops, keys = round(seconds / own), values.reshape(len(times), -1)
    starts = own * np.arange(loops)
    times = np.vstack([*(times[:-1] + start for start in starts), times[-1] + starts[-1]])
    keys = np.vstack([*[keys[:-1]] * loops, keys[-1]])
    return {
        **sampler,
        "input": document.accessor(times * seconds / (loops * own)),
        "output": document.accessor(keys.reshape(-1, values.shape[1])),
    }
