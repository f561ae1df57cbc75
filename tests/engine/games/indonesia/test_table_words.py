"""What the hands must do is said, and said once."""

from engine.games.indonesia import receipts
from engine.games.indonesia.money import pay_out
from engine.games.indonesia.rules.deliveries import fees
from engine.games.indonesia.rules.operations import Operation
from engine.games.indonesia.terms import deed_mark
from engine.storage.records import read_record
from tests.engine.games.indonesia.test_records import RECORDS, played
from tests.playing import game_of, new_session, play_until

GAME = game_of("indonesia")


def steps(name):
    moves = map(GAME.read_move, read_record(RECORDS / f"{name}.json").moves)
    return zip(played(name)[1], moves, strict=False)


def test_a_merger_is_one_payment_for_each_seat_with_real_money():
    position = new_session("indonesia").position
    [human], (first, second, _) = position.humans, position.automas

    def told(winner, shares):
        event = pay_out(GAME.settings, position, winner, 55, shares)
        return event.text.replace(human.title(), "Human"), event.hands

    paid, taken = "Human pays", "Human takes 22 from the supply, as its share of the bid."
    assert told(human, {first: 22, second: 33}) == (f"{paid} 55 to the supply for its bid.", True)
    net = f"{paid} 33 to the supply: its bid of 55, less its own share of 22."
    assert told(human, {human: 22, first: 33}) == (net, True)
    assert told(first, {human: 22, first: 33}) == (taken, True)
    assert not told(human, {human: 55})[1]
    assert not told(first, {first: 22, second: 33})[1]


def test_a_merger_says_what_becomes_of_the_pieces():
    kinds = set()
    for position, move in steps("01"):
        after, events = GAME.play(position, move)
        if position.auction and not after.auction and after.phase != "removal":
            company = after.company_of(position.auction.companies[0])
            pieces = "ships" if company.is_shipping else "goods"
            kinds.add(pieces)
            assert events[0].detail.startswith(f"Leave its {pieces} where they are")
    assert kinds == {"ships", "goods"}


def test_an_automas_fee_to_a_human_is_in_its_history_line_and_in_no_chore():
    def human_fees(position, move):
        due = fees(position, move.ship or ()) if move.do == "operate" else {}
        return [(seat, fee) for seat, fee in due.items() if seat != move.seat]

    position, move = next(step for step in steps("01") if human_fees(*step))
    position, (seat, fee) = GAME.with_automas(position, [move.seat]), human_fees(position, move)[0]
    assert f"pays {seat.title()} {fee} in fees" in GAME.narrate(position, move)
    assert not receipts.events(GAME.settings, Operation.of(GAME.isles, position, move))


def test_the_deeds_of_an_old_era_are_marked():
    boxed = [
        event
        for position, move in steps("01")
        for event in GAME.play(position, move).events
        if event.text.startswith("Era ") and event.pieces
    ]
    assert boxed
    for event in boxed:
        named = {deed_mark(d) for d in GAME.isles.deeds if GAME.isles.deed_name(d) in event.text}
        assert len(event.marks) == event.pieces
        assert set(event.marks) <= named


def test_two_lines_of_one_seat_are_told_apart_in_each_sea():
    def fleets(position):
        return [line for line in position.lines if line.owner == position.turn]

    position = next(p for p in played("08")[1] if len(fleets(p)) > 1)
    title = f"{position.turn.title()}’s ships"
    [stop] = [stop for stop in GAME.inventory(position).stops if stop.title == title]
    names = [GAME.isles.company_name(line) for line in fleets(position) for _ in set(line.places)]
    assert [line.rpartition(" of ")[2] for line in stop.places] == names


def test_no_ruling_on_producers_is_cited_before_there_are_any():
    session = play_until(new_session("indonesia"), lambda s: s.position.phase == "bids")
    clauses = [reason.clause for step in session.steps for reason in step.reasons]
    assert any(clause.endswith("site") for clause in clauses)
    assert not any(clause.endswith("cuts-off") for clause in clauses)
