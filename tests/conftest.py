import json

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from railbird.cli import cli
from warehouse.database import open_database

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


class CommandLine:
    """Runs commands on one database. Calling it gives a command's JSON; `run` gives click's result."""

    def __init__(self, path):
        self.path = path

    def run(self, *words):
        environment = {"RAILBIRD_DB": str(self.path), "COLUMNS": "80"}
        return CliRunner().invoke(cli, [str(word) for word in words], env=environment, catch_exceptions=False)

    def __call__(self, *words):
        result = self.run(*words, "--format", "json")
        assert result.exit_code == 0, result.output
        return json.loads(result.stdout)


@pytest.fixture(autouse=True)
def away_from_the_users_data(tmp_path, monkeypatch):
    monkeypatch.setenv("RAILBIRD_DB", str(tmp_path / "hands.duckdb"))


@pytest.fixture
def railbird(tmp_path):
    return CommandLine(tmp_path / "hands.duckdb")


@pytest.fixture
def db(railbird):
    """The database that the `railbird` fixture uses."""
    return open_database(railbird.path)
