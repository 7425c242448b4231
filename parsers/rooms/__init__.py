"""One module a room or open format."""
