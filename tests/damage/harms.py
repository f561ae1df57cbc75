"""Ways to damage a store. Each returns the table and the game of every row that it may have hit."""

import sqlite3
from contextlib import closing
from pathlib import Path

from tests.damage.stores import PAGE, TABLES

FRAME = 24 + PAGE
BAD_VALUES = (
    "NULL",
    "''",
    "CAST(x'42ff73' AS TEXT)",
    "x'00ff'",
    "1e300",
    "-7",
    "'[]'",
    "'{}'",
    "'{\"cursor\": 1e999}'",
    "substr({column}, 1, length({column}) / 2)",
    "replace({column}, 'e', 'a')",
)


def bad_cell(store, path, random):
    table = random.choice(["games", *TABLES])
    with closing(sqlite3.connect(path)) as database, database:
        row_id, game = _any_row(database, table, random)
        column = random.choice(database.execute(f"PRAGMA table_info({table})").fetchall())[1]
        value = random.choice(BAD_VALUES).replace("{column}", column)
        database.execute(f"UPDATE OR IGNORE {table} SET {column} = {value} WHERE rowid = {row_id}")
    is_only_listed = column in ("title", "stage", "seats", "is_over", "saved_at")
    return set() if is_only_listed else {(table, game)}


def lost_row(store, path, random):
    table = random.choice(TABLES)
    with closing(sqlite3.connect(path)) as database, database:
        row_id, game = _any_row(database, table, random)
        database.execute(f"DELETE FROM {table} WHERE rowid = {row_id}")
    return {(table, game)}


def zeroed_page(store, path, random):
    return _overwrite(store, path, _any_page(path, random), bytes(PAGE))


def noisy_page(store, path, random):
    return _overwrite(store, path, _any_page(path, random), random.randbytes(PAGE))


def misplaced_page(store, path, random):
    source = _any_page(path, random)
    return _overwrite(store, path, _any_page(path, random), store.file[source : source + PAGE])


def zeroed_sector(store, path, random):
    return _overwrite(store, path, _any_page(path, random) + 512 * random.randrange(8), bytes(512))


def zeroed_pages(store, path, random):
    return _overwrite(store, path, _any_page(path, random), bytes(PAGE * random.randint(2, 6)))


def flipped_bit(store, path, random):
    # A page's first bytes say where its rows are.
    at = _any_page(path, random) + random.randrange(random.choice([24, PAGE]))
    return _overwrite(store, path, at, bytes([store.file[at] ^ 1 << random.randrange(8)]))


def bad_header(store, path, random):
    return _overwrite(store, path, random.randrange(100), random.randbytes(random.randint(2, 8)))


def cut_short(store, path, random):
    length = random.randrange(len(store.file))
    path.write_bytes(store.file[:length])
    return _rows_within(store, length, len(store.file))


def bad_log(store, path, random):
    at = random.randrange(random.choice([32, *[len(store.log)] * 4]))
    log = bytearray(store.log)
    log[at] ^= random.randint(1, 255)
    Path(f"{path}-wal").write_bytes(log)
    frame = 32 + max(0, at - 32) // FRAME * FRAME
    page = int.from_bytes(store.log[frame : frame + 4])
    return store.rows.get(page, set()) | {(table, store.under_way) for table in TABLES}


ROW_HARMS = (bad_cell, bad_cell, bad_cell, lost_row)
PAGE_HARMS = (zeroed_page, noisy_page, misplaced_page, zeroed_sector, zeroed_pages, flipped_bit)
HARMS = (*ROW_HARMS, *PAGE_HARMS, bad_header, cut_short, bad_log)


def _any_row(database, table, random):
    rows = database.execute(f"SELECT rowid, * FROM {table}").fetchall()
    return random.choice(rows or [(0, None)])[:2]


def _any_page(path, random):
    """Return where a page starts. The first ones, which lead to all others, come up most."""
    pages = path.stat().st_size // PAGE
    return PAGE * random.randrange(random.choice([9, pages, pages]))


def _overwrite(store, path, start, data):
    with path.open("r+b") as file:
        file.seek(start)
        file.write(data)
    return _rows_within(store, start, start + len(data))


def _rows_within(store, start, end):
    pages = range(start // PAGE + 1, (end - 1) // PAGE + 2)
    return {row for page in pages for row in store.rows.get(page, ())}
