from random import Random

import pytest

from tests.gui.workshop.designer import FIRST, SECOND, TABLE

NAME = "Vroom <first>"


@pytest.mark.usefixtures("without_position")
def test_a_variant_is_made_by_mouse_tested_exported_imported_and_played(designer, tmp_path):
    designer.turn_to("The first marker of a round")
    for face in designer.rows[TABLE].table.faces:
        designer.pick(face, "Clock")
    designer.turn_to("Vroom")
    designer.drag_clause(SECOND, onto=FIRST)
    designer.enter("Name", NAME)
    made = designer.draft.variant
    assert made.changes[TABLE].faces == ("clock",) * 6
    assert made.changes["vroom.passenger"].order[:2] == ("next-destination", "human-reaches")

    designer.push("Test in the lab")
    designer.at = lab = designer.window.lab
    designer.enter("Stand-in", "Random")
    designer.enter("Most games", 2)
    designer.push("More options")
    designer.enter("Workers", 1)
    designer.push("Run")
    designer.qtbot.waitUntil(lambda: lab.run is None, timeout=120_000)
    figures = lab.report.figures
    assert (figures["preset"], figures["compared"]["preset"]) == ("Published rules", NAME)

    designer.go_to_workshop()
    designer.push("Export…")
    designer.name_file(tmp_path / "mine.json")
    designer.push("Open…")
    designer.pick_from_menu("New")
    designer.push("Drop them")
    assert not designer.differences
    designer.push("Import…")
    designer.name_file(tmp_path / "mine.json")
    assert designer.draft.variant == made

    designer.push("Play it…")
    designer.at = None
    designer.push("Start")
    designer.front.close()
    session, random = designer.session, Random(1)
    assert session.game.settings.variant.changes == made.changes
    while not (plans := [p for p in session.pending.plans if p.move["do"] == "choose"]):
        if session.pending.plans:
            designer.push("Done")
        else:
            move = session.game.stand_in(session.position, random)
            # The human leaves the Clock to the automas.
            if getattr(move, "action", "") != "clock":
                designer.screen.interaction.command(lambda it, move=move: it.play(move))
                designer.settle()
    assert plans[0].move["action"] == "clock"
    assert any(NAME in reason.text for reason in plans[0].reasons)
    assert "Clock" in designer.card_text()
