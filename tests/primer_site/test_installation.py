"""Runs the install page's command in a new virtual environment, against an HTTPS server."""

import os
import shlex
import ssl
import subprocess
import sysconfig
import venv

import pytest
import trustme
from bs4 import BeautifulSoup

from helpers import LANGUAGES, get_page_path, run_python
from http_server import serve_directory
from primer_site import examples
from primer_site.files import read_text


def get_install_command(site, language):
    html = read_text(site.directory / get_page_path(language, "install") / "index.html")
    page = BeautifulSoup(html, "html.parser")
    lines = (line for code in page.select("pre") for line in code.text.splitlines())
    (line,) = (line for line in lines if "--find-links" in line)
    return line


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_command_is_identical_in_every_language(site, language):
    assert get_install_command(site, language) == get_install_command(site, LANGUAGES[0])


def test_command_installs_wheel_over_https(site, tmp_path):
    authority, tls = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    builder = venv.EnvBuilder(symlinks=os.name != "nt")
    builder.create(tmp_path)
    venv_python = builder.ensure_directories(tmp_path).env_exec_cmd

    with (
        serve_directory(site.directory.parent, tls=tls) as server,
        authority.cert_pem.tempfile() as ca_path,
    ):
        command = get_install_command(site, LANGUAGES[0]).replace(site.url, server.url)
        environment = {
            "PIP_PYTHON": venv_python,
            "PIP_CONFIG_FILE": os.devnull,
            "PIP_NO_CACHE_DIR": "1",
        }
        environment |= {"PIP_CERT": ca_path, "REQUESTS_CA_BUNDLE": ca_path, "PYTHONPATH": ""}
        result = run_python("-m", *shlex.split(command), cwd=tmp_path, **environment)
    assert result.returncode == 0, result.stderr
    assert server.url in result.stdout

    # NumPy and Matplotlib come from this environment, to avoid downloading them.
    check = examples.load_examples("install")["check"]
    program = f"import sys; sys.path.append({sysconfig.get_path('platlib')!r})\n{check.code}"
    output = subprocess.check_output([venv_python, "-I", "-c", program], text=True)
    assert output == check.output
