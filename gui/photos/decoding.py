"""Turning a picture file of any camera or scanner into upright sRGB pixels.

Its libraries are slow to load, so this module is imported only when a photo is read.
"""

import io
import struct
from contextlib import suppress
from typing import IO

import pi_heif
from PIL import Image, ImageCms, ImageOps, UnidentifiedImageError
from PySide6.QtGui import QColorSpace, QImage

from engine.errors import FileError

_FORMATS = ("JPEG", "HEIF", "PNG", "WEBP", "TIFF", "BMP")
# MPO is the JPEG of a phone that packs further pictures behind the first.
_FROM_CAMERAS = ("JPEG", "MPO", "HEIF")
_MOST_MEGAPIXELS_FROM_CAMERAS = 256
_MOST_MEGAPIXELS = 64
# HEIC may name its primaries by their number in ITU-T H.273, in place of a profile.
_PRIMARIES = {9: QColorSpace.NamedColorSpace.Bt2020, 12: QColorSpace.NamedColorSpace.DisplayP3}
_JPEG_START, _JPEG_END = b"\xff\xd8", b"\xff\xd9"
_DAMAGE = (OSError, ValueError, SyntaxError, EOFError, RuntimeError, TypeError, struct.error)

pi_heif.register_heif_opener()
# Pillow's own limit lies below what phones take. Ours is checked before any pixel is decoded.
Image.MAX_IMAGE_PIXELS = None


def decode(file: IO[bytes], name: str, side: int) -> QImage:
    """Return the picture with at most `side` pixels a side, and without any metadata."""
    try:
        image = _shrunk(_opened(_with_end_mark(file), name), side)
    except UnidentifiedImageError:
        kinds = "JPEG, HEIC, PNG, WebP, TIFF or BMP"
        raise FileError(f"{name} is not a {kinds} picture that can be read.") from None
    except MemoryError:
        raise FileError(f"There is not enough memory to read {name}.") from None
    except _DAMAGE as error:
        raise FileError(f"{name} is cut short or damaged: {str(error).strip()}.") from error
    # Damaged metadata is no reason to refuse the pixels.
    with suppress(*_DAMAGE):
        ImageOps.exif_transpose(image, in_place=True)
    pixels = _in_srgb(image).tobytes()
    shared = QImage(pixels, image.width, image.height, QImage.Format.Format_RGBA8888)
    return shared.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


def _with_end_mark(file: IO[bytes]) -> IO[bytes]:
    """Return the JPEG with its end mark.

    Some phones leave it out of a panorama, and Pillow then refuses every pixel.
    """
    is_jpeg = file.read(len(_JPEG_START)) == _JPEG_START
    file.seek(0)
    return io.BytesIO(file.read() + _JPEG_END) if is_jpeg else file


def _opened(file: IO[bytes], name: str) -> Image.Image:
    image = Image.open(file, formats=_FORMATS)
    limit = _MOST_MEGAPIXELS_FROM_CAMERAS if image.format in _FROM_CAMERAS else _MOST_MEGAPIXELS
    if image.width * image.height > limit * 2**20:
        pixels = f"{image.width:,} × {image.height:,} pixels"
        raise FileError(f"{name} has {pixels}; the limit is {limit} megapixels.")
    return image


def _shrunk(image: Image.Image, side: int) -> Image.Image:
    if (longest := max(image.size)) > side:
        # A JPEG is then decoded at a fraction of its size, in a fraction of the memory.
        width, height = (max(1, length * side // longest) for length in image.size)
        image.draft(None, (width, height))
    image.load()
    if image.mode.startswith("I"):
        # Pillow would clip sixteen bits to eight, which makes nearly everything white.
        image = image.convert("I").point(lambda tone: tone / 257).convert("L")
    elif image.has_transparency_data:
        image = image.convert("RGBA")
    elif image.mode not in ("RGB", "CMYK", "L"):
        image = image.convert("RGB")
    image.thumbnail((side, side), Image.Resampling.LANCZOS)
    return image


def _in_srgb(image: Image.Image) -> Image.Image:
    """Return the image as RGBA in sRGB.

    A profile that is damaged or does not fit the pixels counts as none.
    """
    if profile := _profile(image):
        mode = "RGBA" if image.mode == "RGBA" else "RGB"
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            converted = ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode=mode)
            image = converted or image
    return image.convert("RGBA")


def _profile(image: Image.Image) -> bytes | None:
    if isinstance(embedded := image.info.get("icc_profile"), bytes):
        return embedded
    named = _PRIMARIES.get(image.info.get("nclx_profile", {}).get("color_primaries"))
    return bytes(QColorSpace(named).iccProfile().data()) if named else None
