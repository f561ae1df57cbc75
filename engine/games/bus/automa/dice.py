"""The automa's two dice."""

BOTH_DICE = ("Primary die", "Secondary die")
