"""Selenium sessions with the system's WebKit and Firefox.

Playwright supports only its own patched builds of these. The drivers are started here, not by
Selenium, so that WebKit gets a virtual display and Selenium Manager never tries a download.
"""

import os
import shutil
import signal
import subprocess
import time
from contextlib import contextmanager, suppress

from selenium import webdriver
from selenium.webdriver.common.proxy import Proxy, ProxyType
from selenium.webdriver.common.utils import free_port, is_connectable
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection

from helpers import skip_or_fail

TIMEOUT_SECONDS = 180
WIDTH, HEIGHT = 450, 800  # WebKit's minimum window width; Firefox's is 500


def find_executable(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    return path or skip_or_fail(f"{names[0]} is not on PATH")


@contextmanager
def start_session(command, options, home_directory, **variables):
    """Run the WebDriver server `command` and yield a session. On exit, kill its process group."""
    port = free_port()
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    variables |= {"HOME": str(home_directory), "TMPDIR": str(home_directory)}
    with (home_directory / "log").open("wb") as log:
        process = subprocess.Popen(
            [*command, f"--port={port}"],
            env=inherited | variables,
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
    try:
        deadline = time.monotonic() + TIMEOUT_SECONDS
        while not is_connectable(port, "127.0.0.1"):
            assert process.poll() is None and time.monotonic() < deadline, f"see {log.name}"
            time.sleep(0.1)
        url, no_proxy = f"http://127.0.0.1:{port}", Proxy({"proxyType": ProxyType.DIRECT})
        config = ClientConfig(url, proxy=no_proxy, timeout=TIMEOUT_SECONDS)
        with webdriver.Remote(RemoteConnection(client_config=config), options=options) as driver:
            driver.set_script_timeout(TIMEOUT_SECONDS)
            driver.set_window_size(WIDTH, HEIGHT)
            yield driver
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM)
        process.wait()


def start_webkit(home_directory):
    driver = find_executable("WebKitWebDriver")
    xvfb = [find_executable("xvfb-run"), "--auto-servernum", "--server-args=-screen 0 1400x1000x24"]
    options = webdriver.WebKitGTKOptions()
    # Without a GPU, compositing would dominate the run time.
    return start_session(
        [*xvfb, driver], options, home_directory, WEBKIT_DISABLE_COMPOSITING_MODE="1"
    )


def start_firefox(home_directory):
    options = webdriver.FirefoxOptions()
    options.binary_location = find_executable("firefox-esr", "firefox")
    options.add_argument("--headless")
    options.set_preference("network.dns.disabled", True)  # no background requests
    return start_session([find_executable("geckodriver")], options, home_directory)
