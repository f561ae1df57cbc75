"""The house rules that every game extends."""

from collections.abc import Mapping
from typing import Any, ClassVar, Self

from pydantic import (
    Field,
    SerializationInfo,
    SerializerFunctionWrapHandler,
    model_serializer,
    model_validator,
)
from pydantic.fields import FieldInfo
from pydantic.json_schema import SkipJsonSchema

from engine.core.levels import Level
from engine.core.position import Position
from engine.core.variant import NO_CHANGE, Change, Variant
from engine.value import Value


class Settings(Value):
    """A game's house rules and its automa's constants. The defaults are the published game.

    The new-game dialog is built from each field's title, description and bounds.
    """

    table_wide: ClassVar[frozenset[str]] = frozenset()
    """The house rules that hold for the whole table. A seat's own variant sets all the others."""
    umbrellas: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    """Released house rules that served several clauses. Each sets its parts, and nothing reads it.

    An umbrella and its parts have the same default.
    """

    variant: SkipJsonSchema[Variant | None] = None
    """The changed clauses. The variant's numbers are among the other fields."""

    @classmethod
    def house_rules(cls) -> dict[str, FieldInfo]:
        return {key: field for key, field in cls.model_fields.items() if key != "variant"}

    def change(self, clause_id: str) -> Change:
        return self.variant.changes.get(clause_id, NO_CHANGE) if self.variant else NO_CHANGE

    def under(self, variant: Variant) -> Self:
        """Return the rules of a seat that has its own variant."""
        kept = {key: getattr(self, key) for key in self.table_wide}
        own = {**variant.settings, **kept, "variant": variant.but(settings={})}
        return self.model_validate(own)

    def of_seat(self, position: Position, colour: str) -> Self:
        """Return the house rules and the variant that an automa's seat follows."""
        variant = next((seat.variant for seat in position.seats if seat.colour == colour), None)
        return self.under(variant) if variant else self

    def as_variant(self) -> Variant:
        """Return all that differs from the published game."""
        changed = self.model_dump(mode="json", exclude_defaults=True, exclude={"variant"})
        return (self.variant or Variant()).but(settings=changed)

    @model_validator(mode="before")
    @classmethod
    def _spread_umbrellas(cls, data: Any) -> Any:
        for umbrella, parts in cls.umbrellas.items():
            if isinstance(data, Mapping) and umbrella in data:
                data = dict.fromkeys(parts, data[umbrella]) | {**data}
                if any(data[part] != data[umbrella] for part in parts):
                    del data[umbrella]
        return data

    @model_serializer(mode="wrap")
    def _fold_umbrellas(self, dump: SerializerFunctionWrapHandler, info: SerializationInfo) -> Any:
        data = dump(self)
        # Parts that were stored beside their umbrella would outvote a later change to it.
        for umbrella in self.umbrellas.keys() & data.keys() if info.exclude_defaults else ():
            data = {key: data[key] for key in data if key not in self.umbrellas[umbrella]}
        return data


class LevelSettings(Settings):
    """The house rules of a game that has opponents above its published automa."""

    table_wide = frozenset({"opponent"})

    opponent: Level = Field(
        default="published",
        title="Opponents’ level",
        description="How well the automas play, unless a seat has a level of its own.",
    )
