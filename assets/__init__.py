"""Icons, piece art and themes."""

from pathlib import Path

FOLDER = Path(__file__).parent
