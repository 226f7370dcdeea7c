"""Loads the exercises in docs/exercises/CHAPTER/NAME."""

import re
from typing import NamedTuple

from primer_site.files import read_text
from primer_site.paths import DOCS, LIVE_PACKAGE

CHECKS_MODULE = LIVE_PACKAGE / "checks.py"


class ExerciseFiles(NamedTuple):
    starter: str
    solution: str
    incorrect_solution: str  # used only by the tests
    check: str

    def find_required_message_keys(self) -> list[str]:
        return re.findall(r'\bmessage_key="(\w+)"', self.check)

    def can_emit_message(self, key: str) -> bool:
        return f'"{key}"' in self.check + read_text(CHECKS_MODULE)


def load_exercise(name: str) -> ExerciseFiles:
    directory = DOCS.joinpath("exercises", *name.split("."))
    return ExerciseFiles(*(read_text(directory / f"{stem}.py") for stem in ExerciseFiles._fields))
