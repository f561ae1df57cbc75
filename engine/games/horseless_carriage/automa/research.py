"""Research. A colour's first cube moves its own marker, and the second another automa's."""

from collections import Counter

from engine.core.mind import Mind, Options, highest
from engine.core.words import capital, count
from engine.games.horseless_carriage import parts
from engine.games.horseless_carriage.automa.bowl import Bowl
from engine.games.horseless_carriage.automa.outlook import Outlook
from engine.games.horseless_carriage.moves import Research
from engine.games.horseless_carriage.rules.expectations import incoming
from engine.games.horseless_carriage.rules.research import can_advance, moves_left
from engine.games.horseless_carriage.terms import Dimension, Marker, step_mark, track_mark


def choose_markers(view: Outlook, mind: Mind) -> Research:
    markers = []
    for dimension, cubes in _draw_cubes(view, mind).items():
        if cubes >= 1:
            markers.append(Marker(view.seat, dimension))
        if cubes == 2:
            markers.append(Marker(_automa_to_help(view, mind, dimension), dimension))
    placed = parts.read(Marker, mind.placed)
    return Research(seat=view.seat, markers=parts.continuing(placed, markers))


def _fill_bowl(view: Outlook) -> Bowl[Dimension]:
    position, settings, bowl = view.position, view.settings, Bowl[Dimension]()
    for dimension in position.tracks:
        bowl.add(dimension, view.box.colour(dimension), settings.research_each)
    bowl[position.newest].put(settings.research_newest, "for the newer active track")
    bowl[position.outgoing].put(settings.research_outgoing, "for the track that leaves next")
    bowl[incoming(position)].put(settings.research_incoming, "for the track that would enter next")
    return bowl


def _draw_cubes(view: Outlook, mind: Mind) -> Counter[Dimension]:
    bowl, wanted = _fill_bowl(view), moves_left(view.box, view.position)
    cubes = count(wanted, "cube")
    if view.position.year == 1:
        text = f"In year 1 it draws only {cubes}, and the vertical track counts as the newer"
        mind.note(text, [track_mark(view.position.newest)], ruling=True, clause="first year")
    else:
        mind.note(f"It draws {cubes}, one for each research department", clause="departments")
    kept: Counter[Dimension] = Counter()
    purpose = "Research"
    while kept.total() < wanted:
        if not bowl:
            text = "The bowl is empty, so it loses the rest of its moves"
            mind.note(text, ruling=True, clause="empty bowl")
            break
        drawn = bowl.draw(mind, purpose, wanted - kept.total())
        bowl.keep_out(drawn)
        for dimension in drawn:
            if _may_keep(view, mind, dimension, kept[dimension]):
                kept[dimension] += 1
        if kept.total() == wanted or not bowl:
            _split_pair(view, mind, kept)
            _drop_useless_seconds(view, mind, kept)
        purpose = "Research, drawing again"
    return kept


def _may_keep(view: Outlook, mind: Mind, dimension: Dimension, held: int) -> bool:
    marks, is_active = [track_mark(dimension)], dimension in view.position.active
    if not _is_open(view, view.seat, dimension):
        text = f"Its {dimension} marker can go no further, so that cube is set aside"
        mind.note(text, marks, ruling=True, clause="end of the track")
    elif is_active and held == 2:
        text = f"An active track takes two cubes at most, so a third for {dimension} is set aside"
        mind.note(text, marks, clause="two per active track")
    elif not is_active and held == 1:
        text = f"An inactive track takes one cube at most, so a second for {dimension} is set aside"
        mind.note(text, marks, clause="one per inactive track")
    else:
        return True
    return False


def _split_pair(view: Outlook, mind: Mind, kept: Counter[Dimension]) -> None:
    active = view.position.active
    for paired, other in (active, active[::-1]):
        if kept[paired] == 2 and kept[other] == 0 and _is_open(view, view.seat, other):
            kept[paired] = kept[other] = 1
            text = f"With two cubes for {paired} and none for {other}, it advances once on each"
            mind.note(text, map(track_mark, active), clause="one on each")


def _drop_useless_seconds(view: Outlook, mind: Mind, kept: Counter[Dimension]) -> None:
    for dimension in view.position.active:
        if kept[dimension] == 2 and not _others_open(view, dimension):
            kept[dimension] = 1
            text = f"No other automa can advance on {dimension}, so the second cube is set aside"
            mind.note(text, [track_mark(dimension)], ruling=True, clause="nobody to help")


def _automa_to_help(view: Outlook, mind: Mind, dimension: Dimension) -> str:
    def step(seat: str) -> int:
        return view.position.step(seat, dimension)

    others = Options(
        f"Other automas that the second {dimension} cube could advance",
        _others_open(view, dimension),
        capital,
        lambda seat: [step_mark(dimension, step(seat))],
    )
    return mind.choose(others, highest("step", step))


def _others_open(view: Outlook, dimension: Dimension) -> list[str]:
    return [s for s in view.position.automas if s != view.seat and _is_open(view, s, dimension)]


def _is_open(view: Outlook, seat: str, dimension: Dimension) -> bool:
    marker = Marker(seat, dimension)
    return marker not in view.position.moved and can_advance(view.box, view.position, marker)
