"""Which part of the rule sheet applies."""

from engine.errors import IllegalMoveError
from engine.games.harbor.automa import draft, icons, rounds, tracks, voyage
from engine.games.harbor.automa.turn import Turn
from engine.games.harbor.moves import HarborMove


def decide(turn: Turn) -> HarborMove:
    match turn.position.step:
        case "setup":
            return rounds.set_up(turn)
        case "roll":
            return rounds.roll(turn)
        case "draft":
            return draft.draft(turn)
        case "advance":
            return tracks.advance(turn)
        case "icon":
            return icons.resolve(turn)
        case "voyage":
            return voyage.dispatch(turn) or rounds.end_round(turn)
        case "sailing":
            return voyage.sail(turn)
        case "upkeep":
            return rounds.end_round(turn)
        case "scoring":
            return rounds.count_bonuses(turn)
        case _:
            raise IllegalMoveError("The automa takes no turn now.")
