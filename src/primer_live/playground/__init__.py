"""The playground's back end: executes the page's commands and returns the view to render."""

from primer_live.playground.commands import handle_request

__all__ = ["handle_request"]
