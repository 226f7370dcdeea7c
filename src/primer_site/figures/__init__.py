"""Renders, checks and caches the figures of docs/figures."""
