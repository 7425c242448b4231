"""Named values that the user has saved, in sections: "filters", "stats", "folders" and so on."""

import json
from typing import Any

from warehouse.connection import Connection
from warehouse.database import Database


def section(con: Connection, name: str) -> dict[str, Any]:
    rows = con.tuples("SELECT name, value FROM store.settings WHERE section = $name ORDER BY name", {"name": name})
    return {key: json.loads(value) for key, value in rows}


def save(db: Database, section: str, name: str, value: object) -> None:
    """None forgets the name."""
    parameters = {"section": section, "name": name, "value": json.dumps(value)}
    with db.writing() as con:
        con.run("DELETE FROM store.settings WHERE section = $section AND name = $name", parameters)
        if value is not None:
            con.run("INSERT INTO store.settings VALUES ($section, $name, $value)", parameters)
