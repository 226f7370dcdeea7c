"""Post-processes Matplotlib's SVG: minification, light and dark themes, and standalone files."""

import base64
import io
import math
import re

lazy import numpy as np
lazy from PIL import Image

from primer_site.errors import BookError
from primer_site.files import read_text
from primer_site.paths import PALETTE

PANEL_GAP = 12  # points
IMAGE_PALETTE_SIZE = 64
CLASS_1_FILL = re.compile(r'style="fill:var\(--class-1\);[^"]*? (?:fill-)?opacity: ([\d.]+)')
EMBEDDED_PNG = re.compile(r'<image href="data:image/png;base64,([^"]*)" id="[^"]*"([^>]*)/>')


def load_palette() -> dict[str, str]:
    """Return the light theme's colours by name, from the first rule of the style sheet."""
    return dict(re.findall(r"--([\w-]+): (#\w{6});", read_text(PALETTE).partition("}")[0]))


def get_size(svg: str) -> tuple[float, float]:
    width, height = re.findall(r'viewBox="0 0 (\S+) (\S+)"', svg)[0]
    return float(width), float(height)


def minify_svg(svg: str) -> str:
    """Remove markup with no visible effect, and round coordinates to a tenth of a point."""
    svg = svg[svg.index("<svg") :]
    svg = re.sub(r"<metadata>.*?</metadata>|<style.*?</style>|<!--.*?-->", "", svg, flags=re.DOTALL)
    svg = re.sub(r'<g id="[^"]*"', "<g", svg).replace("xlink:href", "href")
    svg = re.sub(r'^<svg[^>]*( viewBox="[^"]*")[^>]*>', r'<svg\1 stroke-linejoin="round">', svg)
    svg = re.sub(r"font-family: [^;\"]*;? ?", "", svg)
    svg = re.sub(r' transform="rotate\(-?0 [^"]*"', "", svg)
    svg = re.sub(r' (d|x|y)="([^"]*)"', _round_coordinates, svg)
    svg = re.sub(r"(?<=opacity: )(0\.\d\d)\d+|(?<=width: )(\d\.\d\d)\d+", r"\1\2", svg)
    svg = re.sub(r">\s+<", "><", svg).replace("<defs></defs>", "").strip()
    # Move a style that consecutive markers share to an enclosing group.
    marker_run = r'<use [^>]*?( style="[^"]*")/>(?:<use [^>]*?\1/>){2,}'
    return re.sub(marker_run, lambda m: f"<g{m[1]}>{m[0].replace(m[1], '')}</g>", svg)


def _round_coordinates(attribute: re.Match[str]) -> str:
    value = re.sub(r"\d+\.\d+", lambda m: f"{round(float(m[0]), 1):g}", attribute[2])
    value = re.sub(r" ?([MLCQz]) ?", r"\1", " ".join(value.split()))
    return f' {attribute[1]}="{value}"'


def apply_theme(svg: str, id_prefix: str) -> str:
    """Prepare a panel for inlining: replace colours by CSS variables, and make ids unique."""
    color_names = {color: name for name, color in load_palette().items()}

    def replace_color(match: re.Match[str]) -> str:
        if match[2] not in color_names:
            raise BookError(
                f"the colour {match[2]} is not in the palette: "
                "use the colours of docs/figures/figure_helpers.py, with alpha for lighter shades"
            )
        return f"{match[1]}:var(--{color_names[match[2]]})"

    svg = re.sub(r"(fill|stroke): (#\w{6})", replace_color, svg)
    svg = CLASS_1_FILL.sub(_add_dark_opacity, svg)
    svg = EMBEDDED_PNG.sub(_create_theme_images, svg)
    for index, old_id in enumerate(dict.fromkeys(re.findall(r' id="([^"]+)"', svg))):
        svg = re.sub(rf'(?<=["#]){old_id}(?=[")])', f"{id_prefix}-{index}", svg)
    return svg.replace("<svg", '<svg aria-hidden="true"', 1)


def _add_dark_opacity(style: re.Match[str]) -> str:
    """Append `--on-dark`, the dark-theme opacity of a class-1 fill, scaled like a region's."""
    light, dark = map(float, re.findall(r"--region-1-opacity: ([\d.]+)", read_text(PALETTE)))
    exponent = math.log(1 - dark) / math.log(1 - light)
    return f"{style[0]};--on-dark:{1 - (1 - float(style[1])) ** exponent:.2f}"


def _create_theme_images(match: re.Match[str]) -> str:
    """Return the image, and a hidden dark variant with inverted luminance and the same hues.

    Safari applies no CSS filters to SVG children. The two PNGs differ only in their palettes, so
    the second adds almost nothing to the compressed page.
    """
    image = Image.open(io.BytesIO(base64.b64decode(match[1]))).convert("RGBA")
    is_opaque = np.array(image)[..., 3].all()
    indexed = (image.convert("RGB") if is_opaque else image).quantize(IMAGE_PALETTE_SIZE)
    light_palette = np.array(indexed.getpalette("RGBA"), np.uint8).reshape(-1, 4)
    colors, dark_palette = light_palette[:, :3] / 255, light_palette.copy()
    luminance = colors @ [[0.213], [0.715], [0.072]]
    dark_palette[:, :3] = 255 * np.clip(0.9 + 0.8 * (colors - 2 * luminance), 0, 1)
    elements = ""
    for palette, attributes in (light_palette, ""), (dark_palette, ' class="dark" display="none"'):
        indexed.putpalette(palette.tobytes(), "RGBA")
        indexed.save(buffer := io.BytesIO(), "png")
        data = base64.b64encode(buffer.getvalue()).decode()
        elements += f'<image{attributes} href="data:image/png;base64,{data}"{match[2]}/>'
    return elements


def combine_panels(groups: list[list[str]]) -> str:
    """Return one SVG on a white background: a row per group, or up to three ungrouped panels."""
    panels = [panel for group in groups for panel in group]
    if len(panels) == len(groups):
        per_row = 2 if len(panels) == 4 else 3
        groups = [panels[start : start + per_row] for start in range(0, len(panels), per_row)]
    body, width, y = "", 0.0, float(PANEL_GAP)
    for row in groups:
        x = float(PANEL_GAP)
        for panel in row:
            content = re.sub(r"^<svg[^>]*>|</svg>$", "", panel)
            body += f'<g transform="translate({x:g} {y:g})">{content}</g>'
            x += get_size(panel)[0] + PANEL_GAP
        width, y = max(width, x), y + max(get_size(panel)[1] for panel in row) + PANEL_GAP
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}pt" height="{y:g}pt" '
        f'viewBox="0 0 {width:g} {y:g}" font-family="sans-serif" stroke-linejoin="round">'
        f'<rect width="100%" height="100%" fill="#ffffff"/>{body}</svg>'
    )


def set_language(svg: str, language: str) -> str:
    """Set `xml:lang` if there are Han characters, whose glyphs depend on the language."""
    has_han = re.search("[\u4e00-\u9fff]", svg)
    return svg.replace("<svg", f'<svg xml:lang="{language}"', 1) if has_han else svg
