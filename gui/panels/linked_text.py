"""Rich text of our own making, as high as it needs, whose lines can be pointed at and clicked."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from html import escape

from PySide6.QtCore import QSizeF, Qt, QUrl, Signal
from PySide6.QtGui import QPixmap, QTextDocument, QWheelEvent
from PySide6.QtWidgets import QFrame, QTextBrowser

from gui.common.theme import Theme, current_theme
from gui.graphics.canvas import Canvas, around, piece_picture
from gui.graphics.pointers import badge


class LinkedText(QTextBrowser):
    pointed = Signal(tuple)
    """The marks of the line under the pointer."""

    def __init__(self, name: str, margin: int = 0) -> None:
        super().__init__(openLinks=False)
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # A click then leaves the keys with the map.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.document().setDocumentMargin(margin)
        self.document().documentLayout().documentSizeChanged.connect(self._fit)
        self._links: list[tuple[Callable[[], object], tuple[str, ...]]] = []
        self._written: object = None
        self.highlighted.connect(self._point_at)
        self.anchorClicked.connect(lambda link: self._links[int(link.toString())][0]())

    def write(self, subject: object, html: Callable[[], str]) -> None:
        """Write the text anew, unless it shows this subject already."""
        if (shown := (subject, current_theme())) != self._written:
            self._written, self._links = shown, []
            self.setHtml(html())

    def link(self, html: str, action: Callable[[], object], marks: Sequence[str] = ()) -> str:
        self._links.append((action, (*marks,)))
        return f'<a href="{len(self._links) - 1}" style="text-decoration:none">{html}</a>'

    def loadResource(self, kind: int, name: QUrl | str) -> QPixmap | None:
        """Return only our own pictures: nothing is ever read from a file."""
        if kind != QTextDocument.ResourceType.ImageResource.value:
            return None
        plain = QUrl(name).toString(QUrl.ComponentFormattingOption.PrettyDecoded)
        return _picture(plain, current_theme())

    def wheelEvent(self, event: QWheelEvent) -> None:
        # The panel around it scrolls.
        event.ignore()

    def _fit(self, size: QSizeF) -> None:
        self.setFixedHeight(round(size.height()))

    def _point_at(self, link: QUrl) -> None:
        line = link.toString()
        is_known = line and int(line) < len(self._links)
        self.pointed.emit(self._links[int(line)][1] if is_known else ())


def tinted(text: str, ink: str) -> str:
    colour = current_theme().colour(ink).name()
    lines = escape(text).replace("\n", "<br>")
    return f'<span style="color:{colour}">{lines}</span>'


def image(kind: str, value: object, size: int) -> str:
    """Return the picture of a `die`, a `cube`, a `seat` or a `number`.

    A die's face may be followed by its colour, as in "3red".
    """
    source = escape(f"{kind}/{size}/{value}")
    return f'<img src="{source}" width="{size}" height="{size}" style="vertical-align:middle">'


@lru_cache(maxsize=256)
def _picture(name: str, _theme: Theme) -> QPixmap:
    kind, size, value = name.split("/", 2)

    def draw(canvas: Canvas) -> None:
        match kind:
            case "die" if colour := value[1:]:
                canvas.box(around((0, 0), 19), colour, "outline", 1.5, 7)
                canvas.die((0, 0), 25, int(value[0]))
            case "die":
                canvas.die((0, 0), 36, int(value))
            case "cube":
                canvas.cube((0, 0), 38, value)
            case "seat":
                canvas.emblem((0, 0), 14, value)
            case _:
                badge((0, 0), value, 18 if len(value) == 1 else 15.5).paint(canvas)

    return piece_picture(draw, int(size))
