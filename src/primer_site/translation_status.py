"""Records which revision of each English section a translation was made from.

uv run python -m primer_site.translation_status ja xor.md#proof    mark one section as up to date
uv run python -m primer_site.translation_status ja xor.md          mark a page
uv run python -m primer_site.translation_status ja                 mark every page
"""

import json
import re
import sys

from primer_site.cache import compute_digest
from primer_site.config import SOURCE_LANGUAGE, load_languages
from primer_site.files import read_text, write_atomically
from primer_site.paths import DOCS

RECORD_FILE = ".translated-from.json"


def split_sections(markdown: str) -> dict[str, str]:
    """Return a page's text by heading id. The first section includes the front matter."""
    front_matter, *parts = re.split(r"(?m)^(#+ .*\{#([\w-]+)\}) *$", markdown)
    sections: dict[str, str] = {}
    for heading, anchor, body in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        sections[anchor] = ("" if sections else front_matter) + heading + body
    return sections


def compute_source_digests() -> dict[str, str]:
    """Return the digest of each English section, by names such as xor.md#proof."""
    return {
        f"{path.name}#{anchor}": compute_digest(" ".join(text.split()))[:8]
        for path in sorted((DOCS / SOURCE_LANGUAGE).glob("*.md"))
        for anchor, text in split_sections(read_text(path)).items()
    }


def load_recorded_digests(language: str) -> dict[str, str]:
    path = DOCS / language / RECORD_FILE
    return dict(json.loads(read_text(path))) if path.exists() else {}


def find_outdated_sections(language: str) -> list[str]:
    """Return a message for each section whose English has changed since it was translated."""
    recorded = load_recorded_digests(language)
    return [
        f"docs/{SOURCE_LANGUAGE}/{name} has changed. Update docs/{language}/{name}, "
        f"then run: uv run python -m primer_site.translation_status {language} {name}"
        for name, digest in compute_source_digests().items()
        if recorded.get(name) != digest
    ]


def record_digests(language: str, *targets: str) -> None:
    """Mark the sections or pages in `targets` as up to date, or all of them if it is empty."""
    digests, recorded = compute_source_digests(), load_recorded_digests(language)
    if unknown := set(targets) - {*digests, *(name.partition("#")[0] for name in digests)}:
        sys.exit(f"docs/{SOURCE_LANGUAGE} has no {min(unknown)}")
    for name in digests:
        if targets and name not in targets and name.partition("#")[0] not in targets:
            digests[name] = recorded.get(name, "")
    write_atomically(DOCS / language / RECORD_FILE, json.dumps(digests, indent=0) + "\n")


if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[1] not in load_languages():
        sys.exit(__doc__)
    record_digests(*sys.argv[1:])
