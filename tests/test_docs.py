"""What the README and the reference pages show is what happens."""

import doctest
import re
from pathlib import Path

import pytest

from tests.command import cellbycell

ROOT = Path(__file__).parents[1]
README = (ROOT / "README.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "page", sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]), ids=lambda p: p.name
)
def test_links_lead_somewhere(page):
    targets = re.findall(r'(?:\]\(|src=")(?!https:|#)([^)"]+)', page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).is_file()] == []


@pytest.mark.slow
def test_the_checker_says_what_the_readme_shows():
    arguments, shown = re.search(r"(?s)\$ cellbycell (check .*?)\n(.*?)```", README).groups()
    assert cellbycell(*arguments.split(), cwd=ROOT).stdout == shown


@pytest.mark.parametrize("page", ["README.md", "README.ko.md", "docs/sequences.md"])
def test_the_library_gives_what_a_page_shows(page):
    text = (ROOT / page).read_text(encoding="utf-8")
    session = "".join(re.findall(r"(?s)```pycon\n(.*?)```", text))
    result = doctest.DocTestRunner().run(
        doctest.DocTestParser().get_doctest(session, {}, "", "", 0)
    )
    assert result.attempted and not result.failed
