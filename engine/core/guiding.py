"""What New game must know of a game that may only say its automa's rules."""

from abc import ABC, abstractmethod
from typing import ClassVar


class Guiding(ABC):
    """On too thin a sheet, such a game neither rolls nor draws."""

    unused_by_guide: ClassVar[tuple[str, ...]] = ()
    """The usual choices that then make no difference."""

    @abstractmethod
    def guide_notice(self) -> str:
        """Return what is left to the player, if a new game would only be guided."""
