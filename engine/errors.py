"""Refusals. Each carries a message that is fit to show to the player."""


class EmptyChairError(Exception):
    """Input that the app refuses; nothing has changed."""


class MalformedError(EmptyChairError):
    """A move, an answer or a setting that cannot be understood."""


class IllegalMoveError(EmptyChairError):
    """A well-formed move that breaks the rule named in the message."""


class NoWayLeftError(IllegalMoveError):
    """A decision for which a variant's clauses leave no option."""


class FileError(EmptyChairError):
    """A file that cannot be read or written."""


class IsMapError(FileError):
    """A file of real geography, where one of the app's own was expected."""


class EditError(EmptyChairError):
    """A change to a board that cannot be made."""


def cause_of(error: Exception) -> str:
    """Return the system's words for a failure, without its number and path."""
    return getattr(error, "strerror", None) or str(error)
