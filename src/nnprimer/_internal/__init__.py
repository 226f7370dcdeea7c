"""Validation, serialization and performance code, which is no part of the public API."""
