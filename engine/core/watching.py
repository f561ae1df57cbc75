"""Watching a decision being made: which settings it reads, and where each reason is written.

No game takes part in this, so none can forget to.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from types import FrameType

Site = tuple[str, int]
"""A module's name, and a line of it."""


@dataclass
class Watch:
    settings_read: set[str] = field(default_factory=set)
    sites: dict[str, Site] = field(default_factory=dict)
    """By the text of the reason, since a site is no part of what is stored."""


WATCH: ContextVar[Watch | None] = ContextVar("watch", default=None)


@contextmanager
def watching() -> Iterator[Watch]:
    token = WATCH.set(watch := Watch())
    try:
        yield watch
    finally:
        WATCH.reset(token)


def calling_site() -> Site:
    """The line that has called into the core."""
    frame: FrameType = sys._getframe(2)
    while frame.f_globals["__name__"].startswith("engine.core.") and frame.f_back:
        frame = frame.f_back
    return frame.f_globals["__name__"], frame.f_lineno
