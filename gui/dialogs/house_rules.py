"""Controls for a game's settings, built from its model."""

from functools import partial
from typing import Any

from engine.core.position import Settings
from engine.core.words import capital
from gui.table.controls import Control, Number, Pick, Text, Toggle


def house_rule_controls(model: type[Settings], values: dict[str, Any]) -> list[Control]:
    """The controls write into `values`, which holds only what the player has set."""
    controls: list[Control] = []
    for name, field in model.model_json_schema()["properties"].items():
        title, tip = field["title"], field.get("description", "")
        value, store = values.get(name, field["default"]), partial(values.__setitem__, name)
        if "enum" in field:
            options = [(option, capital(str(option))) for option in field["enum"]]
            controls.append(Pick(title, value, store, options, tip))
        elif field["type"] == "boolean":
            controls.append(Toggle(title, value, store, tip))
        elif field["type"] == "integer":
            low, high = field.get("minimum", 0), field.get("maximum", 999)
            controls.append(Number(title, value, store, low, high, tip=tip))
        else:
            controls.append(Text(title, value, store, tip))
    return controls
