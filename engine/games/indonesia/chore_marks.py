"""The marks by which a chore says what goes on a city, since several chores name cities."""


def stone_mark(city: str) -> str:
    """Return the mark of a city whose stone gives way to a larger one."""
    return f"stone:{city}"


def goods_mark(city: str) -> str:
    """Return the mark of a city on which a good is put."""
    return f"goods:{city}"
