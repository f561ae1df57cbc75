"""The base of every stored value."""

from typing import Any, Self

from pydantic import BaseModel, ConfigDict

_set = object.__setattr__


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
        """Return a copy with some fields replaced. For speed, the new values are not validated."""
        fields = self.__dict__ | changes
        if len(fields) > len(self.__dict__):
            stranger = min(fields.keys() - self.__dict__.keys())
            raise TypeError(f"{type(self).__name__} has no field {stranger!r}")
        # What `model_copy` does, in a third of the time; every rule goes through here.
        copy, private = object.__new__(type(self)), self.__pydantic_private__
        _set(copy, "__dict__", fields)
        _set(copy, "__pydantic_fields_set__", self.__pydantic_fields_set__.union(changes))
        _set(copy, "__pydantic_extra__", self.__pydantic_extra__)
        _set(copy, "__pydantic_private__", private and dict(private))
        return copy
