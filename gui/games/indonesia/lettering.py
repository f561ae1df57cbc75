"""Text that is never shrunk to fit: it is measured, and then given room or shortened."""

from gui.graphics.canvas import text_width

SMALLEST = 11.4
"""The height of the smallest text in pixels, with a little to spare for a narrower window."""
_SHORTEST_WORD = 3


def shortened(text: str, size: float, room: float) -> str:
    """Return the text with its longest words cut until it fits, such as "Kalim. Selatan +2"."""
    whole = text.split()
    kept = [*map(len, whole)]
    while text_width(text, size) > room and max(kept, default=0) > _SHORTEST_WORD:
        kept[kept.index(max(kept))] -= 1
        words = zip(whole, kept, strict=True)
        text = " ".join(word if n >= len(word) - 1 else f"{word[:n]}." for word, n in words)
    while text_width(text, size) > room and len(text) > 1:
        text = f"{text[:-2]}…"
    return text
