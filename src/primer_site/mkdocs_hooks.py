"""The MkDocs integration: loads each language's book and publishes its editions."""

import logging
import os
import re
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple, cast

import click
from jinja2 import Environment, FileSystemBytecodeCache
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.config.base import LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page
from mkdocstrings import MkdocstringsPlugin

from primer_site.config import load_languages, load_strings
from primer_site.editions import assets, chromium, downloads, licenses, notebook, offline, png, web
from primer_site.errors import BookError, MissingToolError
from primer_site.figures import figure_jobs
from primer_site.parser.blocks import Book
from primer_site.parser.page_parser import load_book, prerender_figures
from primer_site.paths import CACHE
from primer_site.runtime import wheel
from primer_site.runtime.bundle import RuntimeBundle, build_bundle
from primer_site.runtime.manifest import create_manifest

log = logging.getLogger("mkdocs.primer")

UNUSED_THEME_FILE = re.compile(
    r"assets/(javascripts/.*|images/favicon\.png|stylesheets/(palette.*|.*\.map))"
)


class SiteContext(NamedTuple):
    """The state that the builds of all languages share."""

    root_url: str
    languages: list[str]  # the first is published at the root
    runtime: RuntimeBundle | None
    use_chromium: bool
    download_paths: set[str]  # of the editions to build


@event_priority(50)  # before mkdocstrings reads its options
def on_config(config: MkDocsConfig) -> None:
    if "primer" in config.plugins:  # a nested build of a translation
        return
    figure_jobs.clear_caches()
    languages = [Path(config.docs_dir).name] if "BOOK" in os.environ else list(load_languages())
    try:
        prerender_figures(languages)
        use_chromium, runtime = _should_use_chromium(), _build_runtime()
        download_paths = _select_downloads(languages, use_chromium)
        site = SiteContext(str(config.site_url), languages, runtime, use_chromium, download_paths)
        LanguagePlugin(site, config)
    except BookError as error:
        raise Abort(str(error)) from None


def on_build_error(error: Exception) -> None:
    if isinstance(error, BookError):
        raise Abort(str(error))


class LanguagePlugin(BasePlugin[LegacyConfig]):  # type: ignore[no-untyped-call]
    """Builds one language. The constructor registers the plugin in `config`."""

    def __init__(self, site: SiteContext, config: MkDocsConfig) -> None:
        language = Path(config.docs_dir).name
        self.site, self.book = site, load_book(language, str(config.site_url), site.root_url)
        for message in self.book.broken_links:
            log.warning(message)
        config.plugins["primer"] = self

        strings = self.book.strings
        config.site_name = strings["site"]["name"]
        config.site_description = strings["site"]["description"]
        config.theme["language"] = load_languages()[language]["theme"]
        config.mdx_configs["toc"]["permalink_title"] = strings["site"]["permalink"]
        api_options = config.plugins["mkdocstrings"].config["handlers"]["python"]["options"]
        api_options["extra"] = {"labels": strings["api"]}
        config.extra.update(  # for the theme's templates
            language=language,
            strings=strings,
            every_site={code: load_strings(code)["site"] for code in site.languages},
            alone=len(site.languages) == 1,
            root_url=site.root_url,
            runtime=site.runtime and create_manifest(site.runtime),
            scripts=assets.get_scripts_path(),
            icon=site.use_chromium and offline.ICON_PATHS[192],
        )

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        handlers = cast(MkdocstringsPlugin, config.plugins["mkdocstrings"]).handlers
        _enable_bytecode_cache(handlers.get_handler("python").env)

    def on_files(self, files: Files, /, **_: object) -> None:
        for file in list(files):
            if UNUSED_THEME_FILE.fullmatch(file.src_uri):
                files.remove(file)

    def on_env(self, env: Environment, /, **_: object) -> None:
        env.globals["notices"] = licenses.collect_notices(self.site.runtime)
        _enable_bytecode_cache(env)

    def on_page_markdown(self, markdown: str, /, *, page: Page, **_: object) -> str:
        book_page = self.book.get_page(page.file.name)
        notebook_names = notebook.get_file_names(book_page)
        page.meta.update(zip(["notebook", "unsolved"], notebook_names, strict=False))
        markdown = web.render_page(book_page, self.book)
        return downloads.replace_unavailable_links(markdown, self.book, self.site.download_paths)

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        site, book, output_directory = self.site, self.book, Path(config.site_dir)
        web.publish_page_files(book, output_directory)
        png_paths = png.rasterize_figures(book, notebook.PNG_SCALE) if site.use_chromium else {}
        notebook.publish_notebooks(book, output_directory, png_paths)
        assets.publish_assets(output_directory)
        offline.publish_web_manifest(book, output_directory, with_pngs=site.use_chromium)
        if book.language != site.languages[0]:
            offline.publish_file_list(output_directory, output_directory.parent)
            return
        wheel.publish_wheel(output_directory)
        if site.runtime:
            site.runtime.publish(output_directory)
        offline.publish_file_list(output_directory, output_directory)
        translations = [self._build_translation(config, code) for code in site.languages[1:]]
        if offline.ZIP_PATH in site.download_paths:
            offline.publish_zip(output_directory)
        downloads.publish_downloads([book, *translations], output_directory, site.download_paths)

    def _build_translation(self, root_config: MkDocsConfig, language: str) -> Book:
        config = load_config(
            root_config.config_file_path,
            docs_dir=str(Path(root_config.docs_dir).with_name(language)),
            site_dir=str(Path(root_config.site_dir, language)),
            site_url=f"{root_config.site_url}{language}/",
            strict=root_config.strict,
        )
        plugin = LanguagePlugin(self.site, config)
        try:
            build(config)
        except Abort as error:
            raise Abort(f"Building docs/{language} failed. {error.message}") from None
        return plugin.book


def _enable_bytecode_cache(environment: Environment) -> None:
    """Cache compiled templates, which saves a fifth of each rebuild."""
    directory = CACHE / "templates" / version("jinja2")
    directory.mkdir(parents=True, exist_ok=True)
    environment.bytecode_cache = FileSystemBytecodeCache(str(directory))


def _select_downloads(languages: list[str], use_chromium: bool) -> set[str]:
    if _is_serving():
        return set()
    if os.environ.get("PRIMER_QUICK"):
        _log_omission("the PDFs, the EPUBs and the zips: PRIMER_QUICK is set")
        return set()
    suffixes = [downloads.EPUB]
    if use_chromium:
        missing = ", ".join(code for code, fonts in downloads.find_fonts().items() if not fonts)
        if missing:
            _log_omission(f"the PDFs and the figures' zips: no font was found for {missing}")
        else:
            suffixes += [downloads.PDF, downloads.FIGURE_ARCHIVE]
    paths = {downloads.get_path(code, suffix) for code in languages for suffix in suffixes}
    return paths | {offline.ZIP_PATH}


def _is_serving() -> bool:
    context = click.get_current_context(silent=True)
    return context is not None and context.command.name == "serve"


def _should_use_chromium() -> bool:
    if _is_serving():  # too slow for live reload
        return False
    if not chromium.find_executable():
        _log_omission("the PDFs, the figures' zips and all PNG figures: Chromium was not found")
        return False
    return True


def _build_runtime() -> RuntimeBundle | None:
    try:
        return build_bundle(precompile=not _is_serving())
    except MissingToolError as error:
        _log_omission(f"Run, Edit and the playground's controls: {error}")
        return None


def _log_omission(description: str) -> None:
    # A warning fails a strict build, so that an incomplete site is never deployed.
    level = logging.WARNING if os.environ.get("PRIMER_COMPLETE") else logging.INFO
    log.log(level, f"Leaving out {description}")
