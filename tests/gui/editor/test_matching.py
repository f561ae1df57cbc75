from tests.engine.sheets.test_pasting import rows


def test_foreign_columns_are_matched_by_hand_and_pasted_as_one_step(drafter):
    drafter.begin("Indonesia", "Edit a copy")
    before, text = drafter.board, "<b>Ort</b>;Ware;Zeit;Art\nBali;Reis;C;rice\nAceh;Öl;B;oil"
    drafter.paste_table("Deeds", text)
    drafter.push("Cancel")
    assert drafter.board is before

    drafter.paste_table("Deeds", text)
    fields = [drafter.field(f"Pasted column {n}") for n in (1, 2, 3, 4)]
    assert [field.currentText() for field in fields] == ["Province", "Leave out", "Era", "Kind"]
    drafter.enter("Pasted column 2", "Kind")
    assert fields[3].currentText() == "Leave out"
    drafter.push("Paste")
    assert "“Reis” is not one of" in drafter.front.refusal.text()
    assert drafter.board is before
    drafter.enter("Pasted column 4", "Kind")
    drafter.push("Paste")
    assert [row[:3] for row in rows(drafter.board, "Deeds")[-2:]] == [
        ["C", "rice", "Bali"],
        ["B", "oil", "Aceh"],
    ]
    drafter.push("Undo")
    assert drafter.board is before
