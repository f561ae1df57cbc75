"""The photos of boards. Each is kept once in the data folder, under the hash of its bytes."""

from hashlib import sha256
from pathlib import Path

from engine.geometry.board import Photo
from engine.storage.folders import data_folder, make_folder
from engine.writing import write_atomically

MOST_PHOTO_BYTES = 20 * 2**20


def store_photo(jpeg: bytes) -> Photo:
    photo = Photo(image=sha256(jpeg).hexdigest())
    make_folder(_path(photo).parent)
    write_atomically(_path(photo), jpeg)
    return photo


def photo_bytes(photo: Photo) -> bytes | None:
    """Return a stored photo, or None if it is missing, as for a save from another computer."""
    try:
        return _path(photo).read_bytes()
    except OSError:
        return None


def _path(photo: Photo) -> Path:
    return data_folder() / "photos" / f"{photo.image}.jpg"
