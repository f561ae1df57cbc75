"""The rows of a damaged SQLite file, read by hand.

SQLite reaches a row only through the header, the schema and the pages above it, and Python does not
ship its recovery extension. Here a row needs nothing but its own pages. The layout is that of
SQLite's documentation, "Database File Format".
"""

import struct
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from engine.storage.catalogue import PAGE_BYTES
from engine.storage.salvage.log import Log

Cell = None | int | float | str | bytes
"""A value. One that is damaged reads as None."""

_INDEX_BRANCH, _TABLE_BRANCH, _INDEX_LEAF, _TABLE_LEAF = 2, 5, 10, 13
# After the schema's page come those of the four tables and their indexes.
_ROOTS = range(2, 10)
_INTEGER_BYTES = (0, 1, 2, 3, 4, 6, 8)
# The SQLite of macOS keeps the last 12 bytes of each page for itself.
_USUAL_RESERVES = {0, 12}
_BLANK = bytes(PAGE_BYTES)


class Row(NamedTuple):
    cells: tuple[Cell, ...]
    is_linked: bool
    """Whether a root leads to it. If none does, it may be left over from a deleted row."""
    row_id: int | None = None
    """The number by which an index refers to it. An entry of an index has none."""


def rows_in(path: Path, log: Log) -> list[Row]:
    """Return the rows of all tables and the entries of all indexes, the most trustworthy last."""
    pages = _read_pages(path)
    # A damaged page of the log takes rows with it that its earlier version still has.
    earlier = _rows(pages | log.pages_before_damage) if log.is_damaged else []
    return [*(row._replace(is_linked=False) for row in earlier), *_rows(pages | log.pages)]


def _rows(pages: dict[int, bytes]) -> list[Row]:
    linked = _linked(pages)
    strays = pages.keys() - linked - _free(pages)
    numbers = [*sorted(strays), *sorted(linked)]

    def rows(usable: int) -> list[Row]:
        return [row for n in numbers for row in _leaf_rows(pages, n, usable, n in linked)]

    # The header says how much of a page is used, but may be the very thing that is damaged.
    reserves = sorted({pages.get(1, _BLANK)[20], *_USUAL_RESERVES})
    return max((rows(PAGE_BYTES - reserve) for reserve in reserves), key=_readable_cells)


def _read_pages(path: Path) -> dict[int, bytes]:
    pages = {}
    with path.open("rb", buffering=0) as file:
        for number, start in enumerate(range(0, path.stat().st_size, PAGE_BYTES), 1):
            # A bad sector costs only its own page.
            with suppress(OSError):
                file.seek(start)
                pages[number] = file.read(PAGE_BYTES).ljust(PAGE_BYTES, b"\0")
    return pages


def _linked(pages: dict[int, bytes]) -> set[int]:
    """Return the pages of tables and indexes that can be reached from their roots."""
    found, waiting = set(), list(_ROOTS)
    while waiting:
        if (number := waiting.pop()) in pages and number not in found:
            found.add(number)
            if (page := pages[number])[0] in (_INDEX_BRANCH, _TABLE_BRANCH):
                waiting += [_integer(page, at, 4) for at in (8, *_cell_offsets(page, 12))]
    return found


def _free(pages: dict[int, bytes]) -> set[int]:
    """Return the pages of deleted rows. The pages that list them are known by their shape."""
    free: set[int] = set()
    last = max(pages, default=0)
    for page in pages.values():
        following, count = struct.unpack_from(">II", page)
        if following <= last and count <= PAGE_BYTES // 4 - 2:
            listed = struct.unpack_from(f">{count}I", page, 8)
            if all(number > _ROOTS[-1] for number in listed) and len(set(listed)) == count:
                free.update(listed)
    return free


def _leaf_rows(pages: dict[int, bytes], number: int, usable: int, is_linked: bool) -> Iterator[Row]:
    if (page := pages[number])[0] in (_INDEX_LEAF, _TABLE_LEAF):
        for offset in _cell_offsets(page, 8):
            with suppress(IndexError):
                size, start = _varint(page, offset)
                row_id, start = _varint(page, start) if page[0] == _TABLE_LEAF else (None, start)
                yield Row((*_cells(_payload(pages, page, start, size, usable)),), is_linked, row_id)


def _cell_offsets(page: bytes, header_bytes: int) -> list[int]:
    count = min(_integer(page, 3, 2), (PAGE_BYTES - header_bytes) // 2)
    offsets = struct.unpack_from(f">{count}H", page, header_bytes)
    # Like SQLite, this ignores the bits that no offset within a page can have.
    return [at for offset in offsets if (at := offset % PAGE_BYTES) > header_bytes]


def _payload(pages: dict[int, bytes], page: bytes, offset: int, size: int, usable: int) -> bytes:
    """Return a row's bytes, as far as its chain of overflow pages can be followed."""
    most, least = usable - 35, (usable - 12) * 32 // 255 - 23
    if size <= most:
        return page[offset : offset + size]
    here = least + (size - least) % (usable - 4)
    here = here if here <= most else least
    payload = bytearray(page[offset : offset + here])
    following, seen = _integer(page, offset + here, 4), set()
    while len(payload) < size and following in pages and following not in seen:
        seen.add(following)
        payload += pages[following][4:usable]
        following = _integer(pages[following], 0, 4)
    return bytes(payload[:size])


def _cells(payload: bytes) -> Iterator[Cell]:
    header_end, at = _varint(payload, 0)
    start = header_end
    while at < header_end:
        kind, at = _varint(payload, at)
        size = _size_of(kind)
        data = payload[start : start + size]
        yield _value(kind, data) if len(data) == size else None
        start += size


def _size_of(kind: int) -> int:
    if kind < len(_INTEGER_BYTES):
        return _INTEGER_BYTES[kind]
    return 8 if kind == 7 else max(0, (kind - 12) // 2)


def _value(kind: int, data: bytes) -> Cell:
    match kind:
        case 0 | 10 | 11:
            return None
        case 7:
            return float(struct.unpack(">d", data)[0])
        case 8 | 9:
            return kind - 8
        case _ if kind < 7:
            return int.from_bytes(data, signed=True)
        case _ if kind % 2 == 0:
            return data
    try:
        return data.decode()
    except UnicodeDecodeError:
        return None


def _varint(data: bytes, at: int) -> tuple[int, int]:
    """Return a number that is stored seven bits to a byte, and where it ends."""
    value = 0
    for end in range(at, at + 8):
        value = value << 7 | data[end] & 0x7F
        if data[end] < 0x80:
            return value, end + 1
    return value << 8 | data[at + 8], at + 9


def _integer(page: bytes, at: int, size: int) -> int:
    return int.from_bytes(page[at : at + size])


def _readable_cells(rows: list[Row]) -> int:
    return sum(cell is not None for row in rows for cell in row.cells)
