"""The back end of try.md: describes a saved model's inputs, and predicts from a form's values."""

from primer_live.saved_model.commands import handle_request

__all__ = ["handle_request"]
