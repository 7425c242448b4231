"""Getting hands in: dropped files, a named folder, the clients' usual folders, and the progress of the import."""

import hashlib
import io
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from dashboards.drawing.tally import tally_notes, tally_tiles
from dashboards.shell.clicks import draw
from dashboards.shell.service import Job
from dashboards.shell.text import literal, show_error
from dashboards.shell.view import View
from engine.errors import RailbirdError
from warehouse.database import Progress
from warehouse.folders import remember_folder, remembered_folders, usual_folders
from warehouse.importing.ledger import Tally
from warehouse.importing.pipeline import import_paths, import_sources
from warehouse.importing.sources import Source, check_paths

WHERE_FROM = """
| Room | Where its hand histories come from |
|---|---|
| PokerStars | Settings > Playing History: turn on saving for hand histories and tournament summaries |
| GGPoker | PokerCraft: choose sessions or tournaments, download them, and drop the zips here as they are |
| Winamax, iPoker | The client writes them as you play, in a folder named `history` |
| 888poker, WPN, partypoker | Turn on saving hand histories in the client's settings, which also show the folder |
| Ignition, CoinPoker | Download them from the client's hand history, and keep the files' names |
| PokerNow | Download the game's log from the table |
| Other programs | Export as PokerStars text, Open Hand History or PHH |
"""


def intake(view: View) -> None:
    dropping, naming = st.columns(2)
    with dropping.container(border=True, height="stretch", key="panel-files"):
        key = f"upload-{st.session_state.get('uploads', 0)}"
        if uploads := st.file_uploader(
            "Drop files or zips", accept_multiple_files=True, key=key, disabled=view.service.importing
        ):
            _import_uploads(view, uploads)
            st.rerun()
        st.caption("The room is recognised from the content. Importing the same hands again is safe.")
    with naming.container(border=True, height="stretch", key="panel-folder"):
        _name_a_folder(view)
    _offer_usual_folders(view)


def last_import(view: View) -> None:
    if job := view.service.job:
        _outcome(view, job) if job.outcome.done() else _progress(job)


def where_from(expanded: bool) -> None:
    st.expander("Where do I get my hand histories?", expanded=expanded).markdown(WHERE_FROM)


def results_button(page: str) -> None:
    st.button("See the results", on_click=st.session_state.update, kwargs={"turn_to": page}, type="primary")


def _start(view: View, work: Callable[[Progress], Tally]) -> None:
    view.service.job = Job(work)
    st.session_state.turn_to = "Import"  # where the summary will be


def _import_uploads(view: View, uploads: Sequence[UploadedFile]) -> None:
    sources = []
    for upload in uploads:
        data = upload.getvalue()
        digest = hashlib.sha256(data).hexdigest()  # different files may be dropped under one name
        sources.append(Source(f"dropped-{digest[:6]}/{upload.name}", len(data), digest, partial(io.BytesIO, data)))
    st.session_state.uploads = st.session_state.get("uploads", 0) + 1  # empties the drop zone
    _start(view, partial(import_sources, view.db, sources))


def import_folder(view: View, path: Path | str, watch: bool) -> None:
    def work(progress: Progress) -> Tally:
        (found,) = check_paths([path])
        tally = import_paths(view.db, [found], progress)
        if found.is_dir():
            remember_folder(view.db, found, watch)
        return tally

    _start(view, work)


def _name_a_folder(view: View) -> None:
    def submitted() -> None:
        # Windows copies a path with quotes around it.
        if path := st.session_state.folder.strip().strip('"'):
            import_folder(view, path, st.session_state.watch)

    with st.form("name-a-folder", border=False):
        st.text_input("Or name a folder", key="folder", placeholder=str(Path.home() / "Downloads" / "hands"))
        with st.container(horizontal=True, vertical_alignment="center"):
            st.form_submit_button("Import", on_click=submitted, type="primary", disabled=view.service.importing)
            st.checkbox("Watch it for new hands", True, key="watch")


def _offer_usual_folders(view: View) -> None:
    known = view.cached(remembered_folders)
    for folder, room in usual_folders().items():
        if folder not in known:
            with st.container(horizontal=True, vertical_alignment="center", border=True, key=f"panel-{folder}"):
                st.text(f"{room} keeps hands in {folder}", width="stretch")
                st.button(
                    "Import and watch", f"usual {folder}", on_click=import_folder, args=(view, folder, True),
                    type="primary", disabled=view.service.importing,
                )  # fmt: skip


@st.fragment(run_every=0.3)
def _progress(job: Job) -> None:
    if job.outcome.done():
        st.rerun()
    st.progress(min(job.share, 1.0), f"Importing: {job.hands:,} hands so far")


def _outcome(view: View, job: Job) -> None:
    try:
        tally = job.outcome.result()
    except RailbirdError as error:
        show_error(error)
        return
    st.subheader("Last import", anchor=False)
    draw(view, tally_tiles(tally), "tally")
    for note in tally_notes(tally):
        st.caption(literal(note))
    if tally.imported or tally.summaries:
        results_button("Overview" if tally.imported else "Tournaments")
