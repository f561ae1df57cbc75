"""Presets: named house rules and variants, shipped or the player's own, and shared as files."""

import hashlib
from collections.abc import Mapping
from importlib.resources import files
from pathlib import Path
from typing import Literal

from pydantic import Field

from engine.core.variant import LONGEST_NAME, PUBLISHED, Variant
from engine.errors import FileError, MalformedError
from engine.games import game_type
from engine.storage.folders import data_folder, make_folder
from engine.storage.formats import Format, parse
from engine.storage.jsonfile import read_json, readable_json
from engine.writing import write_atomically

FORMAT = Format("preset", newest=2)
SHIPPED = Path(str(files("assets") / "variants"))
_CHANGED = " (changed)"


class Preset(Variant):
    """A variant as a file. One that changes no clause is just a set of house rules."""

    format: int = FORMAT.newest
    type: Literal["preset"] = "preset"
    game: str
    name: str = Field(min_length=1, max_length=LONGEST_NAME)

    @property
    def variant(self) -> Variant:
        return Variant.model_construct(**{key: getattr(self, key) for key in Variant.model_fields})


def new_preset(game_id: str, name: str, rules: Mapping[str, object]) -> Preset:
    """Return a game's settings, with any variant among them, under a name."""
    name = " ".join(name.split())
    if not 0 < len(name) <= LONGEST_NAME:
        raise MalformedError(f"A preset needs a name of 1 to {LONGEST_NAME} characters.")
    variant = game_type(game_id).read_settings(rules).as_variant()
    if (variant.settings or variant.changes) and name.casefold() == PUBLISHED.casefold():
        raise MalformedError(f"Changed rules need another name than “{PUBLISHED}”.")
    author, notes = " ".join(variant.author.split()), "\n".join(variant.notes.splitlines())
    return Preset(game=game_id, **dict(variant.but(name=name, author=author, notes=notes)))


def changed_name(name: str) -> str:
    """Return the name of a variant that is no longer as its author made it."""
    return name.removesuffix(_CHANGED)[: LONGEST_NAME - len(_CHANGED)] + _CHANGED


def read_preset(path: Path, game_id: str) -> Preset:
    preset = parse(Preset, FORMAT.upgraded(read_json(path), path.name), path.name)
    try:
        if preset.game != game_id:
            theirs, ours = game_type(preset.game).title, game_type(game_id).title
            raise MalformedError(f"It is for {theirs}, not {ours}.")
        return new_preset(game_id, preset.name, preset.rules())
    except MalformedError as error:
        raise FileError(f"The preset in {path.name} cannot be used. {error}") from None


def write_preset(preset: Preset, path: Path) -> None:
    always = {key: getattr(preset, key) for key in ("format", "type", "game", "name", "settings")}
    data = always | preset.model_dump(mode="json", exclude_defaults=True)
    if data.keys() == always.keys():
        # Mere house rules can be shared with someone who has an older release.
        data["format"] = 1
    write_atomically(path, readable_json(data) + "\n")


def saved_presets(game_id: str) -> tuple[list[Preset], list[str]]:
    """Return the player's presets by name, and why any could not be read."""
    found, complaints = _stored(game_id)
    return sorted(found.values(), key=lambda preset: preset.name.casefold()), complaints


def shipped_presets(game_id: str) -> list[Preset]:
    """Return the variants that come with the app. They cannot be replaced or forgotten."""
    return [read_preset(path, game_id) for path in sorted((SHIPPED / game_id).glob("*.json"))]


def all_presets(game_id: str) -> list[Preset]:
    """Return the shipped variants, and then those of the player's presets that can be read."""
    shipped = shipped_presets(game_id)
    return [*shipped, *(each for each in saved_presets(game_id)[0] if each not in shipped)]


def keep_preset(preset: Preset) -> None:
    """Store a preset, in place of any of the player's that has the same name."""
    if preset in (shipped := shipped_presets(preset.game)):
        return
    if preset.name.casefold() in (each.name.casefold() for each in shipped):
        raise FileError(f"“{preset.name}” comes with Empty Chair. Give yours another name.")
    make_folder(folder := _folder(preset.game))
    # A name may hold anything, and a file's name may not.
    fresh = folder / f"{hashlib.sha256(preset.name.encode()).hexdigest()[:16]}.json"
    write_preset(preset, next(iter(_files_of(preset)), fresh))


def forget_preset(preset: Preset) -> None:
    for path in _files_of(preset):
        try:
            path.unlink()
        except OSError as error:
            raise FileError(f"Cannot remove {path}: {error.strerror}.") from error


def find_preset(game_id: str, name_or_file: str) -> Preset:
    published = Preset(game=game_id, name=PUBLISHED)
    presets = [*saved_presets(game_id)[0], *shipped_presets(game_id), published]
    named = [preset for preset in presets if preset.name.casefold() == name_or_file.casefold()]
    if named:
        return next((preset for preset in named if preset.name == name_or_file), named[0])
    if (path := Path(name_or_file)).suffix == ".json" or path.is_file():
        return read_preset(path, game_id)
    known = ", ".join(repr(preset.name) for preset in presets)
    raise FileError(f"There is no preset or file {name_or_file!r}; the presets are {known}.")


def _stored(game_id: str) -> tuple[dict[Path, Preset], list[str]]:
    found, complaints = {}, []
    for path in sorted(_folder(game_id).glob("*.json")):
        try:
            found[path] = read_preset(path, game_id)
        except FileError as error:
            complaints.append(str(error))
    return found, complaints


def _files_of(preset: Preset) -> list[Path]:
    return [path for path, other in _stored(preset.game)[0].items() if other.name == preset.name]


def _folder(game_id: str) -> Path:
    return data_folder() / "presets" / game_id
