"""Rasterises SVG with Chromium and the installed fonts."""

import base64
from pathlib import Path

from primer_site.cache import compute_digest
from primer_site.editions import chromium
from primer_site.figures import svg
from primer_site.files import read_text, write_atomically
from primer_site.parser.blocks import Book
from primer_site.paths import CACHE

RASTERIZE_JS = """async ([svg, scale]) => {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [image.width * scale, image.height * scale];
  canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL().split(",")[1];
}"""


def rasterize_figures(book: Book, scale: float) -> dict[Path, Path]:
    """Map each figure's SVG path to a cached PNG of `scale` times its natural size."""
    svg_paths = [picture.svg_path for picture in book.collect_pictures()]
    sources = [svg.set_language(read_text(path), book.language) for path in svg_paths]
    return dict(zip(svg_paths, rasterize_svgs(sources, scale), strict=True))


def rasterize_svgs(sources: list[str], scale: float = 1) -> list[Path]:
    digests = (compute_digest(source, str(scale), RASTERIZE_JS) for source in sources)
    paths = [CACHE / "png" / f"{digest}.png" for digest in digests]
    missing = {path: text for path, text in zip(paths, sources, strict=True) if not path.exists()}
    if missing:
        with chromium.open_blank_page() as page:
            for path, text in missing.items():
                write_atomically(path, base64.b64decode(page.evaluate(RASTERIZE_JS, [text, scale])))
    return paths
