"""Each translation matches the structure of the English, and contains no untranslated text."""

import re
from collections import Counter

import pytest

from helpers import CJK, LANGUAGES, PAGES, TRANSLATIONS, read_page_source
from primer_site import translation_status
from primer_site.config import load_strings
from primer_site.files import read_text
from primer_site.parser import glossary, maths, syntax
from primer_site.paths import DOCS, format_path

FENCE = r"(?ms)^```.*?^```"
CHARACTER_SETS = {"zh-Hant": "big5", "zh-Hans": "gb2312", "ja": "shift_jis"}
LOCALIZED_LINK_SECTIONS = {("next", "reading")}  # external links differ by language
PLACEHOLDER = r"(?<!\{)\{(\w+)\}"


def extract_structure(section):
    """Return the features that a section must share with its translations."""
    prose = re.sub(r"`[^`\n]*`", "", re.sub(FENCE, "", section))
    return {
        "heading level": re.findall(r"(?m)^(#+) (\d+\.)?", prose),
        "blocks": [
            (
                block.kind,
                block.kind not in ("note", "derivation") and block.name,
                block.options.get("live"),
                block.kind == "example" and block.options.get("after"),
                {key: find_placeholders(value) for key, value in block.options.items()},
            )
            for block in syntax.find_blocks(section)
        ],
        "formulas": Counter(
            [" ".join(formula[0].split()) for formula in maths.DISPLAY.finditer(prose)]
            + re.findall(maths.INLINE, maths.DISPLAY.sub("", prose))
        ),
        "links": Counter(re.findall(r"\]\(([^)]+)\)|\]\[([\w.]+)\]|^::: (.+)", prose, re.M)),
        "fenced code": re.findall(FENCE, section),
        "front matter": re.findall(r"(?m)^(description:|hide:.*)", section),
    }


def find_placeholders(text):
    return set(re.findall(PLACEHOLDER, re.sub(maths.INLINE, "", text)))


def flatten_strings(tree, path=""):
    if isinstance(tree, str):
        return {path: tree}
    branches = (flatten_strings(branch, f"{path}/{key}") for key, branch in tree.items())
    return {key: text for branch in branches for key, text in branch.items()}


def collect_texts(language):
    """Return all the text of a language, by source path."""
    texts = {format_path(path): read_text(path) for path in list_pages(language)}
    texts[f"docs/strings/{language}"] = "\n".join(flatten_strings(load_strings(language)).values())
    translations = [term.wordings[language] for term in glossary.load_terms()]
    texts["docs/glossary.yml"] = "\n".join(f"{t.term}\n{t.definition}" for t in translations)
    return texts


def list_pages(language):
    return sorted((DOCS / language).glob("*.md"))


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_same_pages(language):
    differing = {path.stem for path in list_pages(language)} ^ set(PAGES)
    assert not differing, [f"docs/{language}/{page}.md" for page in differing]


@pytest.mark.parametrize("page", PAGES)
@pytest.mark.parametrize("language", TRANSLATIONS)
def test_same_structure(language, page):
    english, translated = (
        translation_status.split_sections(read_page_source(code, page)) for code in ("en", language)
    )
    assert list(translated) == list(english), f"docs/{language}/{page}.md has different heading ids"
    for anchor in english:
        if (page, anchor) in LOCALIZED_LINK_SECTIONS:
            for sections in (english, translated):
                sections[anchor] = re.sub(r"\]\(http[^)]*\)", "]", sections[anchor])
        assert extract_structure(translated[anchor]) == extract_structure(english[anchor]), (
            f"docs/{language}/{page}.md#{anchor} differs from the English"
        )


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_translation_is_up_to_date(language):
    messages = translation_status.find_outdated_sections(language)
    assert not messages, "\n".join(messages)


def test_changed_source_section_is_reported(monkeypatch):
    recorded = translation_status.compute_source_digests() | {"xor.md#proof": "older"}
    monkeypatch.setattr(translation_status, "load_recorded_digests", lambda _: recorded)
    (message,) = translation_status.find_outdated_sections("ja")
    assert "docs/ja/xor.md#proof" in message
    assert message.endswith("primer_site.translation_status ja xor.md#proof")


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_same_interface_strings(language):
    english, translated = (
        {key: find_placeholders(text) for key, text in flatten_strings(load_strings(code)).items()}
        for code in ("en", language)
    )
    assert translated == english, f"docs/strings/{language} differs from en"


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_forbidden_variants(language):
    variants = glossary.load_forbidden_variants(language)
    violations = [
        f"{path}: write {preferred}, not {variant}"
        for path, text in collect_texts(language).items()
        for variant, preferred in variants.items()
        if variant in text
    ]
    assert not violations, "\n".join(violations)


@pytest.mark.parametrize("language", CHARACTER_SETS)
def test_no_characters_from_other_scripts(language):
    """A character is foreign if only the other regions' character sets contain it."""
    for path, text in collect_texts(language).items():
        han = set(re.findall(r"[一-鿿]", text))
        encodable = {
            code: {character for character in han if character.encode(encoding, "ignore")}
            for code, encoding in CHARACTER_SETS.items()
        }
        foreign = set().union(*encodable.values()) - encodable[language]
        if language == "zh-Hant":  # these are in Big5, but usually Simplified by mistake
            foreign |= han & set("机么万于与几个体网听从气确种离并价优")
        assert not foreign, f"{path} has {foreign}"


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_no_untranslated_paragraphs(language):
    for page in PAGES:
        english, translated = (
            re.sub(FENCE, "", read_page_source(code, page)).splitlines()
            for code in ("en", language)
        )
        identical = [
            line for line in {*english} & {*translated} if re.search(r"( [a-z]+){4}", line)
        ]
        assert not identical, f"docs/{language}/{page}.md"


@pytest.mark.parametrize("language", CJK)
def test_no_english_words(language):
    ignored = [FENCE, maths.DISPLAY.pattern.replace(".+?", r"[\s\S]+?"), maths.INLINE, r"`[^`]*`"]
    ignored += [
        r"^(///(?! note| derivation)|:::|hide:|    live:|    after: [\w-]+\.).*",
        r"^(/// note|/// derivation|description:|    \w+:)",
    ]
    ignored += [r"\[[^]]*\]\(http[^)]*\)", r"\]\([^)]*\)", r"\]\[[^]]*\]", r"\{[^}]*\}", r"\\n"]
    ignored += [r"（[^）]*）|「[^」]*」|『[^』]*』|“[^”]*”|《[^》]*》|\*[A-Z][^*]*\*"]
    for path, text in collect_texts(language).items():
        for pattern in ignored:
            text = re.sub(pattern, " ", text, flags=re.MULTILINE)
        lines = [line for line in text.splitlines() if not re.search(r"[ぁ-鿿]", line)]
        words = set(re.findall(r"\b[A-Za-z][a-z]{2,}\b", " ".join(lines)))
        words -= {"tanh", "sigmoid", "Sigmoid", "softmax", "Adam", "Python", "Adelie", "Gentoo"}
        phrases = re.findall(r"\b[a-z]{2,} [a-z]{2,} [a-z]{2,}\b", text)
        assert not [*words, *phrases], f"{path} contains untranslated English"


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_cjk_paragraphs_have_no_line_breaks(language):
    """A line break inside a paragraph would render as a space."""
    for path in list_pages(language):
        wrapped = re.findall(r"(?m)^[^\s#|/-].*[ぁ-鿿、。，]\n[ぁ-鿿].*", read_text(path))
        assert not wrapped, f"docs/{language}/{path.name}"
