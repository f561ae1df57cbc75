"""`hint` and `review`. Each returns its exit status."""

import json
from argparse import Namespace
from collections.abc import Iterator

from engine.coach import hinting, reviewing
from engine.coach.findings import Advice, Review, Verdict
from engine.coach.keeping import kept_review
from engine.coach.wording import percent
from engine.errors import IllegalMoveError
from engine.games.stories import story_of
from engine.storage.saves import read_save


def hint(arguments: Namespace) -> int:
    found = hinting.hint(read_save(arguments.save))
    if not found.options:
        raise IllegalMoveError(found.note)
    if arguments.json:
        best, *others = map(_option, found.options)
        print(json.dumps({"seat": found.seat, **best, "alternatives": others, "note": found.note}))
        return 0
    for option in found.options:
        print(f"{percent(option.win_chance):>8}  {option.name}\n{'':10}{option.purpose}")
    if found.note:
        print(found.note)
    return 0


def review(arguments: Namespace) -> int:
    session = read_save(arguments.save)
    seat = reviewing.reviewed_seat(session, arguments.seat)
    made = reviewing.review(session, seat, kept_review(session, seat))
    story = story_of(session, seat)
    if arguments.json:
        print(json.dumps({**_as_json(made), "story": story.as_json()["chapters"]}))
    else:
        print(*_as_text(made), "", story.as_text(), sep="\n")
    return 0


def _option(option: Advice) -> dict[str, object]:
    return {
        "move": option.move,
        "name": option.name,
        "win_chance": option.win_chance,
        "lead": option.lead,
        "reasons": [option.purpose],
    }


def _as_json(made: Review) -> dict[str, object]:
    moves = [
        {
            "number": verdict.number,
            "played": verdict.played.move,
            "better": verdict.better and verdict.better.move,
            "loss": verdict.loss,
            "win_chance": verdict.played.win_chance,
            "text": verdict.text,
        }
        for verdict in made.verdicts
    ]
    return {
        "seat": made.seat,
        "moves": moves,
        "mistakes": [verdict.number for verdict in made.mistakes],
        "finds": [verdict.number for verdict in made.finds],
        "account": made.account.model_dump(),
        "summary": made.summary,
    }


def _as_text(made: Review) -> Iterator[str]:
    yield from made.summary
    for title, verdicts in (("Costliest decisions", made.mistakes), ("Best finds", made.finds)):
        if verdicts:
            yield f"\n{title}"
        for verdict in verdicts:
            yield from _verdict_lines(verdict)
    if made.swings:
        yield "\nLuck"
    yield from (f"  {swing.stage}: {swing.text}" for swing in made.swings)


def _verdict_lines(verdict: Verdict) -> Iterator[str]:
    yield f"  {verdict.stage}, move {verdict.number}: {verdict.text}"
    moves = {"Played": verdict.played, "Better": verdict.better, "Obvious": verdict.usual}
    for label, move in moves.items():
        if move:
            yield f"    {label + ':':9}{move.name}\n{'':13}{move.purpose}"
