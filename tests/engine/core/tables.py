"""Carrying out a list of changes, as a player would."""

from engine.core.inventory import Counter, Inventory, Stop, piled_up
from engine.core.table_changes import Reset


def changed(table, changes):
    """Return the table after these changes, as one stop. A piece that is not there stays away."""
    items = [*table.items()]
    for change in changes:
        if isinstance(change, Reset):
            items.append(change.new)
            continue
        if change.lifted:
            items.append(change.lifted._replace(number=-change.lifted.number))
        if change.put:
            items.append(change.put)
    kept = (i for i in piled_up(items).values() if isinstance(i, Counter) or i.number > 0)
    return Inventory.of([Stop.of("", kept)])
