"""Dispatches the page's requests. A command returns a `View`, and a query a `QueryReply`."""

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Any, NotRequired, TypedDict

from primer_live.errors import InputError
from primer_live.playground import url_codec
from primer_live.playground.controller import Playground
from primer_live.playground.view import Notice, Preview, View, to_notice

if TYPE_CHECKING:  # imported on first use at run time, since most visits import no table
    from primer_live.playground.table_import import Corrections


class Request(TypedDict):
    command: str
    args: list[Any]
    training: NotRequired[bool]
    include_values: NotRequired[bool]  # whether a training frame includes `network_values`
    diagram_size: NotRequired[tuple[float, float]]


class QueryReply(TypedDict):
    found: object
    problem: Notice | None


def _use_table(playground: Playground, text: str, corrections: Corrections) -> None:
    from primer_live.playground.table_import import import_table

    table = import_table(text, corrections)
    playground.import_samples(table.to_samples(), list(table.excluded_rows))


def _build_preview(_: Playground, text: str, corrections: Corrections, row_count: int) -> Preview:
    from primer_live.playground.table_import import build_preview

    return build_preview(text, corrections, row_count)


COMMANDS: dict[str, Callable[..., None]] = {
    "refresh": Playground.refresh,
    "open_link": Playground.open_link,
    "change_setting": Playground.change_setting,
    "reset": Playground.reset,
    "train_epoch": Playground.train_epoch,
    "train_frame": Playground.train_frame,
    "set_weight": Playground.set_weight,
    "select_layer": Playground.select_layer,
    "select_point": Playground.select_point,
    "add_point": Playground.add_point,
    "remove_point": Playground.remove_point,
    "clear_points": Playground.clear_points,
    "use_table": _use_table,
}
QUERIES: dict[str, Callable[..., object]] = {
    "preview": _build_preview,
    "export_files": Playground.export_files,
    "find_weight": Playground.find_weight,
}

_get_playground = cache(Playground)


def handle_request(request: Request, playground: Playground | None = None) -> View | QueryReply:
    playground = playground or _get_playground()
    playground.diagram_size = request.get("diagram_size", playground.diagram_size)
    if request["command"] in COMMANDS:
        return _execute_command(playground, request)
    try:
        result = QUERIES[request["command"]](playground, *request["args"])
    except InputError as error:
        return QueryReply(found=None, problem=to_notice(error))
    return QueryReply(found=result, problem=None)


def _execute_command(playground: Playground, request: Request) -> View:
    """Run `request["command"]`; on `InputError`, add a notice and set `failed`."""
    command, previous = request["command"], (playground.experiment, playground.selection)
    playground.notices, playground.network_was_reset, failed = [], False, False
    try:
        COMMANDS[command](playground, *request["args"])
    except InputError as error:
        playground.notices.insert(0, to_notice(error))
        failed = True
    is_frame = command == "train_frame"
    stops_training = failed if is_frame else playground.network_was_reset
    paused = stops_training or not request.get("training")
    return playground.build_view(
        paused=paused,
        include_values=paused or not is_frame or request.get("include_values", False),
        failed=failed,
        discarded_link=url_codec.encode_link(*previous) if playground.network_was_reset else None,
    )
