"""Making a move of Horseless Carriage as a player does."""

from engine.core.session import Session
from engine.core.words import capital
from engine.games.horseless_carriage.rules.build import access
from engine.games.horseless_carriage.rules.cards import playable_cards
from engine.games.horseless_carriage.terms import (
    DIMENSIONS,
    dealership_mark,
    quadrant_mark,
    slot_mark,
)
from gui.games.horseless_carriage.layout import pin_mark, place_mark
from tests.engine.games.horseless_carriage.tables import GAME


def seated(player, position, game=GAME, own_dice=False):
    session = Session(game, position, 1, own_dice)
    session.advance()
    return player.sit_down(session)


def last_move(player):
    return next(step for step in reversed(player.session.steps) if step.move)


def pick_card(player, card):
    position = player.session.position
    hand = [c.id for c in playable_cards(player.session.game.box, position, position.turn)]
    player.press("123456789ABCDEGHI"[hand.index(card)])


def mirror(player, move):
    session = player.session
    position, cursor = session.position, session.cursor
    match move.do:
        case "research":
            player.click(*(place_mark(*m, position.step(*m)) for m in move.markers))
        case "focus":
            player.click(slot_mark(move.slot))
        case "pass":
            player.press("P")
        case "build":
            _build(player, position, move)
        case "sell":
            player.click(dealership_mark(move.seat, move.dealership), move.niche)
            if session.cursor == cursor:
                player.click(pin_mark(move.window))
        case "card":
            if move.card:
                pick_card(player, move.card)
            player.click(quadrant_mark(move.quadrant))
        case "reveal":
            pick_card(player, move.card)
            player.press("Space")
    assert session.cursor > cursor, player.panel.refusal.text()
    made = next(step.move for step in session.steps[cursor:] if step.move)
    assert session.game.read_move(made) == move


def _build(player, position, move):
    def draft():
        return player.screen.interaction.shown.factory(move.seat)

    wanted = move.factory
    for mainline in wanted.mainlines[len(draft().mainlines) :]:
        player.press(mainline.type[0].upper())
    for index, mainline in enumerate(wanted.mainlines):
        player.push(str(index + 1))
        for d in DIMENSIONS:
            if mainline.spec(d) != draft().mainlines[index].spec(d):
                name = f"{capital(d)} (access {access(position, move.seat, d)})"
                player.enter(name, mainline.spec(d))
        for name in player.session.game.box.sheet.dealerships[move.seat]:
            now, then = draft().dealership(name), wanted.dealership(name)
            if bool(now and index in now.mainlines) != bool(then and index in then.mainlines):
                player.push(f"Touches {name}")
    for dealership in wanted.dealerships:
        player.enter(f"Marketing at {dealership.name}", dealership.marketing)
    player.enter("Research departments", wanted.research)
    player.enter("Planning departments", wanted.planning)
    player.press("Space")
