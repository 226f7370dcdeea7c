from pathlib import Path

import pytest

from .node_runner import run_node


@pytest.mark.parametrize(
    "path", sorted(Path(__file__).parent.glob("*.test.js")), ids=lambda path: path.name
)
def test_node_suite_passes(path):
    run_node("--test", path.name, cwd=path.parent)
