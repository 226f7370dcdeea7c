"""Launches the installed Chromium through Playwright."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

lazy from playwright.sync_api import Page, sync_playwright

# This list overrides Playwright's default, so it repeats the relevant entries of that.
DISABLED_FEATURES = [
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup"),  # half of the cost of opening a window
    *("AimEnabled", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints"),  # networking
    *("PreconnectToSearch", "HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable"),
    *("PaintHolding", "DestroyProfileOnBrowserClose", "AvoidUnnecessaryBeforeUnloadCheckSync"),
]
FLAGS = [
    *("--disable-background-networking", "--disable-component-update", "--disable-quic"),
    f"--disable-features={','.join(DISABLED_FEATURES)}",
]


def find_executable() -> str | None:
    names = [os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome"]
    return next(filter(None, map(shutil.which, names)), None)


def get_launch_options(*extra_flags: str) -> dict[str, Any]:
    return {"executable_path": find_executable(), "args": [*FLAGS, *extra_flags]}


@contextmanager
def open_blank_page() -> Iterator[Page]:
    options = get_launch_options()
    with sync_playwright() as playwright, playwright.chromium.launch(**options) as browser:
        yield browser.new_page()
