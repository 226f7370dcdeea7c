"""The site build: `parser` reads the sources, `editions` renders them, `mkdocs_hooks` runs both."""
