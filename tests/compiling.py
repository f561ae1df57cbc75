"""Compiling each game once for a whole test run. `python -m tests.compiling` does it ahead."""

import threading
from contextlib import ExitStack

from engine.core.compiled_code import one_compiler
from engine.core.preparing import compile_games
from engine.games import game_ids, game_type, package_name
from tests.playing import game_of

_held = threading.local()


def take_turns():
    """Make this process wait while another compiles a game, and then load what that has made."""
    from numba.core.dispatcher import Dispatcher

    compile_or_load = Dispatcher.compile
    games = {package_name(game_id): game_id for game_id in game_ids()}

    def in_turn(dispatcher, signature):
        package = dispatcher.py_func.__module__.removeprefix("engine.games.").partition(".")[0]
        with ExitStack() as stack:
            # The functions that this one calls are compiled within its turn.
            if package in games and not getattr(_held, "turn", False):
                stack.enter_context(one_compiler(games[package]))
                _held.turn = True
                stack.callback(setattr, _held, "turn", False)
            return compile_or_load(dispatcher, signature)

    Dispatcher.compile = in_turn


if __name__ == "__main__":
    for game_id in game_ids():
        if game_type(game_id).has_levels():
            compile_games([game_of(game_id)])
