"""What to do to the real components for each of the automa's moves."""

from engine.core.speech import Instruction, Piece
from engine.core.words import capital, count, listed, with_article
from engine.games.wireless import facts, guidance, in_the_box, moves, terms
from engine.games.wireless.position import GainDue, WirelessPosition
from engine.games.wireless.rules import actions
from engine.games.wireless.sheet import Sheet
from engine.games.wireless.wording import narration, skipped, used_tile


def instruction(sheet: Sheet, position: WirelessPosition, move: moves.WirelessMove) -> Instruction:
    told, due = _step(sheet, position, move), position.next_due
    if in_the_box.stays_in_app(sheet, position, move):
        return in_the_box.on_screen(move, told)
    if position.way == "box" and isinstance(move, moves.Gain) and isinstance(due, GainDue):
        told = in_the_box.gain(sheet, move, _place(sheet, due), told)
    if isinstance(due, GainDue) and sheet.is_second_bonus(position, due):
        return told.but(detail=f"{told.detail} It has had this Location’s bonus before.".strip())
    return told


def _step(sheet: Sheet, position: WirelessPosition, move: moves.WirelessMove) -> Instruction:
    match move:
        case moves.Install():
            return _install(sheet, position, move)
        case moves.Reward():
            return _reward(sheet, position, move)
        case moves.Send():
            return _send(sheet, position, move)
        case moves.Discard():
            return _discard(sheet, position, move)
        case moves.Follow(skipped=True):
            return Instruction(text=f"It gets no {skipped(position)}")
        case moves.Follow():
            return guidance.rule_to_follow(sheet, position)
        case moves.Fund() if position.way == "box":
            line = "Put a Credit token on the highest free space of the Credit area"
            return Instruction(
                text="Funding",
                detail=f"{line}.",
                line=line,
                piece=Piece(kind="credit", colour=move.seat),
                source=terms.CREDITS_MARK,
                target=terms.CREDIT_AREA_MARK,
            )
        case moves.Fund():
            return Instruction(
                text="Funding: move its top Credit token",
                detail="From its board to the highest free space of the Credit area.",
                line="Move its top Credit token to the highest free space of the Credit area",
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
            return Instruction(text=f"It gets no {move.bonus.title()}")
    return Instruction(text=narration(sheet, position, move))


def _install(sheet: Sheet, position: WirelessPosition, move: moves.Install) -> Instruction:
    is_starting = bool(position.due)
    which = "from below its board" if is_starting else "that is lowest on its board"
    side = terms.side_of(move.location)
    station = f"the {side.title()} station {which}"
    if position.way == "box":
        station = with_article(f"{side.title()} station")
    line = f"Put tile {move.location} there, with {station}"
    if not in_the_box.lays_tiles(sheet, position):
        line = f"Put {station} there"
    return Instruction(
        text=f"{'Starting station' if is_starting else 'Installation'} on Location {move.location}",
        detail=f"{line}.",
        line=line,
        piece=Piece(kind=side, colour=move.seat),
        source="" if is_starting else terms.STATIONS_MARK,
        target=terms.location_mark(move.location),
    )


def _reward(sheet: Sheet, position: WirelessPosition, move: moves.Reward) -> Instruction:
    marks = (terms.track_mark(move.track), terms.READY_MARK)
    if not move.signals:
        is_empty = not sheet.signals_on(position, move.track)
        text = f"Progress track {move.track} has no Signal left"
        return Instruction(text=text if is_empty else "It gets no Signal", marks=marks)
    text = f"Move {count(move.signals, 'Signal')} to its Ready area"
    return Instruction(
        text=text,
        detail=f"From Progress track {move.track}.",
        piece=Piece(kind="signal", colour=move.seat),
        is_off_board=True,
        source=terms.track_mark(move.track),
        target=terms.READY_MARK,
    )


def _discard(sheet: Sheet, position: WirelessPosition, move: moves.Discard) -> Instruction:
    link = sheet.next_link(position)
    if not in_the_box.lays_tiles(sheet, position):
        text = f"Move its Permanent Links marker to space {link}"
        return Instruction(text=text, detail="It gets no bonus there.", target=terms.LINKS_MARK)
    tile, details = used_tile(position), ["The station stays."]
    if move.link:
        details.append(f"Move its Permanent Links marker to space {link}; no bonus.")
    return Instruction(
        text=f"Discard Installation tile {tile}" + " and advance its link" * move.link,
        detail=" ".join(details),
        target=terms.location_mark(tile),
        marks=(terms.LINKS_MARK,) * move.link,
    )


def _send(sheet: Sheet, position: WirelessPosition, move: moves.Send) -> Instruction:
    location, signals = move.location, actions.signals_to_send(sheet, position)
    text = f"{terms.sending_action(location).title()} from Location {location}"
    marks = (terms.location_mark(location),)
    if not signals:
        return Instruction(text=text, detail="It has no Signal ready to send.", marks=marks)
    way = "along the tile’s arrow, " * in_the_box.lays_tiles(sheet, position)
    way += f"to {_places(sheet, location, signals)}"
    source = " from its Ready area" * (position.way != "box")
    return Instruction(
        text=text,
        detail=f"Send {count(signals, 'Signal')}{source} {way}.",
        line=f"Send {'them' if signals > 1 else 'it'} {way}",
        piece=Piece(kind="signal", colour=move.seat),
        source=terms.READY_MARK,
        target=terms.arrow_mark(location),
        marks=marks,
    )


def _places(sheet: Sheet, location: int, signals: int) -> str:
    names = {terms.REACHES[reach]: sheet.known_name(location, reach) for reach in range(signals)}
    if signals > 1 and not any(names.values()):
        return "the two Locations that it points to"
    return listed(name or f"the {reach} Location" for reach, name in names.items())


def _place(sheet: Sheet, due: GainDue) -> str:
    """Return the name of the Location whose bonus is due, if that is known."""
    if due.location is None:
        return ""
    if due.reach is None:
        return f"Location {due.location}"
    # The tile and its arrow are gone by now, but the Signal lies there.
    unnamed = f"the {terms.REACHES[due.reach]} Signal’s Location"
    return sheet.known_name(due.location, due.reach) or unnamed


def _gain(sheet: Sheet, position: WirelessPosition, move: moves.Gain) -> Instruction:
    due = position.next_due
    assert isinstance(due, GainDue)
    place = _place(sheet, due)
    if move.bonus == "flag":
        return Instruction(
            text=f"Give it a Flag for {place}" if place else "Give it a Flag",
            detail=f"One of its own, on space {position.flags + 1} of its Nations column.",
            piece=Piece(kind="flag", colour=move.seat),
            is_off_board=True,
            target=terms.NATIONS_MARK,
        )
    if move.column is None:
        return Instruction(
            text=f"Give it the Contract of {place or 'that Location'}",
            detail=f"Completed side up, on space {position.contracts + 1} of its Contracts "
            "column. It pays no immediate bonus.",
            piece=Piece(kind="contract"),
            is_off_board=True,
            target=terms.CONTRACTS_MARK,
        )
    starting = "Starting " * (due.origin == "starting group")
    details = []
    if move.level:
        tycoon = terms.which_tycoon(move.level, sheet.number(facts.LEVELS))
        details.append(f"Take {tycoon}, slide the other into its place and turn up a new one.")
    if move.patent:
        details.append("It reaches an Action Box: put a Patent on that box.")
    return Instruction(
        text=f"Put the {starting}{move.bonus.title()} in its column"
        + ", with a Patent" * move.patent,
        detail=" ".join(details),
        piece=Piece(kind=move.bonus),
        is_off_board=True,
        source=terms.DISPLAY_MARK if move.level else "",
        target=terms.column_mark(move.column),
    )
