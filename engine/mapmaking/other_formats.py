"""Telling what a file is that was taken for GeoJSON, so that its refusal can say so."""

import re
from pathlib import Path

_BYTES_READ = 2**20
_BEGINNINGS = {
    rb"PK\x03\x04|\x1f\x8b": "an archive, to be unpacked first",
    rb"\x00\x00\x27\x0a": "a shapefile",
    rb"SQLite format": "a GeoPackage",
    rb"\s*<": "XML, such as KML, SVG or a web page",
    rb"\s*\[\s*\{": "a bare list, and no FeatureCollection",
    rb"\x1e|\{.*\}\r?\n\{": "one feature to a line, and no FeatureCollection",
}


def other_format(path: Path) -> str:
    """Return words such as "a shapefile", or "" for a file of no known kind."""
    try:
        # A pipe cannot be read twice.
        if not path.is_file():
            return ""
        with path.open("rb") as file:
            head = file.read(_BYTES_READ).removeprefix(b"\xef\xbb\xbf")
    except (OSError, ValueError):
        return ""
    return next((kind for start, kind in _BEGINNINGS.items() if re.match(start, head)), "")
