"""A player whose box happens to hold the practice set starts from the empty sheet."""

from itertools import cycle
from random import Random

from PySide6.QtWidgets import QLabel

from engine.games.harbor.rules.draft import empty_slots
from engine.games.harbor.terms import DISTRICT_MARK, mark
from tests.playing import game_of, state_of


def box():
    return game_of("harbor").board.facts | {"rounds": "3"}


def answer(player, random, asked):
    question = player.session.pending.question
    assert player.panel.headline.text() == question.text
    for part in question.parts or [question]:
        if part.bounds and part.bounds[1] > 20:
            player.enter("Number", 3)
            player.press("Return")
        elif part.bounds:
            player.push("0")
        elif part.kind == "fact":
            asked.append(part.key)
            give(player, next(c for c in part.choices if c.value == box()[part.key]))
        else:
            give(player, random.choice(part.choices))


def give(player, choice):
    if choice.mark.startswith("tile"):
        player.click(choice.mark)
    else:
        player.push(choice.name)


def draft(player, random):
    position = player.session.position
    tile = random.randint(1, int(box()["tiles"]))
    slots = int(box()[f"tile.{tile}.slots"])
    player.click(mark("die", random.randint(1, len(position.pool))))
    if not player.session.game.sheet(position).slots(tile):
        player.click(mark("tile", tile))
        player.push(str(slots))
    empty = empty_slots(position, tile, range(1, slots + 1))
    player.click(mark("slot", tile, random.choice(empty)) if empty else DISTRICT_MARK)


def play_until(player, done, random, asked):
    ways = cycle(["drag", "ghost", "space"])
    while not done(session := player.session):
        cursor, instruction = session.cursor, session.instruction
        if session.pending.question:
            answer(player, random, asked)
        elif instruction:
            player.carry_out(instruction, next(ways))
        elif session.position.phase == "actions":
            player.press("Space")
        elif session.position.phase == "draft":
            draft(player, random)
        else:
            player.enter("Your final score", 90)
            player.press("Return")
        assert session.cursor > cursor, (instruction, player.panel.refusal.text())


def start(player):
    player.press("Ctrl+N")
    player.enter("Game", "Harbor")
    player.push("Learn my box during the game")
    player.push("Start")
    player.push("The table is ready")


def test_from_an_empty_sheet_to_the_end_and_then_a_second_game(launch, monkeypatch):
    monkeypatch.setattr("engine.core.session.new_seed", lambda: 4)
    random, first, second = Random(4), [], []
    player = launch()
    start(player)
    assert player.session.game.board.facts == {}
    play_until(player, lambda s: s.position.round == 2 and s.pending.answers, random, first)
    state = state_of(player.session)
    player.press("Ctrl+Q")
    player = launch()
    player.push("Continue")
    assert state_of(player.session) == state
    play_until(player, lambda s: s.is_over, random, first)
    assert "overruled" not in {step.origin for step in player.session.steps}
    shown = {label.text() for label in player.screen.scores.findChildren(QLabel)}
    assert {"White wins", "90", "Governor", "Smuggler’s tokens"} <= shown

    learnt = player.session.position.facts
    start(player)
    assert player.session.game.board.facts == learnt
    play_until(player, lambda s: s.is_over, random, second)
    assert not set(second) & set(learnt)
    assert len(second) < len(first)
