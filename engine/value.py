"""The base of every stored value."""

from typing import Any, Self

from pydantic import BaseModel, ConfigDict


class Value(BaseModel):
    """An immutable value. Its dictionaries are replaced, never changed in place."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        allow_inf_nan=False,
        validate_by_name=True,
        serialize_by_alias=True,
        defer_build=True,
    )

    def but(self, **changes: Any) -> Self:
        """A copy with some fields replaced. For speed, the new values are not validated."""
        return self.model_copy(update=changes)
