from engine.games.harbor.guide import Point
from gui.games.harbor.player_aid import fitted


def test_a_variants_long_rules_get_smaller_type_or_a_pointer_to_the_sheet():
    short = Point("Short", "Its exceptions.")
    assert fitted([short], 500, 100, 15) == ([(["Short"], ["Its exceptions."])], 15)
    assert fitted([short, Point("Longer", "word " * 60)], 500, 100, 15)[1] < 15
    rows, _ = fitted([short, Point("Too long", "word " * 600)], 500, 100, 15)
    assert [detail for _, detail in rows] == [
        ["Its exceptions."],
        ["See Help ▸ The automa’s rules."],
    ]
