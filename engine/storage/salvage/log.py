"""SQLite's write-ahead log, read by hand.

The log holds the latest transactions as frames of one page each. At the first frame that is
damaged, SQLite drops all the rest and says nothing. The layout is that of SQLite's documentation,
"Database File Format".
"""

import struct
import sys
from pathlib import Path
from typing import NamedTuple

from engine.storage.catalogue import PAGE_BYTES, log_path

_HEADER_BYTES = 32
_FRAME_HEADER_BYTES = 24
_FRAME_BYTES = _FRAME_HEADER_BYTES + PAGE_BYTES
_BYTE_ORDERS = {b"\x37\x7f\x06\x82": "<", b"\x37\x7f\x06\x83": ">"}
_OWN_BYTE_ORDER = "<" if sys.byteorder == "little" else ">"


class Log(NamedTuple):
    pages: dict[int, bytes]
    """The latest readable version of each page, by its number."""
    pages_before_damage: dict[int, bytes]
    """The same of the transactions that SQLite would keep. These fit together, but may be old."""
    is_damaged: bool
    """Whether more is wrong than an unfinished last transaction, which any crash can leave."""


class _Frame(NamedTuple):
    number: int
    is_commit: bool
    salt: bytes
    """This tells the log's frames from those that are left of its earlier uses."""
    page: bytes
    is_sound: bool


def log_of(store: Path) -> Log:
    try:
        return read_log(log_path(store).read_bytes())
    except OSError:
        return read_log(b"")


def read_log(log: bytes) -> Log:
    if len(log) < _HEADER_BYTES + _FRAME_BYTES:
        return Log({}, {}, is_damaged=False)
    order = _BYTE_ORDERS.get(log[:4], _OWN_BYTE_ORDER)
    has_header = log[:4] in _BYTE_ORDERS and _checksum(log[:24], bytes(8), order) == log[24:32]
    frames = _frames(log, order)
    salt = log[16:24] if has_header else next((f.salt for f in frames if f.is_sound), None)
    is_good = [frame.is_sound and frame.salt == salt for frame in frames]
    commits = [n + 1 for n, frame in enumerate(frames) if is_good[n] and frame.is_commit]
    is_damaged = not has_header or not all(is_good[: max(commits, default=0)])
    # A power cut may have torn the last transaction, and then none of it counts.
    *_, before_last, end = [0, 0, *commits]
    if not all(is_good[before_last:end]):
        end = before_last
    pages = {
        frame.number: frame.page
        for n, frame in enumerate(frames[:end])
        # Each checksum continues the one before it, so none can be checked just after damage.
        if frame.salt == salt and (is_good[n] or not (is_good[n - 1] if n else has_header))
    }
    first_bad = [*is_good, False].index(False) if has_header else 0
    trusted = max((commit for commit in commits if commit <= first_bad), default=0)
    return Log(pages, {frame.number: frame.page for frame in frames[:trusted]}, is_damaged)


def _frames(log: bytes, order: str) -> list[_Frame]:
    frames, checksum = [], log[24:32]
    for start in range(_HEADER_BYTES, len(log) - _FRAME_BYTES + 1, _FRAME_BYTES):
        number, size_if_commit, salt, stored = struct.unpack_from(">II8s8s", log, start)
        page = log[start + _FRAME_HEADER_BYTES : start + _FRAME_BYTES]
        is_sound = (
            number > 0 and _checksum(log[start : start + 8] + page, checksum, order) == stored
        )
        frames.append(_Frame(number, size_if_commit > 0, salt, page, is_sound))
        checksum = stored
    return frames


def _checksum(data: bytes, before: bytes, order: str) -> bytes:
    first, second = struct.unpack(">II", before)
    for one, other in struct.iter_unpack(f"{order}II", data):
        first = (first + one + second) & 0xFFFFFFFF
        second = (second + other + first) & 0xFFFFFFFF
    return struct.pack(">II", first, second)
