"""Text as people really save and type it."""

import json
import unicodedata
from pathlib import Path

from app.errors import ConfigError

MOST_BYTES = 1_000_000
LONGEST_NAME = 40  # letters of a user's text: Windows allows a whole path only 260


def read_text(path: Path, max_bytes: int = MOST_BYTES) -> str:
    """UTF-8, or whichever of UTF-16 and UTF-32 the first bytes show."""
    try:
        with path.open("rb") as file:
            data = file.read(max_bytes + 1)
        if len(data) > max_bytes:
            raise ConfigError(f"{path} is over {max_bytes // 10**6} MB, so it is not the text file that is expected.")
        return data.decode(json.detect_encoding(data))
    except OSError as error:
        raise ConfigError(f"{path} cannot be read: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise ConfigError(f"{path} is not UTF-8 text. Save it again with the encoding UTF-8.") from error


def plain_letters(typed: str) -> str:
    """With `_` for all but letters, digits and `-`."""
    return "".join(letter if letter == "-" or unicodedata.category(letter)[0] in "LMN" else "_" for letter in typed)


def for_file_name(typed: str) -> str:
    return plain_letters(typed).strip("_")[:LONGEST_NAME]


def counted(number: int, thing: str = "picture") -> str:
    """In English, for a message that is translated whole."""
    return f"{number:,} {thing}{'s' * (number != 1)}"


def as_unicode(text: str) -> str:
    """A file's name or an argument need not be valid Unicode, which the record and the reports need."""
    return text.encode(errors="backslashreplace").decode()
