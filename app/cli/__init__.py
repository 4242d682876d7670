"""The commands. Each module has `add_arguments` and `run`, and imports heavy libraries only to run."""
