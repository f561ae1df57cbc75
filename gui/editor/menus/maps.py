"""The lines of the File menu for real geography."""

from gui.editor.maps import export_map, import_map
from gui.editor.menus.command import Command, has_regions

MAPS = [
    Command("Export &GeoJSON…", (), lambda e: export_map(e.exchange), has_regions),
    Command("&Import a map…", ("Ctrl+I",), lambda e: import_map(e.document, e), has_regions),
]
