"""The simulated hands, in a database of their own."""

import hashlib

from sample_histories import DEMO
from warehouse.database import Database, Progress, data_folder, open_database
from warehouse.importing.pipeline import import_paths


def open_demo(progress: Progress) -> Database:
    """The file is named after the samples' content, so new samples start afresh and an import cut short goes on."""
    digest = hashlib.sha256()
    for sample in sorted(DEMO.iterdir()):
        digest.update(sample.read_bytes())
    folder, name = data_folder() / "demo", f"samples-{digest.hexdigest()[:12]}.duckdb"
    db = open_database(folder / name, progress)
    for older in folder.glob("samples-*.duckdb*"):
        if not older.name.startswith(name):
            older.unlink(missing_ok=True)
    import_paths(db, [DEMO], progress)
    return db
