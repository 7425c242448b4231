"""The first page's figures are worked out while the browser starts."""

import pytest

from dashboards.shell.app import prepare
from dashboards.shell.service import Service
from sample_histories.archives import hand_texts, save
from warehouse.connection import Connection
from warehouse.importing.pipeline import import_paths


@pytest.mark.parametrize("kinds", [["cash"], ["cash", "spins"], ["spins"]])
def test_the_overview_finds_its_answers_ready(app, db, tmp_path, monkeypatch, kinds):
    for kind, hands in zip(kinds, (60, 20), strict=False):
        save(tmp_path / f"{kind}.txt", list(hand_texts(kind, hands, seed=5)))
        import_paths(db, [tmp_path / f"{kind}.txt"])
    prepare(Service(db.path, db, None))

    asked, run = [], Connection.run
    monkeypatch.setattr(Connection, "run", lambda con, sql, *rest: asked.append(sql) or run(con, sql, *rest))
    assert "Net" in app(db, "overview").words
    assert not [sql for sql in asked if "store.results" in sql]
