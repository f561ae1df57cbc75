from itertools import cycle
from random import Random

from PySide6.QtWidgets import QLabel

from engine.storage.boards import shipped_board
from tests.playing import state_of

# The practice set plays the part of the player's box.
BOX = shipped_board("wireless", "wireless-practice").facts


def new_game(player, way="Real board"):
    player.press("Ctrl+N")
    player.enter("Game", "Wireless")
    if way:
        player.enter("Way to play", way)
    player.push("Start")
    player.push("The table is ready")


def play(player, done, asked):
    ways, random = cycle(["drag", "ghost", "space"]), Random(1)
    while not done(player.session.position):
        session = player.session
        cursor, question, instruction = (
            session.cursor,
            session.pending.question,
            session.instruction,
        )
        if question:
            for part in question.parts or [question]:
                names = {choice.value: choice.name for choice in part.choices}
                value = BOX[part.key] if part.kind == "fact" else random.choice([*names])
                asked += [part.key] * (part.kind == "fact")
                player.push(names.get(value, value))
        elif instruction:
            player.carry_out(instruction, next(ways))
        else:
            player.press("Space")
        assert session.cursor > cursor


def test_from_an_empty_sheet_to_the_end_and_a_second_game_asks_nothing_twice(launch, monkeypatch):
    seeds, first, second = iter([4, 5]), [], []
    monkeypatch.setattr("engine.core.session.new_seed", lambda: next(seeds))
    player = launch()
    new_game(player)
    assert player.session.game.board.facts == {}
    play(player, lambda position: position.round == 9 and position.due, first)
    state, headline = state_of(player.session), player.panel.headline.text()
    player.press("Ctrl+Q")

    player = launch()
    player.push("Continue")
    assert (state_of(player.session), player.panel.headline.text()) == (state, headline)
    play(player, lambda position: position.round == 22 and position.turn == "red", first)
    player.push("The end is triggered")
    play(player, lambda position: position.phase == "scoring", first)
    assert player.session.position.round == 23
    player.enter("Your final score", 41)
    player.enter("Objectives A, B and C", 25)
    player.enter("9 stations on the map", 15)
    player.push("Finish the game")
    assert {"Red wins", "41", "40"} < {x.text() for x in player.screen.scores.findChildren(QLabel)}
    assert "overruled" not in {step.origin for step in player.session.steps}
    assert len(first) == len(set(first))

    new_game(player)
    play(player, lambda position: position.round == 22, second)
    assert not set(first) & set(second)
    assert len(second) < len(first) / 2


def test_an_empty_sheet_plays_at_once_as_a_guide_with_one_form_and_one_card_a_turn(launch):
    player, asked = launch(), []
    new_game(player, way=None)
    play(player, lambda position: position.phase == "play", asked)
    assert asked == ["lowest-station", "installation-bonus"]
    for number in range(1, 23):
        assert (player.session.position.round, player.session.pending.question) == (number, None)
        player.push("I have played")
    assert len(player.session.position.stations) == 9
