"""The DuckDB file: its schema, the import, and every query."""
