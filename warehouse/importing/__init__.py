"""From paths to stored hands. `pipeline.import_paths` shows the whole of it."""
