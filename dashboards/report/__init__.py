"""The one-file report, and the other ways to share hands from the dashboard."""
