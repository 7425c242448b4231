"""The replayer's static files."""

from importlib.resources import files


def asset(*names: str, package: str = "dashboards.replayer") -> str:
    return "\n".join((files(package) / name).read_text(encoding="utf-8") for name in names)


def replayer_css() -> str:
    return asset("cards.css", "replayer.css", "table.css")


def replayer_js() -> str:
    """One module, which defines `mountReplayer`."""
    return asset("table.js", "replayer.js")
