"""The PDF edition, paginated by Chromium."""

import base64
import re
from importlib.metadata import distribution
from pathlib import Path

from markupsafe import Markup

from primer_site.editions import chromium, maths_font, pdf_postprocessing
from primer_site.editions.document import TEMPLATE_DIRECTORY, Document
from primer_site.errors import BookError
from primer_site.figures.figure_cache import RenderedFigure
from primer_site.files import read_text
from primer_site.parser import maths
from primer_site.parser.blocks import Book
from primer_site.paths import LOGO, PALETTE

TEXT_WIDTH = 385  # points
MIN_FIGURE_SCALE = 0.75
MAX_LAYOUT_PASSES = 3
FONT_FACES = [  # bundled with Matplotlib, so Latin text is the same on every machine
    ("Book Text", "STIXGeneral", ""),
    ("Book Text", "STIXGeneralItalic", "font-style: italic"),
    ("Book Text", "STIXGeneralBol", "font-weight: bold"),
    ("Book Text", "STIXGeneralBolIta", "font-style: italic; font-weight: bold"),
    ("Book Code", "DejaVuSansMono", ""),
    ("Book Code", "DejaVuSansMono-Bold", "font-weight: bold"),
]
INSERT_PAGE_NUMBERS_JS = """pageNumbers => {
  for (const span of document.querySelectorAll("[data-page]"))
    span.textContent = pageNumbers[span.dataset.page];
}"""


class Pdf(Document):
    def __init__(self, book: Book) -> None:
        super().__init__(book)
        self.templates.filters["css_string"] = _to_css_string
        style, logo = Markup(_build_style_sheet(book)), Markup(read_text(LOGO))
        self.html = self._render_template("pdf.html", style=style, logo=logo)

    def get_href(self, section_name: str, element_id: str) -> str:
        return f"#{element_id}"

    def render_formula(self, tex: str, display: bool) -> str:
        return maths.convert_to_mathml(tex, display)

    def render_picture(self, picture: RenderedFigure, alt: str) -> Markup:
        group_count = len(picture.groups)
        max_columns = max(1, int(TEXT_WIDTH / (MIN_FIGURE_SCALE * picture.width)))
        column_count = min(2 if group_count == 4 else group_count, max_columns)
        return self._call_macro("panels", picture, alt, column_count)

    def build(self) -> bytes:
        """Print until the page numbers converge, since Chromium has no `target-counter()`."""
        with chromium.open_blank_page() as page:
            page.set_content(self.html, timeout=0)
            page.evaluate("Promise.all([...document.fonts].map(font => font.load())).then(() => 0)")
            draft_style = page.add_style_tag(content="body { visibility: hidden }")  # prints faster
            numbers = pdf_postprocessing.read_page_numbers(page.pdf(prefer_css_page_size=True))
            draft_style.evaluate("style => style.remove()")
            for _ in range(MAX_LAYOUT_PASSES):  # inserting the numbers can move a page break
                page.evaluate(INSERT_PAGE_NUMBERS_JS, numbers)
                content = page.pdf(prefer_css_page_size=True, tagged=True)
                previous_numbers, numbers = numbers, pdf_postprocessing.read_page_numbers(content)
                if numbers == previous_numbers:
                    break
            else:
                raise BookError(
                    "src/web/templates/document/pdf.css: "
                    f"the page numbers did not converge in {MAX_LAYOUT_PASSES} passes"
                )
        return pdf_postprocessing.finish_pdf(content, self.contents)


def _build_style_sheet(book: Book) -> str:
    directory = Path(str(distribution("matplotlib").locate_file("matplotlib/mpl-data/fonts/ttf")))
    faces = [(family, directory / f"{stem}.ttf", style) for family, stem, style in FONT_FACES]
    faces.append(("Book Maths", maths_font.get_font_path(book.formulas), ""))
    css = ""
    for family, path, style in faces:
        data = base64.b64encode(path.read_bytes()).decode()
        css += f'@font-face {{ font-family: "{family}"; src: url(data:;base64,{data}); {style} }}'
    paths = [PALETTE, TEMPLATE_DIRECTORY / "document.css", TEMPLATE_DIRECTORY / "pdf.css"]
    return "\n".join([css, *map(read_text, paths)])


def _to_css_string(text: str) -> Markup:
    return Markup('"' + re.sub(r'["\\<\n]', lambda match: f"\\{ord(match[0]):06x}", text) + '"')
