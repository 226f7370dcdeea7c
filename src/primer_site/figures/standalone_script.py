"""Generates a script that draws a figure with only the library and Matplotlib."""

import ast
import re
import textwrap
from collections.abc import Iterator
from functools import lru_cache

import wcwidth

from primer_site import examples
from primer_site.comment_localization import remove_comments
from primer_site.errors import BookError
from primer_site.figures import source_slicer
from primer_site.figures.figure_jobs import EXAMPLE_CALL, Job
from primer_site.files import read_text
from primer_site.paths import FIGURES, format_path

SECTION_SEPARATOR = "\n\n\n"
STYLE_CODE = """plt.rc("figure.constrained_layout", use=True)
plt.rc("axes", titlesize=10.5)
plt.rc("legend", frameon=False)"""
FONT_TEMPLATE = """fonts = [{names}]
installed = font_manager.get_font_names()
fonts = [f for f in fonts if f in installed]
plt.rc("font", family=["DejaVu Sans", *fonts])"""
EXAMPLE_TEMPLATE = """def {function}():
    earlier_figures = set(plt.get_fignums())
{code}
    for number in set(plt.get_fignums()) - earlier_figures:
        plt.close(number)
    return locals()"""


@lru_cache(maxsize=1024)
def generate_script(job: Job, cjk_fonts: str) -> str:
    """Return the script for `job`. `cjk_fonts` is a comma-separated list of font families."""
    imports, setup = ["import matplotlib.pyplot as plt"], STYLE_CODE
    if cjk_fonts and any(wcwidth.width(text) > len(text) for _, text in job.arguments):
        imports.append("from matplotlib import font_manager")
        setup += "\n" + FONT_TEMPLATE.format(
            names=", ".join(map(_to_literal, cjk_fonts.split(", ")))
        )
    body, definitions = "", dict[str, str]()
    for code in dict.fromkeys(_iter_statements(job.source)):
        (statement,) = source_slicer.parse_cached(code).body
        if isinstance(statement, source_slicer.Import):
            imports.append(code)
            continue
        for name in source_slicer.get_defined_names(statement):
            if (definitions.setdefault(name, code) in job.source) != (code in job.source):
                path = format_path(job.module_path)
                raise BookError(f"{path}: rename {name}, which an imported module also defines")
        if isinstance(statement, source_slicer.Definition):
            body = body.rstrip() + SECTION_SEPARATOR + code + SECTION_SEPARATOR
        else:
            body += f"{code}\n"
    arguments = "".join(f"    {name}={_to_literal(text)},\n" for name, text in job.arguments)
    call = f"{job.function_name}({arguments and '\n'}{arguments})\nplt.show()\n"
    return SECTION_SEPARATOR.join([f"{_merge_imports(imports)}\n\n{setup}", body.strip(), call])


def _iter_statements(source: str) -> Iterator[str]:
    """Yield each statement, inlining the examples and the imports from docs/figures."""
    for statement in source_slicer.parse_cached(source).body:
        module = statement.module if isinstance(statement, ast.ImportFrom) else None
        if module and (path := FIGURES / f"{module}.py").exists():
            names = source_slicer.get_defined_names(statement)
            if "get_example_variables" in names:
                names.remove("get_example_variables")
                yield from map(_generate_example_function, EXAMPLE_CALL.findall(source))
            yield from _iter_statements(source_slicer.slice_source(read_text(path), *sorted(names)))
        else:
            code = source_slicer.get_statement_source(source, statement)
            yield EXAMPLE_CALL.sub(lambda call: f"{_get_function_name(call[1])}()", code)


def _generate_example_function(name: str) -> str:
    """Return the source of a function that is equivalent to `get_example_variables(name)`."""
    sections = examples.load_with_prerequisites(name)
    code = "".join(remove_comments(section.code) for section in sections)
    code = re.sub(r"(?m)^( *)plot\.show\(\)$", r"\1pass", code).replace("\npass\n", "\n")
    code = textwrap.indent(code.strip(), "    ")
    return EXAMPLE_TEMPLATE.format(function=_get_function_name(name), code=code)


def _get_function_name(example_name: str) -> str:
    return "after_" + re.sub(r"\W", "_", example_name)


def _merge_imports(imports: list[str]) -> str:
    """Return sorted import statements, one for each module."""
    names_by_prefix: dict[str, set[str]] = {}
    for line in imports:
        prefix, _, imported = line.partition(" import ")
        names_by_prefix.setdefault(prefix, set()).update(filter(None, imported.split(", ")))
    lines = (
        f"{prefix} import {', '.join(sorted(names))}" if names else prefix
        for prefix, names in names_by_prefix.items()
    )
    return "\n".join(sorted(lines, key=lambda line: (line.startswith("from"), line)))


def _to_literal(text: str) -> str:
    r"""Return a Python string literal. \n is not escaped, since it is a line break in pages too."""
    return '"' + re.sub(r'"|\\(?!n)', r"\\\g<0>", text) + '"'
