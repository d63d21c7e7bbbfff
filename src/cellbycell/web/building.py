"""The web edition: the same notebooks, run and written out as plain files."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat

from cellbycell import language
from cellbycell.book.edition import sources
from cellbycell.book.executing import executed, read
from cellbycell.display.frames import FOLDER_VARIABLE
from cellbycell.errors import InputError
from cellbycell.language import tr
from cellbycell.web import assets, pages
from cellbycell.web.outputs import FRAMES, Site
from cellbycell.web.publishing import publish, refuse_foreign


def _copy_unrun(path: Path, target: Path) -> None:
    """Leave out what an earlier run stored in the notebook, which its author may have forgotten."""
    notebook = read(path)
    notebook.metadata.pop("widgets", None)
    for cell in (cell for cell in notebook.cells if cell.cell_type == "code"):
        cell.update(outputs=[], execution_count=None)
    nbformat.write(notebook, target)


def _write(site: Site, sites: list[Site], python: bool) -> None:
    for name in FRAMES, pages.DOWNLOADS:
        (site.built / name).mkdir(parents=True)
    book, environment = {}, {FOLDER_VARIABLE: str(site.built / FRAMES)}
    copy = shutil.copyfile if site.is_book else _copy_unrun  # the book's stored outputs are tested
    for name, page in site.pages.items():
        print(f"{site.folder}{name} ...", flush=True)
        copy(site.source / name, download := site.built / pages.DOWNLOADS / name)
        book[page] = executed(download, environment, None if site.is_book else site.source)
    for page in book:
        (site.built / page).write_bytes(pages.page(page, book, site, sites, python).encode())


def build(folder: Path, notebooks: Path | None = None, pyodide: Path | None = None) -> None:
    """Build elsewhere, so that a failure leaves `folder` as it was, and then move it in."""
    spoken = language.current()
    editions = {each: sources(each) for each in language.LANGUAGES if sources(each)}
    if notebooks:
        found = sorted(notebooks.glob("[!.]*.ipynb"), key=lambda p: (p.stem != "index", p.name))
        if not found:
            raise InputError(tr("there is no notebook in {folder!r}", folder=str(notebooks)))
        editions = {spoken: found}
    with TemporaryDirectory() as temporary:
        built, sites = Path(temporary), list[Site]()
        for each, paths in editions.items():
            inner, names = f"{each}/" if sites else "", pages.file_names(paths)
            sites.append(Site(paths[0].parent, built / inner, names, each, inner, not notebooks))
        assets.add(built)
        addresses = [site.folder + page for site in sites for page in site.pages.values()]
        refuse_foreign(folder, [*addresses, *(path.name for path in built.iterdir())])
        if pyodide:
            assets.add_python(pyodide, built)
        try:
            for site in sites:
                language.use(site.language)
                _write(site, sites, bool(pyodide))
        finally:
            language.use(spoken)
        publish(built, folder)
    if pyodide:
        print(tr('Built. To read it, run: python -m http.server -d "{folder}"', folder=folder))
    else:
        print(tr("Built without Python in the page. Open {file}", file=folder / pages.START))
