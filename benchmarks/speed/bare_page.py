"""The least that Streamlit can show with Plotly, to set beside the dashboard's opening."""

import plotly.graph_objects as go
import streamlit as st

st.plotly_chart(go.Figure(go.Scatter(y=[0, 2, 1])), theme=None)
