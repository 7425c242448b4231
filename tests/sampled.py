"""Variations on the sample hands."""

from datetime import UTC, datetime

from support import SAMPLES


def sample(room):
    """Each hand and summary in a room's sample file."""
    text = (SAMPLES / "rooms" / f"{room}.txt").read_text(encoding="utf-8")
    return [part.strip() + "\n" for part in text.split("\n\n\n")]


def edited(text, *changes):
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return text


def utc(*parts):
    return datetime(*parts, tzinfo=UTC).timestamp()
