"""docs/locator.md shows what the locator really does with its example."""

import ast
import re
from pathlib import Path

import pytest

from cellbycell.checker import page, report, search, showing
from cellbycell.checker.book_problems import load_problem
from cellbycell.checker.locator import weights
from cellbycell.checker.locator.encoding import decode
from cellbycell.checker.locator.ranking import rank_lines
from cellbycell.checker.locator.recording import MAX_EVENTS
from cellbycell.checker.locator.rewriting import RECORDER, TRANSFORMERS, rewrite
from cellbycell.checker.locator.tracing import trace
from cellbycell.tycoon.checking.line_rules import cost_lines
from cellbycell.tycoon.checking.rules.order import find_first_wrong_moment
from cellbycell.tycoon.checking.years import divide_into_years
from cellbycell.tycoon.maths.judge import parse
from tests.checker.test_locator_rules import EXAMPLES, LINE_EXAMPLES

PAGE = (Path(__file__).parents[2] / "docs" / "locator.md").read_text(encoding="utf-8")
LISTING, REPORT, REWRITTEN = re.findall(r"```\w*\n(.*?)```", PAGE, re.DOTALL)
CODE = re.sub(r"(?m)^[ \d]\d  ", "", LISTING)


@pytest.fixture(scope="module")
def checked():
    problem = load_problem("tycoon")
    program = page.program(CODE)
    return report.build_report(problem, program, search.check(problem, program))


@pytest.fixture(scope="module")
def run(checked):
    puzzle = parse(checked.input)
    recorded = decode(trace(CODE, checked.input, puzzle[0]))
    return divide_into_years(recorded, puzzle, recorded.output.strip())


def assert_table_begins_with(rows):
    """The rows stand together in a table, which may have more columns."""
    starts = [re.escape("| " + " | ".join(map(str, row)) + " |") for row in rows]
    assert re.search(".*\n".join(starts), PAGE), rows


def test_the_listing_is_numbered_rightly():
    numbers = [int(line[:2]) for line in LISTING.splitlines()]
    assert numbers == list(range(1, len(numbers) + 1))


def test_the_report(checked):
    assert REPORT in showing.text(checked)


def test_the_rewritten_line():
    tree, _ = rewrite(CODE)
    written = ast.unparse(tree).replace(RECORDER, "R")
    assert "".join(REWRITTEN.split()) in "".join(written.split())


def test_the_events_of_the_wrong_test(run):
    moment = find_first_wrong_moment(run)
    (statement,) = (e for e, cost in moment.starts.items() if e.site.line == 19 and cost < 1)
    rows = []
    for event in statement.parts():
        used = sorted({other.site.line for other in event.used} - {19})
        value = "" if event.value is None else event.value
        rows.append([event.site.number, value, ", ".join(map(str, used))])
    assert_table_begins_with(rows)


def test_the_passes(run):
    (year,) = run.years
    right = {str(forest.heights): phase for phase, forest in year.right.after.items()}
    assert_table_begins_with(
        [each.event.site.line, len(each.changes), right.get(str(each.grid), "none")]
        for each in year.passes
    )


def test_the_ranking(run):
    moment = find_first_wrong_moment(run)
    assert f"the first that applies is `{moment.rule}`" in PAGE.replace("\n", " ")
    line_costs = cost_lines(CODE, "tycoon", moment.line_rules)
    ranked = rank_lines(run.trace, moment.starts, moment.well_until, line_costs)
    assert_table_begins_with([[line.number, line.total] for line in ranked])


def test_every_rule_and_transformer_is_listed():
    names = [*EXAMPLES, *(each.__name__ for each in [*LINE_EXAMPLES, *TRANSFORMERS])]
    assert [name for name in names if f"`{name}`" not in PAGE] == []


def test_the_numbers():
    assert f"{MAX_EVENTS:,} statements" in PAGE
    for name, value in re.findall(r"`([A-Z_]+)` \(([\d.]+)\)", PAGE):
        assert getattr(weights, name) == float(value)
