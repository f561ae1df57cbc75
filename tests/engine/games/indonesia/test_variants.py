"""No variant stalls a game, makes an illegal move or leaves a piece without its reason."""

import pytest

from engine.core.position import Seat
from engine.core.variant import Check
from engine.lab.selfplay import play_out, seating
from engine.storage.presets import SHIPPED, read_preset
from tests.engine.games.drafting import everything_off, one_face
from tests.engine.games.indonesia.editing import PUBLISHED, adding, numbers, off, spare
from tests.playing import game_of
from tests.random_edits import play_randomly_edited

GAME = game_of("indonesia")


def check(playout, turns):
    assert not playout.failure
    assert not any(turn.trace.set_aside for turn in turns)
    for turn in (turn for turn in turns if turn.trace.reasons):
        found = [reason for reason in turn.trace.reasons if reason.kind == "summary"]
        told = GAME.instructions(turn.before, turn.move)
        assert [s.marks for s in found] == [(i.target,) if i.target else () for i in told]
        assert all(s.text.find(".") == len(s.text) - 1 for s in found)


def all_automas(variant, seats=5, seed=1):
    """Play a game in which no human could bring the end about."""
    turns = []
    table = [Seat(colour=c, automa=True, variant=variant) for c in GAME.colours[:seats]]
    return play_out(GAME, table, seed, observe=turns.append), turns


@pytest.mark.parametrize("seed", [102, 103, 110, 111])
def test_random_edits(seed):
    check(*play_randomly_edited("indonesia", seed))


def takes_no_deed():
    return adding("acquisition.veto", "veto", "", Check(word="price", at_least=0))


def spends_everything():
    draft = adding("rolled-bid.dice", "add", "cash", amount=99, draft=off("final-bid.least"))
    return off("plantation.none-worth-buying", "shipping.course", draft=draft)


def never_leaves_an_auction():
    return spare("auction.call", "always-raise", draft=off("merger.veto"))


HOSTILE = {
    "everything off": lambda: everything_off(PUBLISHED),
    "first faces": lambda: one_face(PUBLISHED, 0),
    "last faces": lambda: one_face(PUBLISHED, -1),
    "takes no deed": takes_no_deed,
    "spends everything": spends_everything,
    "never leaves an auction": never_leaves_an_auction,
}


@pytest.mark.parametrize("name", HOSTILE)
def test_hostile_variants(name):
    check(*all_automas(numbers(HOSTILE[name](), overtime_from=10).variant))


def test_the_shipped_variant_loads_and_plays():
    preset = read_preset(SHIPPED / "indonesia" / "cartel.json", "indonesia")
    seats = [s.but(variant=preset.variant) if s.automa else s for s in seating(GAME, 4)]
    turns = []
    check(play_out(GAME, seats, 1, observe=turns.append), turns)
    assert "auction.call.own-1" in {clause for turn in turns for clause in turn.trace.reached}
    assert not any(turn.written.get("for") in turn.before.humans for turn in turns)
