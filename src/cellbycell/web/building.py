"""The web edition: the same notebooks, run and written out as plain files."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from nbformat import NotebookNode

from cellbycell import language
from cellbycell.book.edition import sources
from cellbycell.book.executing import read_notebook
from cellbycell.errors import InputError
from cellbycell.language import tr
from cellbycell.web import archives, assets, pages
from cellbycell.web.formulas import FormulaError
from cellbycell.web.publishing import publish, refuse_foreign
from cellbycell.web.running import run_for_page
from cellbycell.web.site import FRAMES, Site
from cellbycell.web.working_copy import copy_folder


def _plan_book(built: Path) -> list[Site]:
    """A site for each language. The first is at the top, and the others in folders of their own."""
    sites: list[Site] = []
    for code in language.LANGUAGES:
        if paths := sources(code):
            folder = f"{code}/" if sites else ""
            names = pages.file_names(paths)
            sites.append(Site(paths[0].parent, built / folder, names, code, folder, is_book=True))
    return sites


def _plan_own_site(notebooks: Path, built: Path, scratch: Path) -> Site:
    """The site of somebody's own notebooks, whose source is a copy of their folder."""
    not_hidden = notebooks.glob("[!.]*.ipynb")
    # The first becomes the start page: index.ipynb if there is one, and then they go by name.
    paths = sorted(not_hidden, key=lambda path: (path.stem != "index", path.name))
    if not paths:
        raise InputError(tr("there is no notebook in {folder!r}", folder=str(notebooks)))
    for path in paths:
        read_notebook(path)  # so that an error names the author's file, and not our copy
    copy = scratch / "copy" / notebooks.resolve().name
    copy_folder(notebooks, copy)
    return Site(copy, built, pages.file_names(paths), language.current(), "", is_book=False)


def _write_download(path: Path, site: Site) -> None:
    target = site.built / pages.DOWNLOADS / path.name
    if site.is_book:  # the book's stored outputs are tested, so they can be handed out
        shutil.copyfile(path, target)
        return
    # An author's stored outputs are removed, since they may hold something private.
    notebook = read_notebook(path)
    notebook.metadata.pop("widgets", None)
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.update(outputs=[], execution_count=None)
    nbformat.write(notebook, target)


def _run_notebooks(site: Site) -> dict[str, NotebookNode]:
    """Each page's notebook, freshly run."""
    for folder in FRAMES, pages.DOWNLOADS:
        (site.built / folder).mkdir(parents=True)
    notebooks = {}
    for name, page in site.pages.items():
        print(f"{site.folder}{name} ...", flush=True)
        path = site.source / name
        _write_download(path, site)
        with TemporaryDirectory() as empty:
            working_folder = Path(empty) if site.is_book else site.source
            notebooks[page] = run_for_page(path, working_folder, site.built / FRAMES)
    return notebooks


def _write_pages(
    site: Site, sites: list[Site], shared: assets.Assets, python: archives.PythonFiles | None
) -> None:
    notebooks = _run_notebooks(site)
    for name, page in site.pages.items():
        try:
            html = pages.render_page(page, notebooks, site, sites, shared, python)
        except FormulaError as error:
            raise InputError(f"{site.folder}{name}: {error}") from None
        (site.built / page).write_bytes(html.encode())


@contextmanager
def _use_language(code: str) -> Iterator[None]:
    before = language.current()
    language.use(code)
    try:
        yield
    finally:
        language.use(before)


def build(folder: Path, notebooks: Path | None = None, pyodide: Path | None = None) -> None:
    """Build elsewhere, so that a failure leaves `folder` as it was, and then move it in."""
    with TemporaryDirectory() as temporary:
        scratch = Path(temporary)
        built = scratch / "site"
        sites = [_plan_own_site(notebooks, built, scratch)] if notebooks else _plan_book(built)
        built.mkdir()
        shared = assets.write_assets(built)

        # Running the notebooks takes a while, so first see whether the result has a place.
        page_names = [site.folder + page for site in sites for page in site.pages.values()]
        asset_names = [path.name for path in built.iterdir()]
        refuse_foreign(folder, page_names + asset_names)

        python = archives.write_python(pyodide, built) if pyodide else None
        for site in sites:
            with _use_language(site.language):
                _write_pages(site, sites, shared, python)
        publish(built, folder)
    if pyodide:
        print(tr('Built. To read it, run: python -m http.server -d "{folder}"', folder=folder))
    else:
        print(tr("Built without Python in the page. Open {file}", file=folder / pages.START))
