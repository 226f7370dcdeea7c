"""Renders the parsed book as each edition: web, notebooks, PDF, EPUB and the zips."""
