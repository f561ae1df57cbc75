"""Prints a game's playthrough after rewording every sentence in the engine's source."""

import ast
import re
import sys
from importlib.machinery import SourceFileLoader
from pathlib import Path

ENGINE = Path(__file__).parents[2] / "engine"
_WORD_OR_BLANK = re.compile(r"\{[^{}]*\}|[A-Za-z]+")
_LONGER_IDS = {"no such space"}
"""Values that boards have stored since format 1."""


def _reworded(text):
    """Every word backwards, and a digit at the end. Blanks stay."""
    return _WORD_OR_BLANK.sub(lambda m: m[0] if "{" in m[0] else m[0][::-1], text) + " 7"


class _Reworder(ast.NodeTransformer):
    def visit_Constant(self, node):
        text = node.value
        if text in _LONGER_IDS:
            return node
        # An id is in lower case, and has two words at most.
        if isinstance(text, str) and re.match(r"[A-Z][a-z]+( |$)|.*\b[a-z]+ [a-z]+ [a-z]+", text):
            node.value = _reworded(text)
        return node

    def visit_Call(self, node):
        """The name of a type is no sentence, and nor is a list of words that is split."""
        name = getattr(node.func, "id", None) or getattr(node.func, "attr", "")
        return node if name in ("TypeVar", "NewType", "split") else self.generic_visit(node)

    def visit_AnnAssign(self, node):
        node.value = node.value and self.visit(node.value)
        return node

    def visit_arg(self, node):
        return node

    def visit_FunctionDef(self, node):
        node.body = [*map(self.visit, node.body)]
        return node


def _get_code(loader, name, original=SourceFileLoader.get_code):
    path = Path(loader.path)
    if path.is_relative_to(ENGINE / "games") or path.is_relative_to(ENGINE / "core"):
        return compile(_Reworder().visit(ast.parse(path.read_bytes())), path, "exec")
    return original(loader, name)


if __name__ == "__main__":
    SourceFileLoader.get_code = _get_code
    from tests.playing import game_of
    from tests.playthroughs import playthrough

    game = game_of(sys.argv[1])
    assert game.rule_sheet.credit.endswith(" 7"), "nothing was reworded"
    sys.stdout.buffer.write(playthrough(game.id).encode())
