"""A legal move for any seat, with no thought behind it."""

from random import Random

from engine.core.chance import FACES
from engine.games.harbor import facts, moves
from engine.games.harbor.components import Die
from engine.games.harbor.position import HarborPosition
from engine.games.harbor.rules import guided, options
from engine.games.harbor.rules.draft import empty_slots
from engine.games.harbor.sheet import Sheet
from engine.games.harbor.terms import COLOURS, TRACKS

_TAKES_A_CARD = 0.5
# The app cannot play a human's side, so this score is no measure of the automa.
_SCORES = (20, 80)


def stand_in(sheet: Sheet, position: HarborPosition, seat: str, random: Random) -> moves.HarborMove:
    if position.is_guided and position.step != "setup":
        return _guided(sheet, position, seat, random)
    match position.step:
        case "setup":
            return moves.SetUp(seat=seat)
        case "roll":
            colours = [colour for colour in COLOURS if colour in sheet.colours]
            dice = [
                Die(colour=c, face=random.randint(1, FACES))
                for c in colours
                for _ in position.seats
            ]
            return moves.Roll(seat=seat, dice=(*dice,), anchor=position.anchor)
        case "draft":
            slots = [(t, s) for t in sheet.tiles for s in empty_slots(position, t, sheet.slots(t))]
            tile, slot = random.choice(slots) if slots else (None, None)
            return moves.Draft(seat=seat, die=random.choice(position.pool), tile=tile, slot=slot)
        case "advance":
            track = next((t for t in TRACKS if sheet.colours[t - 1] == position.due), TRACKS[0])
            return moves.Advance(seat=seat, track=track, space=position.marker(track))
        case "icon":
            return moves.Skip(seat=seat)
        case "actions":
            cards = [card for _, display in sorted(position.displays.items()) for card in display]
            if cards and random.random() < _TAKES_A_CARD:
                return moves.Take(seat=seat, card=random.choice(cards))
            return options.end_of_actions(sheet, position)
        case "sailing":
            return moves.Sail(seat=seat, dock=position.waiting_docks()[0])
        case "voyage" | "upkeep":
            last = position.round >= (sheet.number(facts.ROUNDS) or 1)
            return moves.EndRound(seat=seat, last=last)
        case _:
            points = random.randint(*_SCORES) if seat in position.humans else 0
            return moves.Score(seat=seat, points=points)


def _guided(sheet: Sheet, position: HarborPosition, seat: str, random: Random) -> moves.HarborMove:
    if seat == position.automa:
        return moves.Guide(seat=seat)
    if guided.awaits_tally(position):
        return moves.Tally(seat=seat, prestige=random.randint(*_SCORES))
    if position.phase == "scoring":
        return moves.Score(seat=seat, points=random.randint(*_SCORES))
    if position.phase == "actions" and options.has_voyage(sheet, position):
        return moves.Dispatch(seat=seat)
    return moves.EndRound(seat=seat, last=options.is_last_round(sheet, position) is not False)
