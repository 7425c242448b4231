"""The folders that hands come from: where poker clients usually write them, and those that the user has named."""

import os
from pathlib import Path

from warehouse import settings
from warehouse.database import Database

# room: patterns under one of the places in `usual_folders`
USUAL = {
    "PokerStars": ("local/PokerStars*/HandHistory", "local/PokerStars*/TournSummary"),
    "Winamax": ("roaming/winamax/documents/accounts/*/history", "home/Documents/Winamax Poker/accounts/*/history"),
    "888poker": ("home/Documents/888poker/HandHistory", "home/OneDrive/Documents/888poker/HandHistory"),
    "partypoker": ("drive/Programs/PartyGaming/PartyPoker/HandHistory",),
    "WPN": ("drive/ACR Poker/handHistory", "home/Downloads/ACR Poker/handHistory"),
    "Ignition": ("home/Ignition Casino Poker/Hand History", "home/Bovada.lv Poker/Hand History"),
    "iPoker": ("local/*/data/*/History/Data",),
}


def usual_folders() -> dict[Path, str]:
    """Those that exist on this machine, with their rooms."""
    home = Path.home()
    support = home / "Library" / "Application Support"
    places = {
        "home": home,
        "drive": Path(home.anchor),
        "local": Path(os.environ.get("LOCALAPPDATA") or support),
        "roaming": Path(os.environ.get("APPDATA") or support),
    }
    found: dict[Path, str] = {}
    for room, patterns in USUAL.items():
        for place, _, pattern in (each.partition("/") for each in patterns):
            found |= {folder.resolve(): room for folder in sorted(places[place].glob(pattern)) if folder.is_dir()}
    return found


def remembered_folders(db: Database) -> dict[Path, bool]:
    """Each with whether it is watched."""
    with db.reading() as con:
        return {Path(path): bool(watched) for path, watched in settings.section(con, "folders").items()}


def remember_folder(db: Database, folder: Path, watched: bool | None) -> None:
    """None forgets it."""
    settings.save(db, "folders", str(folder), watched)
