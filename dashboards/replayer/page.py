"""Pages that stand alone: one file, which the browser is told may fetch nothing."""

import json
from html import escape

from dashboards.replayer.assets import asset, replayer_css, replayer_js
from dashboards.replayer.frames import hand_data
from engine.replay import Replay

POLICY = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data: blob:"


def replayer_page(
    replay: Replay, show_names: bool = False, big_blinds: bool = False, hide_results: bool = False
) -> str:
    data = hand_data(replay, show_names, big_blinds, hide_results)
    css = "body { margin: 0 auto; max-width: 1200px; background: #11161d; }" + replayer_css()
    script = f'{replayer_js()}\nmountReplayer(document.querySelector(".rb-replayer"), {script_json(data)});'
    return offline_page(data["title"], css, f'{asset("replayer.html")}<script type="module">{script}</script>')


def script_json(value: object) -> str:
    """JSON that cannot close the <script> around it."""
    return json.dumps(value, separators=(",", ":")).replace("<", "\\u003c")


def offline_page(title: str, css: str, body: str) -> str:
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>{escape(title)}</title>
<style>{css}</style>
</head>
<body>{body}</body>
</html>
"""
