"""Serves the dashboard on this machine alone."""

import os
import socket
import threading
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

import streamlit as st
from starlette.middleware import Middleware

from dashboards.drawing import theme
from dashboards.shell.guard import LOCAL_NAMES, LocalOnly
from dashboards.shell.service import Service
from dashboards.shell.text import show_error
from engine.errors import RailbirdError

ADDRESS = "127.0.0.1"
USUAL_PORT = 8501

SETTINGS = {
    "server.address": ADDRESS,
    "server.allowedHosts": list(LOCAL_NAMES),
    "server.baseUrlPath": "",
    "server.enableAgentApi": False,
    "server.fileWatcherType": "none",
    "server.headless": True,
    "server.maxUploadSize": 1024,
    "browser.gatherUsageStats": False,
    "client.showErrorLinks": False,
    "client.toolbarMode": "minimal",
    "global.developmentMode": False,
    "logger.hideWelcomeMessage": True,
    "logger.level": "warning",
    "runner.postScriptGC": False,  # a full collection after every tick of the clock would keep a core busy
    "theme.base": "light",
    "theme.font": "sans-serif",
    "theme.primaryColor": theme.FELT,
    "theme.backgroundColor": theme.PAPER,
    "theme.secondaryBackgroundColor": theme.PANEL,
    "theme.textColor": theme.INK,
    "theme.linkColor": theme.FELT,
    "theme.borderColor": "#d3dad8",
    "theme.showWidgetBorder": True,
    "theme.baseFontSize": 15,
    "theme.baseRadius": "8px",
    "theme.headingFontSizes": ["1.8rem", "1.3rem", "1.15rem", "1rem", "1rem", "1rem"],
    "theme.sidebar.backgroundColor": theme.NIGHT,
    "theme.sidebar.secondaryBackgroundColor": "#1e3b40",
    "theme.sidebar.textColor": "#e8f0ee",
    "theme.sidebar.primaryColor": "#2a9d88",
    "theme.sidebar.borderColor": "#35565b",
}


def serve(service: Service, port: int | None, ready: Callable[[str], None]) -> None:
    """Runs until it is interrupted. `ready` is told the address."""
    port = free_port(port)
    app = build_app(service, lambda: ready(f"http://{ADDRESS}:{port}"))
    with suppress(KeyboardInterrupt):
        app.run(config=SETTINGS | {"server.port": port})


def build_app(service: Service, started: Callable[[], None]) -> st.App:
    def page() -> None:
        from dashboards.shell.app import run

        run(service)

    @asynccontextmanager
    async def lifespan(_: st.App) -> AsyncIterator[None]:
        with service.running():
            threading.Thread(target=_warm_up, args=(service,), daemon=True).start()
            started()
            yield

    return st.App(page, lifespan=lifespan, middleware=[Middleware(LocalOnly)], on_script_error=_explain)


def _warm_up(service: Service) -> None:
    """While the browser starts."""
    from dashboards.shell.app import prepare

    with suppress(RailbirdError):  # the page will say what is wrong
        prepare(service)


def _explain(error: Exception) -> bool:
    """A mistake that surfaces in a widget's callback gets its message, and no traceback."""
    if isinstance(error, RailbirdError):
        show_error(error)
        st.button("Back")
    return isinstance(error, RailbirdError)


def free_port(asked: int | None) -> int:
    """The port asked for; with none, the usual one or the next that is free."""
    for port in [asked] if asked else range(USUAL_PORT, USUAL_PORT + 100):
        with socket.socket() as probe, suppress(OSError):
            if os.name == "posix":  # or a port would seem taken for a minute after a restart
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            probe.bind((ADDRESS, port))
            return port
    raise RailbirdError(f"port {asked or USUAL_PORT} is in use or not allowed; choose another with --port")
