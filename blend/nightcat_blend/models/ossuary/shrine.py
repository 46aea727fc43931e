from nightcat_blend.models.scenery.shrine import build

__all__ = ["build"]
