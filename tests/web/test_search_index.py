"""Runs js/ranking.js on the search index of the built site."""

import json
import random
import re

import pytest
from bs4 import BeautifulSoup

from helpers import LANGUAGES, PAGES, get_page_path
from primer_site.config import load_strings
from primer_site.files import read_text
from primer_site.parser import blocks, glossary
from primer_site.parser.reference_index import ReferenceIndex

from .node_runner import call_with_module

PROSE_SELECTOR = """article :is(p, li, td):not(:has(math, p, a[download]),
    .moved *, .term *, .doc *, .page-links, .pad *, .try-model *)"""


def load_index(site, language):
    return json.loads(read_text(site.directory / get_page_path(language, "index") / "search.json"))


def search_urls(site, language, queries):
    """Return the ranked URLs for each query."""
    return call_with_module(
        "ranking.js",
        """({ prepareIndex, searchIndex }, json, queries) => {
            const index = prepareIndex(json);
            return queries.map(query => searchIndex(index, query).map(hit => hit.url));
        }""",
        load_index(site, language),
        queries,
    )


def get_section_urls(language):
    """Return the URL of the section that teaches each glossary term, by the term's id."""
    redirects = ReferenceIndex(language).redirects
    return {
        term.id: blocks.get_url_path(redirects.get(term.taught, term.taught))
        for term in glossary.load_terms()
    }


@pytest.mark.parametrize("language", LANGUAGES)
def test_random_excerpt_finds_its_page(site, language):
    rng, cases = random.Random(0), []
    placeholder = load_strings(language)["volume"]["not_built"].format(text="")
    for name in sorted(set(PAGES) - {"playground"}):
        html = read_text(site.directory / get_page_path(language, name) / "index.html")
        texts = [
            tag.get_text() for tag in BeautifulSoup(html, "html.parser").select(PROSE_SELECTOR)
        ]
        texts = [text for text in texts if len(text) > 20 and placeholder not in text]
        for text in rng.choices(texts, k=12):
            tokens = re.findall(r"[A-Za-z0-9_]+\s*|.", text)
            start = rng.randrange(len(tokens))
            if re.search(r"\w", query := "".join(tokens[start : start + rng.randint(1, 6)])):
                cases.append((query, name))
    results = search_urls(site, language, [query for query, _ in cases])
    for (query, name), urls in zip(cases, results, strict=True):
        assert blocks.get_url_path(f"{name}.md") in [url.partition("#")[0] for url in urls], query


@pytest.mark.parametrize("language", LANGUAGES)
def test_term_in_any_language_finds_section_and_definition(site, language):
    section_urls = get_section_urls(language)
    cases = [
        (name, {section_urls[term.id], f"glossary/#term-{term.id}"})
        for term in glossary.load_terms()
        for wording in term.wordings.values()
        for name in [wording.term, *wording.also, *wording.avoid]
    ]
    results = search_urls(site, language, [name for name, _ in cases])
    # The top five, not two, because terms can share a name, such as "function".
    pairs = zip(cases, results, strict=True)
    assert [name for (name, expected), urls in pairs if expected - {*urls[:5]}] == []


@pytest.mark.parametrize(
    ("language", "query", "term_id"),
    [
        ("zh-Hans", "反向傳播", "backpropagation"),
        ("zh-Hans", "什么是偏置", "bias"),
        ("zh-Hans", "学习率太大会发生哪些坏事", "learning-rate"),
        ("ja", "活性化関数とは", "activation-function"),
        ("ja", "かくれそう", "hidden-layer"),
        ("en", "What is a hidden layer?", "hidden-layer"),
        ("en", "regularization", "l2-regularisation"),
        ("en", "standardize", "standardisation"),
        ("en", "overfitted", "overfitting"),
        ("en", "η", "learning-rate"),
        ("en", "eta", "learning-rate"),
        ("ja", "η", "learning-rate"),
    ],
)
def test_question_variant_or_symbol_finds_section(site, language, query, term_id):
    (urls,) = search_urls(site, language, [query])
    assert get_section_urls(LANGUAGES[0])[term_id] in urls[:2]


def test_identifier_finds_api_entry_or_code(site):
    names = ["Classifier", "Network", "Network.trace", "datasets.mnist", "train_perceptron"]
    *results, sklearn_urls = search_urls(site, LANGUAGES[-1], [*names, "sklearn"])
    assert [urls[0] for urls in results] == [f"api/#nnprimer.{name}" for name in names]
    assert not sklearn_urls[0].startswith(("api/", "glossary/"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_entry_links_to_an_existing_anchor(site, language):
    language_directory = site.directory / get_page_path(language, "index")
    for entry in load_index(site, language)["entries"]:
        path, _, anchor = entry["url"].partition("#")
        assert f'id="{anchor}"' in read_text(language_directory / path / "index.html"), entry["url"]


@pytest.mark.parametrize(
    ("language", "spellings"),
    [
        ("en", ["decision boundary", "Decision Boundaries", "ｄｅｃｉｓｉｏｎ　ｂｏｕｎｄａｒｙ"]),
        ("en", ["matrix", "matrices"]),
        ("en", ["bias", "biases"]),
        ("en", ["batch loss", "batches losses"]),
        ("en", ["generalise", "generalize"]),
        ("en", ["colours", "color"]),
        ("en", ["centre", "center"]),
        ("ja", ["パーセプトロン", "ﾊﾟｰｾﾌﾟﾄﾛﾝ", "ぱーせぷとろん"]),
        ("zh-Hans", ["ReLU网络", "ｒｅｌｕ 网络"]),
    ],
)
def test_results_ignore_width_case_spelling_and_plurals(site, language, spellings):
    first, *others = search_urls(site, language, spellings)
    assert first
    assert others == [first] * len(others)
