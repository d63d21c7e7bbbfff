"""The checker on real programs: solutions/<kind>/<problem>_<name>.<language>."""

import json
import re
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from shutil import which

import pytest

from cellbycell import language
from cellbycell.book.edition import sources
from cellbycell.checker import page
from cellbycell.checker.book_problems import load_problem
from cellbycell.checker.judging import Verdict
from cellbycell.checker.runners.building import build_program
from cellbycell.checker.search import check
from cellbycell.problems import FOLDERS, submission
from tests.checker.limits import assert_within_limits

SOLUTIONS = Path(__file__).with_name("solutions")
# A known program is named after its mistake's id, except for these.
RENAMED = {
    "chocolate_float_sqrt": "float_root",
    "chocolate_int_answer": "narrow_answer",
    "chocolate_read_as_double": "float_n",
    "polyomino_int_overflow": "late_remainder",
    "rain_tycoon_directions": "twin_directions",
    "tycoon_rain_directions": "twin_directions",
}
KNOWN = {
    path.stem: RENAMED.get(path.stem, path.stem.partition("_")[2])
    for path in (SOLUTIONS / "known").glob("*.*")
}
# The other mistakes, each as an edit of the book's submission: problem, right, wrong.
EDITS = {
    "short_modulus": ("tycoon", ") % n", ") % (n - 1)"),
    "signed_remainder": (
        "rain",
        "for r, c in nutrients}",
        "for r, c in nutrients if all(x >= 0 or x % n for x in (r + dr, c + dc))}",
    ),
    "unboosted_cut": (
        "tycoon",
        "(r, c) not in fed:",
        "((r, c) not in fed or not any(heights[i][j] or (i, j) in nutrients for i in (r - 1, r + 1)"
        " for j in (c - 1, c + 1) if 0 <= i < n and 0 <= j < n)):",
    ),
    "boost_to_neighbours": (
        "rain",
        "    " * 5 + "heights[r][c] += 1",
        "    " * 5 + "heights[i][j] += 1",
    ),
    "first_move_repeated": (
        "tycoon",
        "  d, p = next(numbers), next(numbers)",
        "  d, p = move = (next(numbers), next(numbers)) if _ == 0 else move",
    ),
    "sample_move": (
        "tycoon",
        "d, p = next(numbers), next(numbers)",
        "d, p = 1, 3",
    ),
    "one_sign": ("tycoon", "-1, 0, 1, 1, 1]", "-1, 0, -1, 1, 1]"),
    "narrow_n": ("chocolate", "in queries:", "in (q % 2**31 or 1 for q in queries):"),
    "wrong_modulus": ("polyomino", "10_000_000", "10**9 + 7"),
}
# Faults that need more queries than a reader can paste.
BEYOND_THE_CHECKLIST = {"chocolate_query_array"}
PROBLEMS = {name: load_problem(name) for name in FOLDERS}
CATALOGUE = {m.id: m for problem in PROBLEMS.values() for m in problem.catalogue.mistakes}


def each_in(kind):
    paths = sorted((SOLUTIONS / kind).glob("*.*"))
    slow = (
        pytest.param(p, marks=[pytest.mark.slow] * (p.suffix != ".py" or kind == "right"))
        for p in paths
    )
    return pytest.mark.parametrize("path", list(slow), ids=lambda path: path.name)


def watched(name, program, **options):
    def run(text, timeout):
        assert_within_limits(name, text)
        return program.run(text, timeout)

    return check(PROBLEMS[name], replace(program, run=run), **options)


def built(path):
    compiler = {".c": "cc", ".cpp": "c++"}.get(path.suffix)
    if compiler and not which(compiler):
        pytest.skip(f"no {compiler} on PATH")
    return build_program(path) if compiler else nullcontext(page.program(path.read_text("utf-8")))


def assert_the_checklist_catches(name, program, known=""):
    outputs = [program.run(text, 10).stdout or "crash" for _, text in load_problem(name).checklist]
    assert page.compare(name, outputs).passed == (known in BEYOND_THE_CHECKLIST)


def checked(path, **options):
    with built(path) as program:
        if path.parent.name in ("known", "other"):
            assert_the_checklist_catches(path.stem.partition("_")[0], program, path.stem)
        return watched(path.stem.partition("_")[0], program, **options)


@each_in("right")
def test_a_right_program_passes(path):
    outcome = checked(path)
    assert outcome.trial.verdict is Verdict.PASSED
    assert outcome.right_count > 25


@pytest.mark.slow
@pytest.mark.parametrize("language", ["py", "cpp"])
@pytest.mark.parametrize("name", PROBLEMS)
def test_the_books_own_submission_passes(name, language, tmp_path):
    path = tmp_path / f"{name}.{language}"
    path.write_text(submission(name, language), encoding="utf-8")
    assert "cellbycell" not in submission(name, language)
    assert checked(path).trial.verdict is Verdict.PASSED


@pytest.mark.slow
@pytest.mark.skipif(not which("javac"), reason="no javac on PATH")
@pytest.mark.parametrize("name", PROBLEMS)
def test_the_java_submission_is_right_on_the_searching_inputs(name):
    """Java starts too slowly to try every input here."""
    problem = PROBLEMS[name]
    with build_program((submission(name, "java"), "java")) as program:
        for case in [*dict(problem.checklist).values(), problem.inputs[-2].text()]:
            assert watched(name, program, only=case).trial.verdict is Verdict.PASSED


def test_every_mistake_in_the_catalogue_is_written_as_a_program():
    assert {*KNOWN.values(), *EDITS} == set(CATALOGUE)


@each_in("known")
def test_a_known_mistake_is_caught_and_named_if_it_has_one_output(path):
    outcome, mistake = checked(path), CATALOGUE[KNOWN[path.stem]]
    assert outcome.trial.verdict is Verdict.WRONG
    assert outcome.mistake == (mistake if mistake.versions else None)


@pytest.mark.parametrize("mistake", EDITS)
def test_a_known_mistake_edited_into_the_submission(mistake):
    name, right, wrong = EDITS[mistake]
    assert right in submission(name)
    program = page.program(submission(name).replace(right, wrong))
    assert_the_checklist_catches(name, program)
    outcome = watched(name, program)
    assert outcome.trial.verdict in (Verdict.WRONG, Verdict.CRASH)
    assert outcome.mistake == (CATALOGUE[mistake] if CATALOGUE[mistake].versions else None)


@each_in("other")
@pytest.mark.slow
def test_any_other_bug_is_caught_and_not_named(path):
    outcome = checked(path)
    assert outcome.trial.verdict in (Verdict.WRONG, Verdict.CRASH)
    assert outcome.mistake is None


def test_kept_nutrients_shrink_to_two_years_every_time():
    first, second = (checked(SOLUTIONS / "known/tycoon_nutrients_kept.py") for _ in range(2))
    assert first.trial.text.split()[:2] in (["3", "2"], ["4", "2"])
    assert first.trial.text == second.trial.text


@pytest.mark.parametrize("name", PROBLEMS)
def test_the_probes_tell_all_the_mistakes_apart(name):
    problem, seen = PROBLEMS[name], {}
    catalogue = problem.catalogue
    for mistake in catalogue.mistakes:
        for version in mistake.versions:
            answers = " ".join(str(n) for probe in catalogue.probes for n in version(probe))
            assert seen.setdefault(answers, mistake.id) == mistake.id
    right = "".join(problem.expected(catalogue.write(probe)) for probe in catalogue.probes)
    assert " ".join(right.split()) not in seen


@pytest.mark.parametrize("chosen", language.LANGUAGES)
def test_each_section_has_the_title_of_its_heading(chosen):
    headings = {}
    for path in sources(chosen):
        for cell in json.loads(path.read_bytes())["cells"]:
            if heading := re.match(r"#+ (?:\d+\. )?(.*)", "".join(cell["source"])):
                headings[path.name, cell["id"]] = heading[1]
    language.use(chosen)
    sections = {mistake.section for mistake in CATALOGUE.values()}
    titles = {(s.notebook, s.anchor): language.tr(s.title) for s in sections}
    assert titles == {place: headings.get(place) for place in titles}
