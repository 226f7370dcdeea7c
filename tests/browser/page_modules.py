def import_module(page, path):
    """Return a handle to the module src/web/js/`path`, imported in `page`."""
    return page.evaluate_handle(
        "path => import(new URL(path, document.querySelector('script[type=module]').src))", path
    )
