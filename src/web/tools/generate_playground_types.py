"""Generates the TypeScript types of the playground's messages from their Python annotations."""

import typing
from collections.abc import Callable
from pathlib import Path
from types import NoneType
from typing import Any, Literal, Union, get_type_hints

from annotationlib import Format

from primer_live.playground import commands, table_import, view
from primer_live.playground.controller import Playground

OUTPUT_PATH = Path(__file__).parents[1] / "node_modules" / ".cache" / "playground-types.d.ts"
PRIMITIVES: dict[object, str] = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    Any: "any",
    view.PictureData: 'import("../../js/picture/types.js").Picture',
}
declarations: dict[str, str] = {}


def convert_type(annotation: Any) -> str:
    """Return `annotation` in TypeScript, and declare each TypedDict that it refers to."""
    origin, args = typing.get_origin(annotation), typing.get_args(annotation)
    if annotation in PRIMITIVES:
        return PRIMITIVES[annotation]
    if isinstance(annotation, typing.TypeAliasType):
        return convert_type(annotation.__value__)
    if typing.is_typeddict(annotation):
        declarations[annotation.__name__] = "".join(
            f"  {key}{'?' if key in annotation.__optional_keys__ else ''}: {convert_type(hint)};\n"
            for key, hint in get_type_hints(annotation).items()
        )
        return str(annotation.__name__)
    if origin is Literal:
        return convert_type(type(args[0]))  # widened, because the values come from form controls
    templates = {list: "Array<{}>", dict: "Record<{}>", tuple: "[{}]", Union: "{}"}
    separator = " | " if origin is Union else ", "
    return templates[origin].format(separator.join(map(convert_type, args)))


def convert_handler(name: str, handler: Callable[..., object]) -> str:
    """Return the method signature of `handler`, whose first parameter is the playground."""
    hints = get_type_hints(handler, localns=vars(table_import), format=Format.FORWARDREF)
    return_type = convert_type(hints.pop("return"))
    hints = {key: hint for key, hint in hints.items() if hint is not Playground}
    parameters = ", ".join(f"{key}: {convert_type(hint)}" for key, hint in hints.items())
    return f"  {name}({parameters}): {return_type};\n"


if __name__ == "__main__":
    convert_type(view.View)
    for name, handlers in ("Commands", commands.COMMANDS), ("Queries", commands.QUERIES):
        declarations[name] = "".join(convert_handler(*item) for item in handlers.items())
    OUTPUT_PATH.parent.mkdir(exist_ok=True)
    interfaces = (f"export interface {name} {{\n{body}}}\n" for name, body in declarations.items())
    OUTPUT_PATH.write_text("".join(interfaces), encoding="utf-8")
