"""Running examples and exercises in the browser."""

import pytest
from playwright.sync_api import expect

from helpers import CHAPTERS, LANGUAGES, PAGES, read_page_source
from primer_site import examples
from primer_site.config import load_strings
from primer_site.parser import exercises, syntax

from .listings import (
    STRINGS,
    click_button,
    find_examples,
    find_listing,
    get_code,
    get_output,
    run_listing,
    set_code,
)

pytestmark = pytest.mark.usefixtures("runtime")

SLEEP = "import time\ntime.sleep(0.2)\n"  # exceeds MIN_SAVED_MS in checkpoints.js
RECORD_RUN = "with open('runs', 'a') as file: file.write('x')\n"  # files persist across runs
PRINT_RUN_COUNT = "print(len(open('runs').read()))"


@pytest.mark.parametrize(
    "name",
    [
        name
        for name in PAGES
        if name in CHAPTERS or syntax.find_blocks(read_page_source("en", name), "example")
    ],
)
def test_examples_match_documented_output_and_solutions_pass(visit, name):
    language = LANGUAGES[len(name) % len(LANGUAGES)]
    page, strings = visit(name, language), load_strings(language)
    runnable = [
        example for example in examples.load_examples(name).values() if not example.extra_packages
    ]
    assert page.locator(".listing:not([data-kind=exercise]) .primary").count() == len(runnable)
    middle = len(runnable) // 2  # starting here forces the earlier examples to run first
    for example in runnable[middle:] + runnable[:middle]:
        listing = find_listing(page, example.name)
        output = run_listing(listing, language=language)
        matches = examples.matches_expected_output(output, example.output, example.tolerance)
        assert matches, (example.name, output)
        expect(listing.locator(".status")).to_have_text(strings["script"]["done"])
        if "plot.show()" in example.code:
            expect(listing.locator(".ran canvas").first).to_be_visible()
    for exercise in syntax.find_blocks(read_page_source(language, name), "exercise"):
        listing = find_listing(page, f"exercise.{exercise.name}")
        run_listing(listing, exercises.load_exercise(exercise.name).solution, language)
        expect(listing.locator(".status")).to_have_text(strings["feedback"]["right"])


def test_run_uses_earlier_edits_after_reload(visit):
    page = visit("xor")
    first, second, *_ = find_examples(page)
    set_code(first, "theta = 7")
    set_code(second, "print(theta)")
    page.reload()
    assert run_listing(second) == "7\n"
    expect(second.locator(".status")).to_have_text(STRINGS["built_on_edits"])

    set_code(first, "theta = 1 / 0")
    expect(second.locator(".ran")).to_have_attribute("data-label", STRINGS["stale_output"])
    assert "ZeroDivisionError" in run_listing(second)
    second.get_by_role("link", name=STRINGS["show"]).click()
    expect(first).to_be_in_viewport()


@pytest.mark.parametrize("delay", ["", SLEEP], ids=["re-executed", "checkpointed"])
def test_run_does_not_affect_the_next_run(visit, delay):
    first, second, *_ = find_examples(visit("xor"))
    set_code(
        first,
        f"{delay}import os, numpy as np\nfrom nnprimer import gates\n"
        "a = np.zeros(2)\nview = a[:1]\nnumbers = iter(range(9))",
    )
    print_and_mutate = """view += 1
print(a / 3, next(numbers), gates.AND([1, 1]), 'later' in dir(), os.getcwd() == '/tmp')
print(np.fft.fft([1, 2]).real)
np.set_printoptions(precision=2)
gates.AND, later = None, 1
os.chdir('/tmp')"""
    expected = "[0.33333333 0.        ] 0 1 False False\n[ 3. -1.]\n"
    set_code(second, print_and_mutate)
    assert [run_listing(second) for _ in range(3)] == [expected] * 3


def test_slow_example_is_cached_until_its_chain_changes(visit):
    page = visit("xor")
    first, second, third, *_ = find_examples(page)
    set_code(first, "a = 1")
    set_code(second, SLEEP + RECORD_RUN)
    for code in (PRINT_RUN_COUNT, None, f"a = 2\n{PRINT_RUN_COUNT}"):
        assert run_listing(third, code) == "1\n"
    run_listing(page.locator(".listing[data-kind=exercise]").first)
    run_listing(first)
    assert run_listing(third) == "1\n"
    set_code(first, "a = 3")
    assert run_listing(third) == "2\n"


def test_random_numbers_change_per_run_and_reach_later_examples(visit):
    first, second, *_ = find_examples(visit("xor"))
    code = "import numpy as np\nx = np.random.rand()\nprint(x)"
    outputs = [run_listing(first, code), run_listing(first), run_listing(first)]
    assert len(set(outputs)) == 3
    assert run_listing(second, "print(x)") == outputs[-1]


def test_checkpoint_is_discarded_when_earlier_output_changes(visit):
    first, second, third, *_ = find_examples(visit("xor"))
    set_code(first, "import random\nx = random.random()\nprint(x)")
    set_code(second, f"{SLEEP}y = x")
    run_listing(third, "print(y)")
    assert run_listing(first) == run_listing(third)


def test_output_streams_and_later_run_is_queued(visit):
    page = visit("xor")
    first, second, *_ = find_examples(page)
    set_code(second, PRINT_RUN_COUNT)
    set_code(first, f"{RECORD_RUN}import time\nprint('started')\ntime.sleep(2)\nprint('finished')")
    click_button(first, "run")
    page.wait_for_function("document.querySelector('.ran').textContent === 'started\\n'")
    assert run_listing(second) == "1\n"
    assert get_output(first) == "started\nfinished\n"


def test_infinite_output_is_capped_and_stop_keeps_edit(visit):
    page = visit("xor")
    listing = find_examples(page)[0]
    set_code(listing, "while True: print('output')")
    page.keyboard.press("ControlOrMeta+Enter")
    expect(listing.locator(".ran")).to_contain_text(STRINGS["capped"])
    click_button(listing, "stop")
    expect(listing.locator(".status")).to_have_text(STRINGS["stopped"])
    expect(listing.locator(".cm-content")).to_contain_text("while True")
    assert run_listing(listing, "print(1)") == "1\n"


def test_crash_is_reported_and_next_run_succeeds(visit):
    listing = find_examples(visit("xor"))[0]
    run_listing(listing, "import os\nos.abort()")
    expect(listing.locator(".status")).to_have_text(STRINGS["crashed"])
    assert run_listing(listing, "print(1)") == "1\n"


def test_output_parts_are_ordered_and_fit_a_phone(visit):
    page = visit("xor", width=360)
    listing = find_examples(page)[0]
    plot_code = "from nnprimer import gates, plot\nplot.regions(gates.XOR)\nplot.show()"
    run_listing(listing, f"print('<b>')\n{plot_code}\nprint(2)\nimport matplotlib.pyplot as plt")
    expect(listing.locator("canvas")).to_be_visible()
    parts = listing.locator(".ran > *").evaluate_all(
        "parts => parts.map(part => part.className || part.textContent)"
    )
    assert parts == ["<b>\n", "output-picture", "2\n", "hint", "traceback"]
    expect(listing.locator(".hint code").first).to_have_text("from nnprimer import plot")
    assert listing.locator(".traceback").evaluate("e => e.scrollWidth <= e.clientWidth")
    run_listing(listing, "x = input()")
    expect(listing.locator(".hint")).to_contain_text("input()")
    run_listing(listing, "1 + 2")
    expect(listing.locator(".hint")).to_contain_text("print(1 + 2)")


def test_exercise_result_is_shown_and_cleared_on_edit(visit):
    page = visit("one-line")
    listing, exercise = (
        find_listing(page, "exercise.one-line.nor"),
        exercises.load_exercise("one-line.nor"),
    )
    run_listing(listing, exercise.incorrect_solution)
    expect(listing.locator(".status.wrong")).to_contain_text("(0, 0)")
    expect(listing.locator(".ran canvas")).to_have_count(1)
    status_box = listing.locator(".status").bounding_box()
    assert status_box["y"] < listing.locator("canvas").bounding_box()["y"]
    expect(page.locator(".solved")).to_have_count(0)
    run_listing(listing, exercise.solution)
    expect(listing.locator(".status.right")).to_be_visible()
    set_code(listing, exercise.incorrect_solution)
    expect(listing.locator(".status")).to_be_empty()

    set_code(listing, f"import time\nprint('started')\ntime.sleep(1.5)\n{exercise.solution}")
    click_button(listing, "run")
    expect(listing.locator(".ran")).to_contain_text("started")
    set_code(listing, exercise.incorrect_solution)
    expect(listing.locator(".primary")).to_have_text(STRINGS["run"])
    expect(listing.locator(".status")).to_be_empty()


def test_exercise_is_localized_and_solved_across_languages(visit):
    page = visit("xor", "ja", width=360)
    listing = find_listing(page, "exercise.xor.parity")
    run_listing(listing, "net = １", "ja")
    expect(listing.locator(".hint")).to_contain_text("半角")
    run_listing(listing, exercises.load_exercise("xor.parity").solution, "ja")
    expect(listing.locator(".status.right")).to_be_visible()
    page.goto(page.url.replace("/ja/", "/"))
    expect(page.locator("#exercise-parity.solved")).to_be_visible()


def test_only_default_picture_labels_are_translated(visit):
    listing = find_examples(visit("xor", "ja"))[0]
    labels = load_strings("ja")["script"]["picture"]["words"]
    code = """from nnprimer import Classifier, datasets, plot
X, t = datasets.xor()
plot.history(Classifier(epochs=3).fit(X, t, X_val=X, y_val=t), label="loss")
plot.curve([0, 1], [0, 1], label="training")
plot.hidden_space(Classifier(3, epochs=3).fit(X, t), X, t)"""
    run_listing(listing, code, "ja")
    legends = [f"loss: {labels['training']}loss: {labels['validation']}", "training", "01"]
    expect(listing.locator(".picture-legend")).to_have_text(legends)
    canvases = listing.locator("canvas").all()
    history, _, hidden_space = (canvas.get_attribute("aria-label") for canvas in canvases)
    assert labels["epoch"] in history
    assert labels["loss"] in history
    assert labels["PC 2"] in hidden_space


# For each line element, the x coordinate of each of its wrapped rows.
GET_ROW_OFFSETS = """lines => lines.map(line => {
    const range = new Range(), starts = new Map();
    range.selectNodeContents(line);
    for (const {top, left, width} of range.getClientRects())
        if (width && !starts.has(top)) starts.set(top, left);
    return [...starts.values()];
})"""


def test_editor_fits_40_columns_and_indents_wrapped_lines(visit):
    page = visit("xor", width=360, has_touch=True, is_mobile=True)
    listing = page.locator(".listing[data-kind=exercise]").first
    set_code(listing, f"{'x' * 40}\n        y = {'1 + ' * 10}1")
    assert listing.locator(".cm-content").evaluate("e => getComputedStyle(e).fontSize") == "16px"
    for selector in (".cm-line", "pre .line"):  # the editor, then the static code after a reload
        (margin,), (first_row, second_row) = listing.locator(selector).evaluate_all(GET_ROW_OFFSETS)
        assert first_row == pytest.approx(margin, abs=0.5)
        assert second_row - margin > 9 * 6.5  # more than the line's 8-space indent
        page.reload()


def test_checkpoint_restores_sparse_dense_and_zero_arrays(visit):
    first, second, *_ = find_examples(visit("xor"))
    create_arrays = """import numpy as np, zlib
rng = np.random.default_rng(0)
words = rng.integers(-2**31, 2**31, (4, 10**6), np.int32)
words[:, ::7] = -2**31
arrays = [row * (rng.random(10**6) < p) for row, p in zip(words, [0, 0.1, 0.47, 1])]
del words
print([zlib.crc32(a) for a in arrays])"""
    print_and_mutate = "print([zlib.crc32(a) for a in arrays])\nfor a in arrays: a += 1"
    checksums = run_listing(first, SLEEP + create_arrays)
    assert checksums.startswith("[")
    assert [run_listing(second, print_and_mutate), run_listing(second)] == [checksums] * 2


def test_double_click_on_run_does_not_cancel(visit):
    listing = find_examples(visit("xor"))[0]
    listing.locator(".primary").dblclick()
    expect(listing.locator(".status")).to_have_text(STRINGS["done"])


def test_endless_loop_above_is_named_and_not_entered_again(visit):
    page = visit("xor")
    first, second, third, *_ = find_examples(page)
    status = third.locator(".status")
    set_code(second, "while True: pass")
    set_code(third, "print(3)")
    click_button(third, "run")
    expect(status).to_contain_text(STRINGS["catching_up"].format(number=2))
    click_button(third, "stop")
    expect(status).to_contain_text(STRINGS["stopped_earlier"].format(number=2))
    page.reload()
    run_listing(third)
    expect(status).to_contain_text(STRINGS["earlier_unfinished"].format(number=2))
    expect(status.locator("a")).to_have_attribute("href", f"#{second.get_attribute('id')}")
    click_button(third, "run_anyway")
    expect(status).to_contain_text(STRINGS["catching_up"].format(number=2))
    page.reload()  # without Stop
    run_listing(third)
    expect(status).to_contain_text(STRINGS["earlier_unfinished"].format(number=2))
    run_listing(first)
    set_code(second, "pass")
    assert run_listing(third) == "3\n"


def test_unscaled_pixels_get_a_hint_and_a_marked_plot(visit):
    page = visit("handwriting", "ja", width=360)
    data, train = (find_listing(page, f"handwriting.{name}") for name in ("data", "train"))
    set_code(data, get_code(data).replace(" / 255", ""), "ja")
    run_listing(train, language="ja")
    expect(train.locator(".hint")).to_contain_text("X_train / 255")
    legend = load_strings("ja")["script"]["non_finite_legend"]
    expect(train.locator(".picture-legend")).to_contain_text(legend)


def test_default_integer_is_32_bit_as_the_install_page_says(visit):
    code = "import numpy as np\nprint(np.array([1]).dtype, np.intp, np.array([1], np.int64) << 40)"
    output = run_listing(find_examples(visit("xor"))[0], code)
    assert output == "int32 <class 'numpy.int32'> [1099511627776]\n"
