"""Entering a move of Indonesia as a player would."""

from pathlib import Path

from engine.core.words import capital
from engine.games.indonesia.terms import deed_mark, research_mark
from engine.storage.records import open_record, read_record
from gui.games.indonesia.marks import company_mark, ship_mark

RECORDS = Path(__file__).parents[3] / "engine" / "games" / "indonesia" / "records"


def record(name):
    return read_record(RECORDS / f"{name}.json")


def before(name, wanted, automa=False):
    """A recorded game just before its first move that is `wanted`, and that move."""
    game = record(name)
    session = open_record(game)
    moves = [session.game.read_move(move) for move in game.moves]
    for move in moves:
        if wanted(move, session.position):
            break
        session.position = session.game.play(session.position, move).position
    else:
        raise AssertionError("the record has no such move")
    if automa:
        session.position = session.game.with_automas(session.position, [move.seat])
    session.advance()
    return session, move


def mirror(player, move):
    made = player.session.moves_made
    match move.do:
        case "city":
            player.click(move.area)
        case "discard":
            player.press("N")
        case "bid":
            player.enter(f"{capital(move.seat)}’s bid", move.amount)
            player.press("Return")
        case "merge" | "raise":
            player.click(*map(company_mark, getattr(move, "companies", ())))
            if player.field("Bid").currentText() != str(move.bid):
                player.enter("Bid", str(move.bid))
            player.press("B")
        case "remove":
            player.click(*move.areas)
        case "grow":
            player.click(*move.cities)
        case "acquire":
            player.click(deed_mark(move.deed), move.area)
        case "research":
            player.click(research_mark(move.beneficiary or move.seat, move.track))
        case "pass":
            player.press("P")
        case "operate":
            _operate(player, move, made)
    assert player.session.moves_made > made, (move, player.panel.refusal.text())


def _operate(player, move, made):
    if company_mark(move.company) in player.lit("legal"):
        player.click(company_mark(move.company))
    if move.ship:
        if _voyages(proposal(player)) != _voyages(move.ship):
            player.press("C")
            for good in move.ship:
                ships = (ship_mark(good.line, sea) for sea in good.via)
                player.click(good.start, *ships, good.to)
        player.press("Space")
    player.click(*move.expand)
    if player.session.moves_made == made:
        player.press("N")


def proposal(player):
    return player.screen.interaction.entry.delivery.sale.shipped


def _voyages(goods):
    return sorted((good.line, good.via, good.to) for good in goods)
