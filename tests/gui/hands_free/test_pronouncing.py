"""A spoken form for every symbol."""

import re
from random import Random

import pytest

from engine.core.card import Card
from engine.core.table_changes import table_changes
from engine.core.table_tasks import tasks
from engine.games import game_ids
from gui.hands_free import pronouncing
from gui.hands_free.pronouncing import pronounce
from tests.playing import give_input, new_session

LEFT_OVER = re.compile(r"[^\w .,:;?!'-]|_|\b(II|III|IV|Rp)\b|[Qq]uadrant I\b|(?<!\w)-")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Lay the 2×1 window", "Lay the 2 by 1 window."),
        ("Its bid counts ×5.", "Its bid counts times 5."),
        ("Draw 1 from: 2\u00a0×\u00a0red", "Draw 1 from: 2 red."),
        ("3 × 20 − 6 ÷ 2 = 57", "3 times 20 minus 6 divided by 2 equals 57."),
        ("Sell for $12, or $1 (+$2).", "Sell for 12 dollars, or 1 dollar, plus 2 dollars."),
        ("$3–5 or $3–$5", "3 to 5 dollars or 3 to 5 dollars."),
        ("+1 buyer, -1 coin, 25%", "plus 1 buyer, minus 1 coin, 25 percent."),
        ("R&D; Trucks & Sports Cars", "R and D; Trucks and Sports Cars."),
        ("Quadrant I → quadrant IV", "Quadrant 1 to quadrant 4."),
        ("I roll a turn-order bid", "I roll a turn-order bid."),
        ("Niche (3, 4), square A3", "Niche 3, 4, square A-3."),
        ("Tiles 1–7, round 2/9", "Tiles 1 to 7, round 2 of 9."),
        ("Row 6 (design 0)", "Row 6, design 0."),
        ("Bid Rp 25", "Bid 25 rupiah."),
        ("• Green’s “1” spot\n\nWhich one?", "Green's 1 spot. Which one?"),
        ("Café ★", "Café black star."),
        ("", ""),
    ],
)
def test_a_symbol_is_said_as_it_is_meant(text, said):
    assert pronounce(text) == said


def texts_of(session):
    game, position, pending = session.game, session.position, session.pending
    if pending.question:
        yield pending.question.text
    for plan in pending.plans:
        for each in plan.instructions:
            yield from (each.text, each.detail, each.line)
    if pending.plans:
        yield from Card(session).headline() or ()
    prompt = game.prompt(position)
    yield from (prompt.text, prompt.detail)
    for step in session.latest_steps:
        yield step.text
        for event in step.events:
            yield from (event.text, event.detail)


@pytest.mark.parametrize("game_id", game_ids())
def test_no_symbol_is_left_in_a_whole_game(game_id, monkeypatch):
    # A sign that the games use needs words of its own, and not its name in Unicode.
    monkeypatch.setattr(pronouncing.unicodedata, "name", lambda sign, default: sign)
    session, random = new_session(game_id, own_dice=True), Random(1)
    texts = {*session.game.checklist(session.position_at(0))}
    while not session.is_over:
        texts.update(texts_of(session))
        give_input(session, random)
    start, end = map(session.game.inventory, (session.position_at(0), session.position))
    texts.update(task.text for task in tasks(table_changes(end, start)))
    assert len(texts) > 30
    assert [said for said in map(pronounce, texts) if LEFT_OVER.search(said)] == []
