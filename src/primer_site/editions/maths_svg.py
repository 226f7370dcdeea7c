"""Renders formulas as SVG, for e-readers without MathML."""

import re
import warnings
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

from primer_site.cache import compute_digest, get_cached_file
from primer_site.files import read_text

UNITS_PER_EM = 24
MARGIN = 2
UNARY_MINUS = re.compile(r"([=(]|\\approx)\s*-")  # ziamath would space it as a subtraction


class FormulaImage(NamedTuple):
    svg: str
    width: float  # in ems
    depth: float  # below the baseline, in ems


def render_formula(tex: str, display: bool) -> FormulaImage:
    key = compute_digest(tex, str(display), version("ziamath"), read_text(Path(__file__)))
    svg = read_text(get_cached_file(f"formulas/{key}.svg", lambda: _create_svg(tex, display)))
    _, y, width, height = _parse_view_box(svg)
    return FormulaImage(svg, width / UNITS_PER_EM, (y + height) / UNITS_PER_EM)


def _create_svg(tex: str, display: bool) -> str:
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):  # raised on import
        from ziamath.config import config
        from ziamath.zmath import Latex

    config.svg2, config.precision = False, 2
    svg = Latex(UNARY_MINUS.sub(r"\1{-}", tex), size=UNITS_PER_EM, inline=not display).svg()
    x, y, width, height = _parse_view_box(svg)
    x, y, width, height = x - MARGIN, y - MARGIN, width + 2 * MARGIN, height + 2 * MARGIN
    # The background is opaque, since images do not follow an e-reader's night mode.
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{x:g} {y:g} {width:g} {height:g}" '
        f'width="{width:g}" height="{height:g}"><rect x="{x:g}" y="{y:g}" width="{width:g}" '
        f'height="{height:g}" fill="#ffffff"/>{svg.partition(">")[2]}'
    )


def _parse_view_box(svg: str) -> list[float]:
    return [float(number) for number in re.findall(r'viewBox="([^"]*)"', svg)[0].split()]
