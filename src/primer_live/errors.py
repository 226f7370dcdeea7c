"""The exception for an invalid table, link or setting."""


class InputError(ValueError):
    """`key` identifies a localized message template, and `values` are its arguments.

    The exception's own message is not localized: `row 3: not a number (cell='4o')`.
    """

    def __init__(self, key: str, **values: str | float) -> None:
        prefix = f"row {values['row']}: " if "row" in values else ""
        details = ", ".join(f"{name}={value!r}" for name, value in values.items() if name != "row")
        super().__init__(prefix + key.replace("_", " ") + (f" ({details})" if details else ""))
        self.key, self.values = key, values
