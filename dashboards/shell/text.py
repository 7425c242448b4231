"""Users' text in Streamlit's labels and messages, all of which read Markdown."""

import re

import streamlit as st

_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")
# Links, emoji, icons and arrows are looked for after escapes are undone; an invisible joiner breaks them up.
_STILL_READ = re.compile(r":(?=[\w/+-])|@(?=\w)|(?<=www)(?=\.)|<(?=[-=])|[->~](?=[->=])", re.IGNORECASE)


def literal(text: object) -> str:
    """Markdown that shows `text` as it is."""
    return _PUNCTUATION.sub(r"\\\g<0>", _STILL_READ.sub("\\g<0>\u2060", str(text)))


def show_error(error: BaseException) -> None:
    """A message of several lines keeps its layout, so that a caret stays under its place."""
    message = str(error)
    if "\n" in message:
        with st.container(key=f"mistake-{abs(hash(message))}"):
            st.code(message, language=None)
    else:
        st.error(literal(message[:1].upper() + message[1:]), icon=":material/error:")
