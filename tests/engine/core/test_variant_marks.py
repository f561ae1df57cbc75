"""Why credits a variant only with what it has changed."""

import pytest

from engine.core.chance import Chance
from engine.core.house_rules import explained
from engine.core.rule_sheet import Trace
from engine.games import game_type
from engine.workshop.draft import Draft
from tests.playing import game_of
from tests.variants import EARLY_TABLE


@pytest.mark.parametrize(("face", "mark"), [(1, "variant"), (2, ""), (3, "")])
def test_a_tables_line_is_marked_only_if_the_rolled_face_differs(face, mark):
    faces = ["bus", "bus", "start", "buildings", "vroom", "clock"]
    draft = Draft(game_type("bus")).with_faces(EARLY_TABLE, faces)
    trace = Trace(draft.settings, Chance("1"))
    draft.clauses[EARLY_TABLE].look_up(trace, face)
    note, line = explained(game_of("bus"), trace)
    assert note.text.endswith("has its own rules for this decision")
    assert line.setting == mark
