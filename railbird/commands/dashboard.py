"""The dashboard, on the user's hands or on the demo's."""

import threading
import webbrowser
from typing import TYPE_CHECKING

import click

from railbird.options import Command, database, database_option

if TYPE_CHECKING:
    from warehouse.database import Database


def _server_options(command: Command) -> Command:
    port = click.option("--port", type=click.IntRange(1, 65535), help="Default: 8501, or the next that is free.")
    no_browser = click.option("--no-browser", is_flag=True, help="Print the address without opening it.")
    return port(no_browser(database_option(command)))


@click.command()
@_server_options
def dashboard(port: int | None, no_browser: bool) -> None:
    """Open the dashboard in your browser. Only this computer can reach it.

    \b
    Example:
      railbird dashboard --port 8600
    """
    _serve(port, no_browser, own=database())


@click.command()
@_server_options
def demo(port: int | None, no_browser: bool) -> None:
    """Open the dashboard on simulated hands, kept in a database of their own.

    Your own database stays closed unless you leave the demo.

    \b
    Example:
      railbird demo
    """
    from dashboards.demo import open_demo
    from railbird.progress import progress_bar

    with progress_bar() as progress:
        samples = open_demo(progress)
    _serve(port, no_browser, demo=samples)


def _serve(port: int | None, no_browser: bool, own: "Database | None" = None, demo: "Database | None" = None) -> None:
    from dashboards.shell.server import serve
    from dashboards.shell.service import Service

    def ready(address: str) -> None:
        click.echo(f"Railbird is at {address}  (press Ctrl-C to stop)")
        if not no_browser:  # some browsers keep their caller waiting
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    serve(Service(click.get_current_context().meta.get("db"), own, demo), port, ready)


COMMANDS = (dashboard, demo)
