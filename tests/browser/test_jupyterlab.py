"""A downloaded notebook, opened in JupyterLab."""

import json
import os
import secrets
import shutil
import subprocess
import sys
import time

import pytest
from playwright.sync_api import expect

from helpers import get_page_path, read_page_source
from primer_site.parser import syntax


@pytest.fixture
def url_template(tmp_path):
    """A notebook URL template for a JupyterLab server with all its files in `tmp_path`."""
    jupyter_directory = tmp_path / "jupyter"
    directories = {
        f"JUPYTER_{name}_DIR": str(jupyter_directory) for name in ("CONFIG", "DATA", "RUNTIME")
    }
    settings = (
        jupyter_directory
        / "lab/user-settings/@jupyterlab/notebook-extension/tracker.jupyterlab-settings"
    )
    settings.parent.mkdir(parents=True)
    settings.write_text('{"windowingMode": "none"}', encoding="utf-8")  # render every cell
    token = secrets.token_hex()
    command = [sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root"]
    command += ["--ip=127.0.0.1", "--port=0", "--LabApp.extension_manager=readonly"]
    command += ["--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"]
    command += ["--LabApp.news_url=None"]
    environment = {**os.environ, **directories, "JUPYTER_TOKEN": token}
    with subprocess.Popen(command, cwd=tmp_path, env=environment) as server:
        try:
            while not (redirect_files := [*jupyter_directory.glob("jpserver-*-open.html")]):
                assert server.poll() is None
                time.sleep(0.1)
            info_file = jupyter_directory / redirect_files[0].name.replace("-open.html", ".json")
            yield json.loads(info_file.read_bytes())["url"] + "lab/tree/{}?token=" + token
        finally:
            server.terminate()


def test_notebook_renders_figures_formulas_and_details(browser, site, url_template, tmp_path):
    shutil.copy(site.directory / get_page_path("en", "xor") / "xor.ipynb", tmp_path)
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(url_template.format("xor.ipynb"))
        images = page.locator(".jp-MarkdownOutput img")
        expect(images).to_have_count(
            len(syntax.find_blocks(read_page_source("en", "xor"), "figure"))
        )
        for image in images.all():
            assert image.evaluate("image => image.decode().then(() => image.naturalWidth)") > 100
            assert len(image.get_attribute("alt")) > 15
        expect(page.locator(".jp-MarkdownOutput mjx-container").first).to_be_attached()
        expect(page.locator(".jp-MarkdownOutput details pre").first).to_be_hidden()
        assert page.locator(".jp-MarkdownOutput details pre").count()
