"""How a rule sheet reads on paper, where no app asks, counts, draws or breaks a tie."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from engine.core.rule_sheet.clause import Table
from engine.core.sentences import say
from engine.core.settings import Settings

Text = str | Callable[[Any], str]
"""It may have house rules as blanks, or be made from them. An empty one is left out."""


@dataclass(frozen=True)
class Paper:
    needs: str = ""
    """What to have at hand, besides the game."""
    wordings: Mapping[str, Text] = field(default_factory=dict)
    """In place of a clause's own, by its id. A clause or a decision without any is left out."""
    rulings: Mapping[str, Text] = field(default_factory=dict)
    """In place of a clause's own, by its id."""
    tables: Mapping[str, Callable[[Any], Table]] = field(default_factory=dict)
    """To print beneath a clause, by its id."""
    paragraphs: Mapping[tuple[str, int], Text] = field(default_factory=dict)
    """By `introduction`, `readings` or the id of a decision, and the index among its own."""
    additions: Mapping[str, Sequence[Text]] = field(default_factory=dict)
    """What the app does unasked, by `introduction` or the id of the decision that it opens."""
    follows: Mapping[str, str] = field(default_factory=dict)
    """For a clause or a decision, the clause without which it is never reached."""
    app_rules: Collection[str] = ()
    """The house rules that only say how the app is used."""


def said(text: Text, settings: Settings) -> str:
    return say(text if isinstance(text, str) else text(settings), {}, settings)


def by_switch(key: str, off: str, on: str) -> Text:
    """Return a text that says only what holds under this house rule."""
    return lambda settings: on if getattr(settings, key) else off


def if_added_to(list_id: str, text: str) -> Text:
    """Return the wording of a list that is empty, and left out, unless a variant adds to it."""
    return lambda settings: text if settings.change(list_id).order else ""


def if_changed(text: str) -> Text:
    """Return a text that is left out unless a variant has changed some clause."""
    return lambda settings: text if settings.variant and settings.variant.changes else ""
