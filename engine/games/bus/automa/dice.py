"""The automa's two dice."""

BOTH_DICE = ("Primary die", "Secondary die")


def is_low(face: int) -> bool:
    return face <= 3
