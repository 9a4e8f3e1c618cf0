"""The packages that carry DDS. Neither is imported: that would take longer than a whole ruling."""

import sys
from importlib.util import find_spec
from pathlib import Path

from revoke.message import Message

# As `pyproject.toml` pins them. endplay has no wheel past Python 3.13.
ENDPLAY, OPEN_SPIEL = "endplay==0.5.12", "open-spiel==2.0.2"
_LIBRARIES = (".so", ".dll", ".dylib", ".pyd")


def library_file() -> Path | None:
    """endplay has DDS as a file of its own. open-spiel's extension module exports the same functions."""
    endplay = _origin("endplay")
    files = list((endplay.parent / "_dds").glob("*dds*")) if endplay else []
    return next((file for file in (*files, _origin("pyspiel")) if file and file.suffix in _LIBRARIES), None)


def _origin(module: str) -> Path | None:
    spec = find_spec(module)
    return Path(spec.origin) if spec and spec.origin else None


def how_to_install() -> Message:
    package = ENDPLAY if sys.version_info < (3, 14) else OPEN_SPIEL
    return Message("solver.install", package=package, windows=sys.platform == "win32")
