"""House rules that came after a release, and what the games saved before them were played with."""

from dataclasses import dataclass

from pydantic import JsonValue

from engine.core.settings import Settings


@dataclass(frozen=True)
class AddedIn:
    """Annotates a setting whose default is not how earlier games were played."""

    format: int
    """The first format of saves that holds the setting."""
    before: JsonValue


def settings_before(settings_type: type[Settings], written_in: int) -> dict[str, JsonValue]:
    """Return the value of each such setting that a save of this format cannot hold."""
    return {
        name: added.before
        for name, field in settings_type.model_fields.items()
        for added in field.metadata
        if isinstance(added, AddedIn) and written_in < added.format
    }
