"""Writes the glossary's tables into the docs. After changing a declaration, run: python tests/glossary_docs.py"""

import re
from pathlib import Path

from warehouse.glossary import SECTIONS, built_in

PAGES = [Path(__file__).parent.parent / "docs" / name for name in ("filters.md", "stats.md")]


def table(section):
    usage = SECTIONS[section][1]
    entries = [entry for entry in built_in() if entry["section"] == section]
    if section == "groups":
        return ", ".join(f"`{entry['name']}`" for entry in entries)
    if usage == "Example":
        return "\n".join(["| Example | Meaning |", "|---|---|", *map("| `{usage}` | {meaning} |".format_map, entries)])
    rows = map("| `{name}` | {usage} | {meaning} |".format_map, entries)
    return "\n".join([f"| Name | {usage} | Meaning |", "|---|---|---|", *rows])


def current(text):
    generated = r"(<!-- glossary: (\w+) -->\n).*?(<!-- end -->)"
    return re.sub(generated, lambda found: f"{found[1]}{table(found[2])}\n{found[3]}", text, flags=re.DOTALL)


if __name__ == "__main__":
    for page in PAGES:
        page.write_text(current(page.read_text(encoding="utf-8")), encoding="utf-8")
