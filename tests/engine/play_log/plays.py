"""Made-up plays, and real games to store."""

from contextlib import closing
from dataclasses import replace
from itertools import count

from engine.core.diary import Diary
from engine.core.play import Play, PlaySeat
from engine.core.session import new_id
from engine.games import game_type
from engine.storage.autosave import Autosave
from engine.storage.catalogue import PLAY, connect, set_only_row
from tests.playing import whole_game

_DAYS = count(1_790_000_000, 86_400)


def play(is_win=True, level="casual", seats=3, game="bus", difficulty="", score=10, **diary):
    """A finished game, a day after the one made before it."""
    you = PlaySeat(colour="red", score=score, is_winner=is_win, is_starter=True)
    best = score - 2 if is_win else score + 3
    automas = [
        PlaySeat(
            colour=colour,
            levels=(level,),
            difficulty=difficulty,
            score=best - place,
            is_winner=not (is_win or place),
        )
        for place, colour in enumerate(["green", "blue", "yellow", "purple"][: seats - 1])
    ]
    return Play(
        id=new_id(),
        saved_at=next(_DAYS),
        title=game_type(game).title,
        game=game,
        board="Town",
        is_over=True,
        seats=sorted([you, *automas], key=lambda seat: -seat.score),
        diary=Diary.begun().but(**diary),
    )


def finished(game_id="bus"):
    """A real game, which the test may change."""
    session, _ = whole_game(game_id, seed=11)
    return replace(session, steps=[*session.steps], abandoned=[], id=new_id())


def stored(session):
    with closing(Autosave(session)) as autosave:
        autosave.sync()
    return session


def logged(*plays):
    """Store summaries without their games, which listing them must not need."""
    with closing(connect()) as store, store:
        for each in plays:
            row = each.id, each.title, each.saved_at
            store.execute("INSERT INTO games VALUES (?, ?, '', 'red', 1, ?, '{}')", row)
            store.execute("INSERT INTO fixed_parts VALUES (?, '{}')", row[:1])
            set_only_row(store, each.id, PLAY, each.model_dump(mode="json"))
