"""Runs each chapter's examples as one doctest. An example that lacks a package is skipped."""

import contextlib
import doctest
import tempfile
from unittest import mock

import matplotlib.pyplot as plt
import pytest

from primer_site import examples
from primer_site.paths import format_path


def pytest_collect_file(file_path, parent):
    return ChapterFile.from_parent(parent, path=file_path) if file_path.suffix == ".pycon" else None


class ChapterFile(pytest.File):
    def collect(self):
        runnable = []
        for section in examples.load_examples(self.path.stem).values():
            if missing := section.find_missing_packages():
                item = ExamplesItem.from_parent(self, name=section.name, sections=[section])
                item.add_marker(pytest.mark.skip(f"{section.name} requires {', '.join(missing)}"))
                yield item
            else:
                runnable.append(section)
        if runnable:
            yield ExamplesItem.from_parent(self, name=self.path.stem, sections=runnable)


class ExamplesItem(pytest.Item):
    def __init__(self, *, sections, **kwargs):
        super().__init__(**kwargs)
        self.sections = sections

    def runtest(self):
        plt.switch_backend("agg")
        namespace, failures = {"__name__": "__main__"}, []
        with (
            tempfile.TemporaryDirectory() as directory,
            contextlib.chdir(directory),
            mock.patch.object(plt, "show", lambda *_, **__: plt.close("all")),
        ):
            for section in self.sections:
                location = section.name, format_path(self.path), section.line_index
                test = doctest.DocTest(section.doctests, {}, *location, None)
                test.globs = namespace  # not a copy, so that earlier functions see later names
                runner = doctest.DocTestRunner(ToleranceChecker(section.tolerance), verbose=False)
                runner.run(test, out=failures.append, clear_globs=False)
        plt.close("all")
        if failures:
            pytest.fail("".join(failures), pytrace=False)

    def reportinfo(self):
        return self.path, self.sections[0].line_index, self.name


class ToleranceChecker(doctest.OutputChecker):
    def __init__(self, tolerance):
        self.tolerance = tolerance

    def check_output(self, expected, actual, optionflags):
        expected = expected.replace("<BLANKLINE>", "")
        return examples.matches_expected_output(actual, expected, self.tolerance)
