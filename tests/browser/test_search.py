"""The search box. tests/web covers the ranking."""

from playwright.sync_api import expect

from helpers import get_page_path


def test_ime_input_on_a_phone(visit, site):
    page = visit("xor", "ja", width=360)
    assert not [r for r in page.responses if r.url.endswith("search.json")]
    page.get_by_role("searchbox").click()
    devtools = page.context.new_cdp_session(page)
    devtools.send(
        "Input.imeSetComposition", {"text": "かくれそ", "selectionStart": 4, "selectionEnd": 4}
    )
    page.get_by_role("searchbox").dispatch_event("keydown", {"key": "Escape", "isComposing": True})
    expect(page.locator(".search-results")).to_be_visible()
    devtools.send("Input.insertText", {"text": "隠れ層"})
    expect(page.locator(".search-results mark").first).to_have_text("隠れ層")
    links = page.locator(".search-results a").evaluate_all("links => links.map(a => a.href)")
    assert all(link.startswith(site.url + get_page_path("ja", "index")) for link in links)
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page).to_have_url(links[0])


def test_query_is_not_parsed_as_html_or_regexp(visit):
    page = visit("index")
    for query in ["<img src=x onerror=alert(1)>", "(.*[\\", "constructor __proto__"]:
        page.get_by_role("searchbox").fill(query)
        expect(page.locator(".search-results p")).to_contain_text("Nothing found")
        assert page.locator(".search-results img").count() == 0
