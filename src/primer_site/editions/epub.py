"""The EPUB 3 edition. It includes an EPUB 2 table of contents, and uses no MathML or scripts."""

import io
import re
import uuid
import zipfile
from datetime import UTC, datetime
from html import escape

from markupsafe import Markup

from primer_site.cache import compute_digest
from primer_site.editions import maths_svg, maths_text, png
from primer_site.editions.document import TEMPLATE_DIRECTORY, Document
from primer_site.figures import svg
from primer_site.figures.figure_cache import RenderedFigure
from primer_site.files import read_text
from primer_site.parser import maths
from primer_site.parser.blocks import Book
from primer_site.paths import LOGO

FIGURE_POINTS_PER_EM = 13
MEDIA_TYPES = {
    "xhtml": "application/xhtml+xml",
    "ncx": "application/x-dtbncx+xml",
    "css": "text/css",
    "svg": "image/svg+xml",
    "png": "image/png",
}


class Epub(Document):
    def __init__(self, book: Book) -> None:
        self.files: dict[str, str | bytes] = {}
        super().__init__(book)

    def get_href(self, section_name: str, element_id: str) -> str:
        return f"{section_name}.xhtml#{element_id}"

    def render_formula(self, tex: str, display: bool) -> str:
        if not display and (html := maths_text.to_html(tex)):
            return f'<span class="maths">{html}</span>'
        image = maths_svg.render_formula(tex, display)
        style = f"width:{image.width:.2f}em"
        style += "" if display else f";vertical-align:{-image.depth:.2f}em"
        return self._add_image(image.svg, maths_text.to_unicode(tex), style)

    def render_picture(self, picture: RenderedFigure, alt: str) -> Markup:
        """Use one image per group of panels, so that they wrap. Only the first has the alt text."""
        html = ""
        for group in picture.groups:
            source = svg.set_language(_to_svg_1_1(svg.combine_panels([group])), self.book.language)
            style = f"width:{svg.get_size(source)[0] / FIGURE_POINTS_PER_EM:.1f}em"
            html += self._add_image(source, "" if html else alt, style)
        return Markup(f'<div class="panels">{html}</div>')

    def build(self, with_pngs: bool) -> bytes:
        """Package the book. With `with_pngs` the cover is a PNG, which more e-readers display."""
        logo, strings = Markup(read_text(LOGO)), self.book.strings["site"]
        cover = self._render_template("epub/cover.svg", logo=logo)
        cover_name = "cover.png" if with_pngs else "cover.svg"
        self.files[cover_name] = png.rasterize_svgs([cover])[0].read_bytes() if with_pngs else cover
        style_sheets = [TEMPLATE_DIRECTORY / "document.css", TEMPLATE_DIRECTORY / "epub/epub.css"]
        self.files["book.css"] = "".join(map(read_text, style_sheets))

        logo = Markup(self._add_image(logo, "", "width:6em"))
        self._add_page("title", strings["name"], self._render_template("title.html", logo=logo))
        self._add_page("contents", strings["menu"], self._render_template("epub/contents.html"))
        for section in self.sections:
            html = Markup('<section id="{}">{}</section>').format(section.entry.id, section.html)
            self._add_page(section.name, section.entry.title, html)

        urn = uuid.uuid5(uuid.NAMESPACE_URL, self.book.url).urn
        self.files["contents.ncx"] = self._render_template("epub/contents.ncx", identifier=urn)
        package = self._render_template(
            "epub/package.opf",
            identifier=urn,
            modified=datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ"),
            media_types={name: MEDIA_TYPES[name.rpartition(".")[2]] for name in self.files},
            cover=cover_name,
        )
        container = read_text(TEMPLATE_DIRECTORY / "epub/container.xml")
        with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("mimetype", "application/epub+zip", zipfile.ZIP_STORED)
            archive.writestr("META-INF/container.xml", container)
            for name, content in {"package.opf": package, **self.files}.items():
                archive.writestr(f"book/{name}", content)
        return buffer.getvalue()

    def _add_page(self, name: str, title: str, html: Markup) -> None:
        page = str(self._render_template("epub/page.xhtml", title=title, html=html))
        self.files[f"{name}.xhtml"] = maths.expand_html_entities(page)

    def _add_image(self, source: str, alt: str, style: str) -> str:
        self.files[name := f"images/{compute_digest(source)}.svg"] = source
        return f'<img src="{name}" alt="{escape(alt)}" style="{style}"/>'


def _to_svg_1_1(source: str) -> str:
    """Remove what e-readers do not support: CSS variables, empty paths and unqualified links."""
    colors = svg.load_palette()
    source = re.sub(r"var\(--([\w-]+)\)", lambda match: colors[match[1]], source)
    source = re.sub(r"<path(?![^>]* d=)[^>]*/>", "", source).replace(" href=", " xlink:href=")
    return source.replace("<svg", '<svg xmlns:xlink="http://www.w3.org/1999/xlink"', 1)
