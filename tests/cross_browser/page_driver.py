"""User actions and queries on a page, over a Selenium session."""

import io
import json
import time

import numpy as np
from PIL import Image
from selenium.webdriver import ActionChains
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from helpers import get_page_path

from .drivers import TIMEOUT_SECONDS

PRELUDE = """
    const find = (selector) => document.querySelector(selector);
    const findAll = (selector) => [...document.querySelectorAll(selector)];
    const nextFrame = () => new Promise(requestAnimationFrame);
"""


class PageDriver:
    def __init__(self, driver, site_url):
        self.driver, self.site_url = driver, site_url

    def open(self, name, language, fragment=""):
        self.unload()
        self.driver.get(self.site_url + get_page_path(language, name) + fragment)
        self.wait_until("!find('button.menu').hidden")  # WebKit may not have run the modules yet

    def unload(self):
        """Navigate to a blank page, and fail if the current page had a script error."""
        errors = self.evaluate("window.errors ?? []")
        self.driver.get("about:blank")
        assert not errors, errors

    def evaluate(self, expression, **variables):
        """Evaluate a JavaScript expression, which may use `await`, PRELUDE and `variables`."""
        declaration = f"const {{ {', '.join(variables)} }} = {json.dumps(variables)};"
        body = f"{PRELUDE} {declaration} return JSON.stringify(({expression}) ?? null);"
        text = self.driver.execute_script(f"return (async () => {{ {body} }})()")
        return text and json.loads(text)  # Firefox returns None if the page navigates meanwhile

    def wait_until(self, expression, predicate=bool, **variables):
        deadline = time.monotonic() + TIMEOUT_SECONDS
        while not predicate(value := self.evaluate(expression, **variables)):
            assert not (errors := self.evaluate("window.errors ?? []")), errors
            assert time.monotonic() < deadline, f"{expression} with {variables} is still {value!r}"
            time.sleep(0.1)

    def wait_for_text(self, selector, expected):
        text = "find(selector)?.textContent ?? ''"
        self.wait_until(text, lambda actual: expected in actual, selector=selector)

    def scroll_into_view(self, selector):
        """Centre an element in the viewport, and return its bounding box."""
        self.wait_until("find(selector)?.getClientRects().length", selector=selector)
        return self.evaluate(
            """find(selector).scrollIntoView({ block: "center" }),
            await nextFrame(), await nextFrame(), find(selector).getBoundingClientRect()""",
            selector=selector,
        )

    def draw_strokes(self, selector, strokes):
        """Drag the mouse along `strokes`, whose points are percentages of the element's size."""
        box, actions = self.scroll_into_view(selector), ActionBuilder(self.driver, duration=0)
        mouse = actions.pointer_action
        for stroke in strokes:
            points = np.array(stroke) / 100 * [box["width"], box["height"]] + [box["x"], box["y"]]
            mouse.move_to_location(*points[0]).pointer_down()
            for x, y in points[1:]:
                mouse.move_to_location(x, y)
            mouse.pointer_up()
        actions.perform()

    def click(self, selector):
        self.draw_strokes(selector, [[[50, 50]]])

    def type_text(self, text):
        ActionChains(self.driver).send_keys(text).perform()

    def capture_pixels(self, selector):
        """Return a screenshot of an element as an RGB array, from 0 to 255."""
        box = self.scroll_into_view(selector)
        screenshot = Image.open(io.BytesIO(self.driver.get_screenshot_as_png())).convert("RGB")
        edges = [round(box[edge]) for edge in ("left", "top", "right", "bottom")]
        return np.asarray(screenshot.crop(edges), dtype=int)
