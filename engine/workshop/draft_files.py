"""Drafts as files, which outlast the window and a crash. Each is a preset."""

from contextlib import suppress
from pathlib import Path

from engine.core.game import AnyGame
from engine.core.variant import Variant
from engine.errors import FileError, MalformedError
from engine.storage.folders import damaged_name, data_folder, make_folder
from engine.storage.formats import parse
from engine.storage.jsonfile import read_json
from engine.storage.presets import FORMAT, Preset, all_presets, new_preset, write_preset
from engine.workshop.draft import Draft

FIRST_NAME = "My variant"


def blank_draft(kind: type[AnyGame]) -> Draft:
    return Draft(kind, Variant(name=FIRST_NAME))


def preset_of(draft: Draft) -> Preset:
    """Return a draft as a preset, or raise `MalformedError` if its name will not do."""
    return new_preset(draft.kind.id, draft.variant.name, draft.variant.rules())


def holds_work(draft: Draft) -> bool:
    """Return whether it has anything that is neither published nor in the library."""
    variant = draft.variant
    saved = (preset.variant for preset in all_presets(draft.kind.id))
    return variant.but(name="") != Variant().but(name="") and dict(variant) not in map(dict, saved)


def draft_folder(game_id: str) -> Path:
    return data_folder() / "workshop" / game_id


def write_draft(draft: Draft, path: Path) -> None:
    make_folder(path.parent)
    write_preset(Preset(game=draft.kind.id, **dict(draft.variant)), path)


def read_draft(kind: type[AnyGame], path: Path) -> Draft:
    """Return a kept draft. One that cannot be used is moved out of the way, and never deleted."""
    try:
        # Not `read_preset`: a draft may have a name under which it could not be saved.
        variant = parse(Preset, FORMAT.upgraded(read_json(path), path.name), path.name).variant
        kind.read_settings(variant.rules())
    except (FileError, MalformedError) as error:
        with suppress(OSError):
            path = path.rename(damaged_name(path).with_suffix(".txt"))
        raise FileError(f"A draft could not be opened, and is kept as {path}. {error}") from None
    return Draft(kind, Variant(**dict(variant)))
