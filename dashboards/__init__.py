"""Streamlit pages, Plotly figures, the replayer and the HTML report."""
