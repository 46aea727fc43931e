"""The game as `watch` starts it, which also prints when each new scene has been drawn."""

import json
import sys
import time
from unittest.mock import patch

from nightcat.app.app import App
from nightcat.cli import main


class ReportingApp(App):
    updated: object = None
    reported: object = None

    def update(self, dt: float) -> None:
        """A frame is drawn between one update and the next."""
        view, level = self.run.view, self.config.setup.level
        if view is self.updated and view is not self.reported:
            self.reported = view
            shown = {
                "time": time.monotonic(),
                "rows": level.rows,
                "rules": dict(level.rules),
                "baked": view.world.scenery.baked,
                "moon": view.world.atmosphere.light["moon"],
                "kit": hash(view.world.context.model("kit").file.data),
            }
            print(json.dumps(shown), flush=True)
        super().update(dt)
        self.updated = view


if __name__ == "__main__":
    with patch("nightcat.desktop.windowed.App", ReportingApp):
        sys.argv[1:1] = ["play"]
        main()
