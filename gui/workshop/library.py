"""Opening, saving, importing and exporting a variant. No unsaved work is replaced unasked."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from engine.core.seat_levels import seats_by_rules
from engine.core.session import Session
from engine.core.variant import PUBLISHED, Variant
from engine.core.words import capital, listed
from engine.errors import EmptyChairError
from engine.games import game_ids
from engine.storage import presets
from engine.storage.jsonfile import read_json
from engine.storage.presets import Preset
from engine.workshop.draft import Draft
from engine.workshop.draft_files import blank_draft, holds_work, preset_of
from gui.common.widgets import message, pop_up
from gui.dialogs.choose_file import choose_export, choose_file, file_filter
from gui.workshop.document import Document

_FILES = file_filter("Variants", ".json")


class Library:
    def __init__(self, window: QWidget, document: Document, say: Callable[[str], object]) -> None:
        self._window, self._document, self._say = window, document, say
        self._own: Preset | None = None
        """The library's entry that the draft began as, which saving replaces without asking."""

    def offer(self, below: QWidget, played: Session | None) -> None:
        """Show a menu of what can be opened, with the rules of any game that is being `played`."""
        kind = self._document.kind
        choices = [("New, from the published rules", partial(self.open, blank_draft(kind).variant))]
        if played and played.game.id == kind.id:
            choices += [(text, partial(self.open, each)) for text, each in _variants_in(played)]
        choices += [
            (each.name, partial(self.open, each.variant, each))
            for each in presets.all_presets(kind.id)
        ]
        if complaints := presets.saved_presets(kind.id)[1]:
            self._document.refused.emit("\n".join(complaints))
        pop_up(below, choices)

    def open(self, variant: Variant, entry: Preset | None = None, done: str = "Opened") -> None:
        def replace() -> None:
            is_same = self._document.draft.variant == variant
            self._own = entry
            self._document.edit(lambda draft: Draft(draft.kind, variant))
            if is_same or self._document.draft != draft:
                self._say(f"{done} “{variant.name}”.{' The draft was the same already.' * is_same}")

        draft = self._document.draft
        if holds_work(draft) and draft.variant != variant:
            text = f"“{draft.variant.name}” has changes that are not in the library."
            save = partial(self.save, replace)
            message(self._window, text, {"Save it first": save, "Drop them": replace})
        else:
            replace()

    def save(self, then: Callable[[], object] = lambda: None) -> None:
        def keep() -> None:
            with self._reporting():
                presets.keep_preset(preset)
                self._own = preset
                self._say(f"Saved in the library as “{preset.name}”.")
                then()

        with self._reporting():
            preset = preset_of(self._document.draft)
            others = presets.saved_presets(preset.game)[0]
            if any(o.name == preset.name and o not in (preset, self._own) for o in others):
                text = f"The library has another “{preset.name}” already."
                message(self._window, text, {"Replace it": keep})
            else:
                keep()

    def export(self) -> None:
        def write(path: Path) -> None:
            with self._reporting():
                presets.write_preset(preset, path)
                self._say(f"Exported as {path.name}.")

        with self._reporting():
            preset = preset_of(self._document.draft)
            choose_export(self._window, "Export the variant", f"{preset.name}.json", _FILES, write)

    def ask_to_import(self, then: Callable[[Preset], object]) -> None:
        """The file may be of any game."""

        def read(path: Path) -> None:
            with self._reporting():
                named = read_json(path).get("game")
                game_id = named if named in game_ids() else self._document.kind.id
                then(presets.read_preset(path, str(game_id)))

        choose_file(self._window, "Import a variant", _FILES, read)

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except EmptyChairError as error:
            self._document.refused.emit(str(error))


def _variants_in(session: Session) -> Iterator[tuple[str, Variant]]:
    """Yield the changed rules that a game's automas follow, each with a line for the menu."""
    for rules, colours in seats_by_rules(session.game, session.position):
        variant = rules.as_variant()
        if variant.changes or variant.settings:
            name = "Our house rules" if variant.name == PUBLISHED else variant.name
            seats = listed(map(capital, colours))
            yield f"{name} ({seats}, in the game under way)", variant.but(name=name)
