"""Prompts, instructions and history lines."""

from engine.core.speech import Instruction, Piece, Prompt
from engine.core.words import capital, count, listed, with_article
from engine.games.wireless import facts, moves, terms
from engine.games.wireless.automa.bonuses import which_tycoon
from engine.games.wireless.position import DiscardDue, GainDue, WirelessPosition
from engine.games.wireless.rules import actions, referee
from engine.games.wireless.sheet import Sheet


def stage(position: WirelessPosition) -> str:
    if position.phase != "play":
        return {"setup": "Setup", "scoring": "Scoring", "over": "Game over"}[position.phase]
    if position.turns_left is None:
        return f"Round {position.round}"
    return f"Round {position.round}, {count(position.turns_left, 'turn')} left"


def prompt(position: WirelessPosition) -> Prompt:
    if position.phase == "over":
        return Prompt(text="The game is over")
    if position.phase == "scoring":
        detail = "Score the automa by your rulebook, leaving out its Ready area."
        return Prompt(text="Enter the points", detail=detail)
    if due := position.next_due:
        return Prompt(text=capital(referee.task(due)))
    if position.turn == position.automa:
        return Prompt(text=f"Play an Action tile of stack {position.group}")
    match position.turns_left:
        case None:
            return Prompt(text="Take your turn", detail="Play one action on the table, as usual.")
        case 1:
            return Prompt(text="Take your last turn", detail="Then comes the scoring.")
        case 2:
            return Prompt(text="Take your last turn", detail="The automa then has one more.")
    return Prompt(text="Finish your turn", detail="The end is declared: one more round follows.")


def instruction(sheet: Sheet, position: WirelessPosition, move: moves.WirelessMove) -> Instruction:
    match move:
        case moves.Install():
            return _install(position, move)
        case moves.Reward():
            return Instruction(
                text=f"Ready {count(move.signals, 'Signal')}"
                if move.signals
                else f"Track {move.track} has no Signal left",
                detail=f"From Progress track {move.track} to its Ready area." * bool(move.signals),
                marks=(terms.track_mark(move.track), terms.READY_MARK),
            )
        case moves.Send():
            return _send(sheet, position, move)
        case moves.Discard():
            tile = _used_tile(position)
            link = f"Move its Permanent Links marker to space {position.link + 1}; no bonus."
            return Instruction(
                text=f"Discard tile {tile}" + " and advance its link" * move.link,
                detail=f"The station stays. {link * move.link}".strip(),
                marks=(terms.location_mark(tile), *[terms.LINKS_MARK] * move.link),
            )
        case moves.Fund():
            return Instruction(
                text="Funding: move its top Credit token",
                detail="From its board to the highest free space of the Credit area.",
                piece=Piece(kind="credit", colour=move.seat),
                source=terms.CREDITS_MARK,
                target=terms.CREDIT_AREA_MARK,
            )
        case moves.Idle():
            why = actions.obstacle(sheet, position, move.action)
            detail = f"{capital(why)}." if why else ""
            return Instruction(text=f"{move.action.title()}: no effect", detail=detail)
        case moves.Gain():
            return _gain(sheet, position, move)
        case moves.Forgo():
            return Instruction(text=f"It takes no {move.bonus.title()}")
    return Instruction(text=narration(position, move))


def narration(position: WirelessPosition, move: moves.WirelessMove) -> str:
    match move:
        case moves.Install():
            deed = f"installs {_station(move.location)} on Location {move.location}"
        case moves.Reward():
            deed = f"readies {count(move.signals, 'Signal')} from Progress track {move.track}"
        case moves.Send():
            verb = "modulates" if terms.side_of(move.location) == "modulated" else "transmits"
            signals = count(actions.signals_to_send(position), "Signal")
            deed = f"{verb} {signals} from Location {move.location}"
        case moves.Discard():
            link = f" and reaches Permanent Links space {position.link + 1}" * move.link
            deed = f"discards Installation tile {_used_tile(position)}{link}"
        case moves.Fund():
            deed = "moves a Credit token for Funding"
        case moves.Idle():
            deed = f"reveals {move.action.title()}, with no effect"
        case moves.Gain():
            column = f" in column {move.column}" if move.column else ""
            deed = f"gains a {move.bonus.title()}{column}{', and a Patent' * move.patent}"
        case moves.Forgo():
            deed = f"takes no {move.bonus.title()}"
        case moves.Mark():
            deed = f"has {'a' if move.occupied else 'no'} piece on Location {move.location}"
        case moves.EndTurn():
            deed = "takes a turn"
        case moves.DeclareEnd():
            deed = "declares the end" + ", triggered by the automa" * (move.by == "automa")
        case moves.Score():
            deed = f"scores {move.player} to the automa’s {sum(move.automa.values())}"
    return f"{capital(move.seat)} {deed}"


def _station(location: int) -> str:
    return with_article(f"{terms.side_of(location).title()} station")


def _used_tile(position: WirelessPosition) -> int:
    due = position.next_due
    assert isinstance(due, DiscardDue)
    return due.location


def _install(position: WirelessPosition, move: moves.Install) -> Instruction:
    is_starting = bool(position.due)
    which = "from below its board" if is_starting else "that is lowest on its board"
    side = terms.side_of(move.location)
    return Instruction(
        text=f"{'Starting station' if is_starting else 'Installation'} on Location {move.location}",
        detail=f"Put Installation tile {move.location} there, with the {side.title()} station "
        f"{which}.",
        piece=Piece(kind=side, colour=move.seat),
        source="" if is_starting else terms.STATIONS_MARK,
        target=terms.location_mark(move.location),
    )


def _send(sheet: Sheet, position: WirelessPosition, move: moves.Send) -> Instruction:
    location, signals = move.location, actions.signals_to_send(position)
    text = f"{terms.sending_action(location).title()} from Location {location}"
    marks = (terms.location_mark(location),)
    if not signals:
        return Instruction(text=text, detail="It has no Signal ready to send.", marks=marks)
    names = [sheet.target_name(location, reach) for reach in range(signals)]
    places = listed(name.removesuffix(f" of tile {location}’s arrow") for name in names)
    return Instruction(
        text=text,
        detail=f"Send {count(signals, 'Signal')} from its Ready area along the tile’s arrow, to "
        f"{places}.",
        piece=Piece(kind="signal", colour=move.seat),
        source=terms.READY_MARK,
        target=terms.arrow_mark(location),
        marks=marks,
    )


def _gain(sheet: Sheet, position: WirelessPosition, move: moves.Gain) -> Instruction:
    if move.bonus == "flag":
        detail = f"The Flag goes on space {position.flags + 1} of its Nations column."
        return Instruction(text="Give it a Flag", detail=detail, marks=(terms.NATIONS_MARK,))
    if move.column is None:
        return Instruction(
            text="Give it the Contract",
            detail="The Location’s Contract goes, completed side up, on space "
            f"{position.contracts + 1} of its Contracts column. It pays no immediate bonus.",
            marks=(terms.CONTRACTS_MARK,),
        )
    due = position.next_due
    starting = "Starting " * (isinstance(due, GainDue) and due.origin == "starting group")
    details = []
    if move.level:
        tycoon = which_tycoon(move.level, sheet.number(facts.LEVELS))
        details.append(f"Take {tycoon}, slide the other into its place and turn up a new one.")
    if move.patent:
        details.append("It reaches an Action Box: put a Patent on that box.")
    return Instruction(
        text=f"Put the {starting}{move.bonus.title()} in column {move.column}"
        + ", with a Patent" * move.patent,
        detail=" ".join(details),
        piece=Piece(kind=move.bonus),
        source=terms.DISPLAY_MARK if move.level else "",
        target=terms.column_mark(move.column),
    )
