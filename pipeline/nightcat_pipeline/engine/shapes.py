"""What of a model a bake depends on."""

import hashlib

from nightcat.session.glb import Glb
from nightcat_pipeline.engine.content import canonical, short_digest


def shape_digest(glb: Glb) -> str:
    """Changes with the nodes and their triangles, but not with colours or clips."""
    shape = hashlib.sha256(canonical(glb.all("nodes")))
    for name, part in glb.primitives():
        material = glb.all("materials")[part["material"]] if "material" in part else {}
        shape.update(canonical([name, material.get("name")]))
        # Corner by corner: the exporter splits and orders vertices by their colour too.
        corners = glb.values(part["indices"])[:, 0] if "indices" in part else slice(None)
        for attribute, accessor in sorted(part["attributes"].items()):
            if not attribute.startswith("COLOR_"):
                shape.update(attribute.encode() + glb.values(accessor)[corners].tobytes())
    return short_digest(shape.digest())
