"""Runs the page's DOM-free modules in Node.js."""

import json
import shutil
import subprocess

from helpers import skip_or_fail
from primer_site.paths import WEB


def run_node(*arguments, cwd=None, stdin=None):
    node = shutil.which("node") or skip_or_fail("node is not on PATH")
    process = subprocess.run(
        [node, *arguments], cwd=cwd, input=stdin, capture_output=True, encoding="utf-8", check=False
    )
    assert process.returncode == 0, process.stdout + process.stderr
    return process.stdout


def call_with_module(module_path, function_source, *arguments):
    """Call a JavaScript function with the module src/web/js/`module_path` and JSON `arguments`."""
    script = f"""
        import {{ json }} from "node:stream/consumers";
        import * as module from "{(WEB / "js" / module_path).as_uri()}";
        console.log(JSON.stringify(({function_source})(module, ...await json(process.stdin))));
    """
    stdout = run_node("--input-type=module", "--eval", script, stdin=json.dumps(arguments))
    return json.loads(stdout)
