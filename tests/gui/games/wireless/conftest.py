from tests.gui.editor.conftest import drafter

__all__ = ["drafter"]
