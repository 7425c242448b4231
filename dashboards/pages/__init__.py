"""A page is a module with `show(view)`, and a line in `dashboards.shell.navigation`."""
