"""Figures, tables and pictures, free of Streamlit so that the HTML report can use them too."""
