"""The fields and defaults of everything that a saved game or a preset holds."""

import json

from pydantic import TypeAdapter

from engine.core.diary import Diary
from engine.core.history import Step
from engine.games import game_ids, game_type
from engine.geometry.board import Board
from engine.storage.presets import Preset


def stored_shapes():
    """For each stored model, the path of every field with its default."""
    models = {"step": Step, "board": Board, "diary": Diary, "preset": Preset}
    for game in map(game_type, game_ids()):
        models |= {f"{game.id} position": game.position_type, f"{game.id} move": game.move_type}
    schemas = {name: TypeAdapter(model).json_schema() for name, model in models.items()}
    return {name: sorted({*_fields(s, s.get("$defs", {}), "")}) for name, s in schemas.items()}


def _fields(schema, definitions, path, within=()):
    if not isinstance(schema, dict) or schema.get("$ref") in within:
        return
    if reference := schema.get("$ref"):
        definition = definitions[reference.rpartition("/")[2]]
        yield from _fields(definition, definitions, path, (*within, reference))
    for name, field in schema.get("properties", {}).items():
        default = f" = {json.dumps(field['default'])}" if "default" in field else ""
        yield f"{path}{name}{default}"
        yield from _fields(field, definitions, f"{path}{name}.", within)
    members = [schema.get("items"), schema.get("additionalProperties")]
    for member in (*members, *schema.get("anyOf", ()), *schema.get("oneOf", ())):
        yield from _fields(member, definitions, path, within)
