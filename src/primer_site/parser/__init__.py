"""Parses the sources in docs/ into typed blocks, and reports every error in them."""
