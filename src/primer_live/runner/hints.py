"""Maps common mistakes to hints. A hint's `key` is under `hints` in docs/strings/*/run.yml."""

import re
from typing import Any

import numpy as np

import nnprimer
from nnprimer.plot import Picture

Hint = dict[str, str]  # `key`, and the values of its message's placeholders

# Package or alias that the browser lacks -> hint key.
MISSING_PACKAGES = dict.fromkeys(["matplotlib", "plt", "pylab", "seaborn"], "matplotlib")
MISSING_PACKAGES |= dict.fromkeys(["pandas", "pd"], "pandas")
IMPORTS = {name: f"from nnprimer import {name}" for name in [*nnprimer.__all__, "plot"]}
IMPORTS |= {name: f"import {name}" for name in ["math", "nnprimer", "numpy", "random"]}
IMPORTS |= {"np": "import numpy as np"}
LOSS_PATTERN = re.compile(r"(?i:loss|epoch(?!s=)|cost|history)|損失|损失|\bL\b")
MAX_SCALED_INPUT = 20
SHAPE_PATTERN = r"\([\d, ]*\)"


def find_hint(error: BaseException) -> Hint | None:
    match error:
        case ModuleNotFoundError(name=str(name)):
            package = name.partition(".")[0]
            return {"key": MISSING_PACKAGES.get(package, "no_module"), "name": name}
        case NameError(name=str(name)):
            return _get_name_hint(name)
        case AttributeError(obj=Picture(), name=str(name)):
            return {"key": "axes", "name": name}
        case TypeError() | AttributeError() if "NoneType" in str(error):
            return {"key": "none"}
        case IndexError() if re.search("out of (range|bounds)", str(error)):
            return {"key": "index"}
        case EOFError() if "reading a line" in str(error):
            return {"key": "input"}
        case SyntaxError():
            return _get_syntax_hint(error)
        case ValueError():
            return _find_array_hint(str(error))
        case OSError(filename=str(name)) if "/datasets/mnist-" in name:
            return {"key": "no_data"}
        case OSError(filename=str(name)) if name.endswith("/chardet.zip"):
            return {"key": "no_package"}
        case FileNotFoundError(filename=str(name)):
            return {"key": "no_file", "name": name}
        case FileNotFoundError() if str(error).endswith(" not found."):  # from np.loadtxt
            return {"key": "no_file", "name": str(error).removesuffix(" not found.")}
        case MemoryError():
            return {"key": "memory"}
    return None


def find_loss_hint(code: str, namespace: dict[str, Any]) -> Hint | None:
    """Explain the inf or nan that `code` has shown, if it is about a loss, from its inputs."""
    if not LOSS_PATTERN.search(code):
        return None  # nan also marks a table's gaps
    # Where there is an X_train, X is often the data before scaling.
    names = re.findall(r"\b[Xx]\w*", code)
    for name in ["X_train"] if "X_train" in names or not names else names:
        X = namespace.get(name)
        if not isinstance(X, np.ndarray) or X.dtype.kind not in "fiu" or not X.size:
            continue
        size = max(abs(float(X.min())), abs(float(X.max())))
        if not np.isfinite(size):
            return {"key": "loss_gaps", "name": name}
        if size > MAX_SCALED_INPUT:
            return {"key": "loss_scale", "name": name, "size": f"{size:.6g}"}
    return {"key": "loss"}


def _get_name_hint(name: str) -> Hint:
    if name in MISSING_PACKAGES:
        return {"key": MISSING_PACKAGES[name]}
    if name in IMPORTS:
        return {"key": "not_imported", "name": name, "line": IMPORTS[name]}
    return {"key": "name", "name": name}


def _get_syntax_hint(error: SyntaxError) -> Hint:
    line = (error.text or "").lstrip()
    if line.startswith((">>>", "... ")):
        return {"key": "prompt"}
    if re.match(r"[!%]?pip3? ", line):
        return {"key": "pip"}
    if re.match(r"invalid (non-printable )?character", error.msg):
        return {"key": "wide"}
    return {"key": "indent" if isinstance(error, IndentationError) else "syntax"}


def _find_array_hint(message: str) -> Hint | None:
    if message.startswith("The truth value of an array"):
        return {"key": "truth"}
    if message.startswith("array is too big"):
        return {"key": "memory"}
    if sizes := re.match(r"matmul: .*size (\d+) is different from (\d+)", message):
        return {"key": "product", "left": sizes[2], "right": sizes[1]}
    if sizes := re.search(r"not aligned: (\d+) .* != (\d+) ", message):
        return {"key": "product", "left": sizes[1], "right": sizes[2]}
    if "broadcast" in message and len(shapes := re.findall(SHAPE_PATTERN, message)) > 1:
        left, right = (re.sub(r",(?=\d)", ", ", shape) for shape in shapes[:2])
        return {"key": "shapes", "left": left, "right": right}
    return None
