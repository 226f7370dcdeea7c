from helpers import require_languages


def switch_language(page, language):
    """Open the current page in `language`, using the language menu."""
    require_languages(language)
    page.click(".languages summary")
    with page.expect_navigation():
        page.click(f".languages [hreflang={language}]")
