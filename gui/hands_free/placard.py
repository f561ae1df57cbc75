"""Passages in the largest letters that fit."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QTextCharFormat, QTextLayout, QTextOption
from PySide6.QtWidgets import QSizePolicy, QWidget

from gui.common.theme import current_theme
from gui.graphics.canvas import Canvas
from gui.hands_free.reading import Passage

_USUAL_HEADLINE = 40
_SIZES = (
    *((52, 38), (48, 35), (44, 32), (42, 30), (40, 28), (40, 26), (40, 24), (40, 22), (40, 20)),
    *((34, 20), (30, 18), (26, 16), (22, 14), (18, 12), (15, 11), (12, 9), (9, 7), (6, 5)),
)
"""The pixels of a headline and of the rest, in a window 768 high. The rest gives way first."""
_USUAL_HEIGHT = 768
_SHARES = {"detail": 0.85, "seat": 0.8, "news": 0.8, "hint": 0.65}
_LEAST_SHARED_PIXELS = 16
_FILLS = {"refusal": "alarm", "chore": "hands"}
_LINE_BREAK = "\u2028"


class _Block(NamedTuple):
    passage: Passage
    text: QTextLayout
    box: QRectF
    inset: QPointF


class Fit(NamedTuple):
    headline_pixels: int
    line_pixels: int
    height: float
    blocks: Sequence[_Block]


class Placard(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.passages: Sequence[Passage] = ()
        self._fits: dict[tuple[int, int, int], Fit] = {}
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def display(self, passages: Sequence[Passage]) -> None:
        if passages != self.passages:
            self.passages, self._fits = passages, {}
            self.setAccessibleName("\n".join(each.spoken for each in passages))
            self.update()

    def fit(self, width: int, height: int) -> Fit:
        """Return the passages, laid out as large as this room allows."""
        first = bisect_left(_SIZES, True, key=lambda s: self._fit_at(s, width).height <= height)
        return self._fit_at(_SIZES[min(first, len(_SIZES) - 1)], width)

    def height_needed(self, line_pixels: int, width: int, headline: int = _USUAL_HEADLINE) -> float:
        """Return the height for lines of this size, by default beneath a usual headline."""
        return self._fit_at((headline, line_pixels), width).height

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = current_theme()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            canvas = Canvas(painter, theme)
            for passage, text, box, inset in self.fit(self.width(), self.height()).blocks:
                if fill := _FILLS.get(passage.kind):
                    painter.setPen(Qt.PenStyle.NoPen)
                    painter.setBrush(theme.colour(fill))
                    painter.drawRoundedRect(box, 10, 10)
                radius = text.font().pixelSize() * 0.56
                at = box.left() + radius + 1, box.top() + text.lineAt(0).height() / 2
                if passage.number is not None:
                    canvas.disc(at, radius, "target")
                    canvas.text(at, str(passage.number), radius * 1.3, "white", bold=True)
                elif passage.seat:
                    canvas.emblem(at, radius * 0.85, passage.seat)
                painter.setPen(theme.colour("soft" if passage.kind in ("hint", "news") else "ink"))
                text.draw(painter, box.topLeft() + inset)

    def _fit_at(self, sizes: tuple[int, int], width: int) -> Fit:
        scale = max(1, self.window().height() / _USUAL_HEIGHT)
        key = round(sizes[0] * scale), round(sizes[1] * scale), width
        if key not in self._fits:
            self._fits[key] = self._laid_out(*key)
        return self._fits[key]

    def _laid_out(self, headline: int, line: int, width: int) -> Fit:
        blocks: list[_Block] = []
        top = 0.0
        for passage in self.passages:
            pixels = headline if passage.kind == "headline" else _share(passage.kind, line)
            padding = line * 0.35 if passage.kind in _FILLS else 0
            indent = pixels * 1.45 if passage.number is not None or passage.seat else 0
            text = self._text(passage, pixels, _share("detail", pixels))
            _wrap(text, width - indent - 2 * padding)
            if blocks:
                is_close = passage.kind == "detail" or blocks[-1].passage.kind == "seat"
                top += line * (0.1 if is_close else 0.35)
            box = QRectF(0, top, width, text.boundingRect().height() + 2 * padding)
            blocks.append(_Block(passage, text, box, QPointF(indent + padding, padding)))
            top = box.bottom()
        return Fit(headline, line, math.ceil(top), blocks)

    def _text(self, passage: Passage, pixels: int, detail_pixels: int) -> QTextLayout:
        font = self.font()
        font.setPixelSize(pixels)
        # A card's lines are all bold or all plain, so that none seems to matter more.
        alike = [p for p in self.passages if p.kind == "line"] if passage.kind == "line" else []
        has_detail = any(each.detail for each in (passage, *alike))
        font.setBold(passage.kind in ("headline", "seat") or has_detail)
        words = f"{passage.text}\n{passage.detail}".rstrip()
        text = QTextLayout(words.replace("\n", _LINE_BREAK), font)
        font.setPixelSize(detail_pixels)
        font.setBold(False)
        plain = QTextCharFormat()
        plain.setFont(font)
        detail = QTextLayout.FormatRange()
        detail.start, detail.length = _length(passage.text) + 1, _length(passage.detail)
        detail.format = plain
        text.setFormats([detail])
        return text


def _share(kind: str, pixels: int) -> int:
    return round(max(pixels * _SHARES.get(kind, 1), min(pixels, _LEAST_SHARED_PIXELS)))


def _length(text: str) -> int:
    """Return the length as Qt counts it."""
    return len(text.encode("utf-16-le", "replace")) // 2


def _wrap(text: QTextLayout, width: float) -> None:
    option = QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    text.setTextOption(option)
    text.beginLayout()
    top = 0.0
    while (line := text.createLine()).isValid():
        line.setLineWidth(width)
        line.setPosition(QPointF(0, top))
        top += line.height()
    text.endLayout()
