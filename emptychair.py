"""Empty Chair for scripts. These names stay the same in every later release."""

from engine.errors import EmptyChairError
from engine.scripting import ScriptedGame

__all__ = ["EmptyChairError", "ScriptedGame"]
