"""The text that comes out too small in the real window."""

from PySide6.QtCore import QRectF

from tests.gui.text_sizes import small_texts

LAPTOP = 1366, 768


def scales(player):
    """The bounds of the map and of each side panel, with the pixels to a unit that it gets."""
    for panel in player.screen.map.panels:
        player.viewport(QRectF(*panel.bounds).center().toTuple())
    return [(QRectF(*view.bounds), view.transform().m11()) for view in player.screen.map.views]


def too_small(player, positions):
    """Each text of these positions that is under 11 pixels where the window shows it."""
    drawing = player.screen.interaction.view
    sprites = {*drawing.backdrop(), *(s for p in positions for s in drawing.pieces(p))}
    found = set()
    for bounds, scale in scales(player):
        shown = [s for s in sprites if bounds.contains(QRectF(*s.bounds).center())]
        found.update(small_texts(shown, scale))
    return sorted(found)
