import re

import pytest

import nnprimer
from helpers import LANGUAGES, read_page_source

MODULES = {
    name: getattr(nnprimer, name).__all__ for name in ("datasets", "plot", "tables", "views")
}
MODULES |= {"gates": ["AND", "OR", "NAND", "XOR"], "losses": list(nnprimer.losses.LOSSES)}
PUBLIC_NAMES = [name for name in nnprimer.__all__ if name not in MODULES]
PUBLIC_NAMES += [f"{module}.{name}" for module, names in MODULES.items() for name in names]


@pytest.mark.parametrize("language", LANGUAGES)
def test_api_page_documents_and_summarizes_every_public_name(language):
    page = read_page_source(language, "api")
    assert set(re.findall(r"(?m)^::: nnprimer\.(\S+)", page)) == set(PUBLIC_NAMES)
    assert set(re.findall(r"\]\[nnprimer\.([\w.]+)\].{3,}", page)) == set(PUBLIC_NAMES)
