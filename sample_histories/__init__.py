"""Simulated hands for the demo, and the seeded simulator that deals them."""

from pathlib import Path

DEMO = Path(__file__).parent / "demo"  # what `railbird demo` imports, whole
HERO = "RailbirdHero"
