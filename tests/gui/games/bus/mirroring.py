"""Making a move of Bus as a player does."""

from engine.games.bus.instructions import end_choice
from engine.games.bus.terms import BUILDINGS, action_mark


def mirror(player, move):
    city, made = player.session.game.city, player.session.moves_made
    match move.do:
        case "build":
            player.press(str(BUILDINGS.index(move.type) + 1))
            player.click(move.spot)
        case "line":
            player.click(city.exits[move.start][move.to])
            if player.session.moves_made == made:
                player.push(end_choice(city, move))
        case "choose":
            player.click(action_mark(move.action))
        case "passenger":
            player.click(move.station)
        case "ride":
            player.click(move.start, move.to)
        case _:
            player.press({"pass": "P", "advance-time": "R", "stop-time": "S"}[move.do])
    assert player.session.moves_made > made, player.panel.refusal.text()
