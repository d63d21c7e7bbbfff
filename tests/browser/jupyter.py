"""Do in a real JupyterLab or Notebook 7 what a reader does."""

import sys
from uuid import uuid4

import nbformat
from playwright.sync_api import expect

from tests.serving import server

PANEL = "jupyterapp.shell.currentWidget"
VIEW = "application/vnd.jupyter.widget-view+json"
KERNEL = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}


def plain_server(folder, home, application="jupyterlab"):
    """The reader's own Jupyter, which knows of the book only what the install told it."""
    options = ["--allow-root", "--expose-app-in-browser", f"--ServerApp.root_dir={folder}"]
    # Its news would be fetched from another host, and would cover a corner of the page.
    options += ["--LabApp.news_url=None", "--LabApp.extension_manager=readonly"]
    settings = home / "CONFIG" / "labconfig" / "default_setting_overrides.json"
    settings.parent.mkdir(parents=True)
    settings.write_text('{"@jupyterlab/apputils-extension:notification": {"fetchNews": "false"}}')
    return server([sys.executable, "-m", application, *options], home)


def write_notebook(path, sources):
    """The code is folded away, so that a whole picture is in the window."""
    folded = {"jupyter": {"source_hidden": True}}
    cells = [nbformat.v4.new_code_cell(source, metadata=folded) for source in sources]
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=KERNEL), path)


def load_lab(page, about):
    """JupyterLab in a workspace of its own, with no notebook open."""
    page.set_default_timeout(60_000)
    page.goto(
        f"http://127.0.0.1:{about['port']}/lab/workspaces/{uuid4().hex}?token={about['token']}"
    )
    page.locator(".jp-Launcher").wait_for()
    page.evaluate("async () => { await jupyterapp.restored; }")


class Notebook:
    """The notebook in front, on a page that has Jupyter loaded."""

    def __init__(self, page):
        self.page = page

    def open(self, name):
        """In JupyterLab, in place of the notebook that was open."""
        self.command("application:close-all")
        expect(self.page.locator(".jp-Notebook")).to_have_count(0)
        self.command("docmanager:open", path=name)
        self.wait_for_kernel()
        return self

    def wait_for_kernel(self):
        self.page.wait_for_function(
            f"window.{PANEL.replace('.', '?.')}?.sessionContext?.session?.kernel?.status === 'idle'"
        )

    def command(self, name, **arguments):
        self.page.evaluate(
            "async ([name, args]) => { await jupyterapp.commands.execute(name, args); }",
            [name, arguments],
        )

    def run_all(self):
        self.command("notebook:run-all-cells")
        self.wait_for_kernel()

    def run_cell(self, index):
        self.page.evaluate(f"index => {{ {PANEL}.content.activeCellIndex = index; }}", index)
        self.command("notebook:run-cell")

    def ask(self, expression):
        """What the kernel prints for an expression, with no cell involved."""
        return self.page.evaluate(
            f"""async (asked) => {{
                const request = {{ code: "", silent: true, user_expressions: {{ asked }} }};
                const {{ kernel }} = {PANEL}.sessionContext.session;
                const reply = await kernel.requestExecute(request).done;
                return reply.content.user_expressions.asked.data["text/plain"];
            }}""",
            expression,
        )

    def cells(self):
        return self.page.evaluate(f"{PANEL}.content.model.toJSON().cells")

    def pictures(self):
        """Where the book's live pictures are, as (cell, output), apart from the checker's."""
        return [
            (index, place)
            for index, cell in enumerate(self.cells())
            if not cell["source"].startswith("%%")
            for place, output in enumerate(cell.get("outputs", ()))
            if {"image/png", VIEW} <= set(output.get("data", ()))
        ]

    def show(self, index, place=0):
        """Scroll to an output, since JupyterLab lays out only those in view, and return it."""
        self.page.evaluate(
            f"""async (index) => {{
                const book = {PANEL}.content;
                await book.scrollToItem(index, "start");
                await book.widgets[index].ready;
                book.widgets[index].node.dataset.shown = index;
            }}""",
            index,
        )
        output = self.page.locator(f'[data-shown="{index}"] .jp-OutputArea-output').nth(place)
        output.evaluate("node => node.scrollIntoView({ block: 'center' })")
        return output

    def survey(self, raw_tex):
        """What each cell shows, once all are laid out and nothing is left to typeset."""
        cells = f"{PANEL}.content.widgets"
        self.page.evaluate(f"async () => {{ await Promise.all({cells}.map((c) => c.ready)); }}")
        typeset = self.page.locator(".jp-RenderedMarkdown, .jp-RenderedLatex")
        expect(typeset.filter(has_text=raw_tex)).to_have_count(0)
        return self.page.evaluate(
            f"""{cells}.map(({{ node }}) => ({{
                text: node.textContent,
                formulas: node.querySelectorAll("mjx-container").length,
                faults: node.querySelectorAll("mjx-merror, .jupyter-widgets").length,
                pictures: [...node.querySelectorAll(".jp-RenderedImage img")]
                    .filter((picture) => picture.naturalWidth).length,
            }}))"""
        )

    def save(self):
        self.page.evaluate(f"async () => {{ await {PANEL}.context.save(); }}")

    def restart_kernel(self):
        self.page.evaluate(f"async () => {{ await {PANEL}.sessionContext.restartKernel(); }}")
        self.wait_for_kernel()

    def stop_kernel(self):
        self.page.evaluate(f"async () => {{ await {PANEL}.sessionContext.shutdown(); }}")
