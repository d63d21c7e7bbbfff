"""TeX in Markdown and in outputs. tests/book/test_in_jupyterlab.py compares it with MathJax."""

import re
import subprocess
import sys
from io import BytesIO
from pathlib import Path

import numpy as np
import pytest
from fontTools.ttLib import TTFont
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from cellbycell.web import formulas
from cellbycell.web.formulas import FormulaError, typeset
from cellbycell.web.math_font import write_font
from cellbycell.web.prose import (
    find_headings,
    render_cell,
    render_latex,
    render_markdown,
    typeset_in_html,
)
from cellbycell.web.tex import symbols
from cellbycell.web.tex.commands import COMMANDS
from tests.web.mathml import outline
from tests.web.tex_samples import FROM_SYMPY, WRITTEN


def formulas_in(html):
    return [outline(found) for found in re.findall(r'<span class="math .*?</math></span>', html)]


@pytest.mark.parametrize(
    ("tex", "cause"),
    [
        (r"\ce{H2O}", r"\ce is not supported"),
        (r"\text{a \foo}", r"\foo is not supported"),
        (r"\begin{CD} A \end{CD}", r"\begin{CD} is not supported"),
        (r"\begin{array}{p{3cm}} a \end{array}", "{p{3cm}} is not supported"),
        (r"\color{BrickRed} a", "BrickRed"),
        (r'\color{red" onclick="x} a', "not supported"),
        (r"\begin{matrix} a \end{cases}", r"\end{matrix} is missing"),
        (r"\left( a", r"\right is missing"),
        (r"\frac{1}{2", "} is missing"),
        (r"a & b", "& is not supported"),
        (r"x^a^b", "not supported"),
        (r"\cfrac[l]{1}{2}", r"\cfrac[…] is not supported"),
        (r"\eqref{later}", r"\label{later} is missing"),
        (r"\def\a{\a\a} \a", "expands without end"),
        pytest.param("{" * 600 + "}" * 600, "nested too deeply", id="deep"),
    ],
)
def test_what_cannot_be_shown_is_refused_by_name(tex, cause):
    with pytest.raises(FormulaError) as refusal:
        typeset(tex, block=True)
    assert tex[:40] in str(refusal.value)
    assert cause in str(refusal.value)


DX = r"\newcommand{\dx}{\Delta x}"


@pytest.mark.parametrize(
    ("tex", "same"),
    [
        (r"\let\old\binom \renewcommand{\binom}[2]{\old{#2}{#1}} \binom ab", r"\binom ba"),
        (r"\let\old\sum \renewcommand{\sum}{\old\limits} \sum_i", r"\sum\limits_i"),
        (r"\let\old\phi \let\phi\varphi \let\varphi\old \phi \varphi", r"\varphi \phi"),
        (r"\renewcommand{\frac}{\dfrac} \frac ab", r"\dfrac ab"),
        (r"\def\outer#1{\def\inner##1{#1+##1}} \outer{a} \inner{b}", "a+b"),
        (r"\newcommand{\mark}[1]{\color{##1f77b4}#1} \mark{a}", r"\color{#1f77b4}a"),
        (r"\newenvironment*{pair}{(}{)} \begin{pair}a\end{pair}", "(a)"),
        (DX + r"\frac\dx\dx", r"\frac{\Delta x}{\Delta x}"),
        (DX + r"\sqrt[3]\dx \overline\dx", r"\sqrt[3]{\Delta x} \overline{\Delta x}"),
        (DX + r"\mathbf\dx \overset a\dx", r"\mathbf{\Delta x} \overset a{\Delta x}"),
        (r"a \\[2pt] b \\* c", r"a \\ b \\ c"),
        (r"\begin{cases} a \\*[+2,5pt] b \end{cases}", r"\begin{cases} a \\ b \end{cases}"),
        (r"\begin{aligned}[a,b] &= c \end{aligned}", r"\begin{aligned} [a,b] &= c \end{aligned}"),
        (r"\begin{aligned}[t] a &= c \end{aligned}", r"\begin{aligned} a &= c \end{aligned}"),
        (r"\begin{cases}[0,1) \end{cases}", r"\begin{cases} [0,1) \end{cases}"),
    ],
)
def test_two_spellings_of_one_formula_are_typeset_alike(tex, same):
    assert typeset(tex, block=False) == typeset(same, block=False)


PIECES = [*"{}{}^_&$[]()'x1<-# ", r"\\", r"\right)", r"\end{cases}", r"\begin{cases}", r"\over"]
PIECES += [r"\newcommand", r"\def", r"\tag", r"\begin{align}", r"\end{align}", r"\hline", "\\"]


@given(st.lists(st.sampled_from(PIECES) | st.sampled_from(sorted(COMMANDS)), max_size=8))
def test_any_source_is_typeset_or_refused(pieces):
    try:
        html = typeset(" ".join(pieces), block=True)
    except FormulaError:
        return
    assert all(tag in ("span", "br") or tag[0] == "m" for tag in re.findall(r"<(\w+)", html))


def test_definitions_and_labels_last_through_a_page_and_no_further():
    macros = {}
    assert render_markdown(r"$\newcommand{\sq}[1]{#1^2}$", macros) == "<p></p>\n"
    render_markdown(r"$$a \tag{7}\label{first}$$", macros)
    assert formulas_in(render_markdown(r"$\sq y$ by \eqref{first}", macros)) == ["y^«2»", "(7)"]
    with pytest.raises(FormulaError):
        render_markdown(r"$\sq y$")


@pytest.mark.parametrize(
    ("markdown", "found"),
    [
        ("$a_1 * b_2 * c$ and $x$", ["a_«1»∗b_«2»∗c", "x"]),
        ("So\n$$a\n+ b\n=\nc$$\nand", ["a+b=c"]),
        ("| size |\n|:--|\n| $|x|$ |", ["|x|"]),
        ("> $$a\n> + b$$", ["a+b"]),
        ("<details><summary>$n$</summary>\n\n$m$</details>", ["n", "m"]),
        (r"\\(a\\) and \\[b\\]", ["a", "b"]),
        (r"\begin{equation} a \end{equation}", ["a"]),
        (r"$\text{if $n$ is odd}$", ["ifnisodd"]),
        ("$1 < 2 > 0$", ["1<2>0"]),
        ("`$a$` and ``$`$``", []),
        ("```sh\n$ ls $HOME\n```", []),
        ("    $ ls $HOME", []),
        (r"\$5 or \\$6", []),
        ("$5\n\n$6", []),
        ("<span>$</span>5, <span>$</span>6", []),
    ],
)
def test_formulas_are_found_where_jupyterlab_finds_them(markdown, found):
    html = render_markdown(markdown)
    assert formulas_in(html) == found
    assert html.count("$") == (0 if found else markdown.count("$"))


def test_a_backslash_before_a_dollar_sign_goes_in_text_and_stays_in_code():
    assert render_markdown(r"\\$5 `\\$`") == "<p>$5 <code>\\\\$</code></p>\n"


def test_an_environment_needs_no_dollar_signs():
    html = render_markdown("Then\n\\begin{align}\na &= b \\\\\n&= c\n\\end{align}")
    assert outline(html).strip() == "Thena=b=c"


def test_a_heading_keeps_its_anchor_and_its_formula():
    cell = {"cell_type": "markdown", "id": "why", "source": "## 2. Why $3n$?\n\n## `2`. Why"}
    headings = find_headings({"cells": [cell]}, False, "h2")
    assert headings == [("2-why-", "2. Why $3n$?"), ("2-why", "`2`. Why")]
    assert formulas_in(render_cell(cell)) == ["3n?"]


def test_outputs_of_latex_and_html_are_typeset_as_jupyterlab_does():
    assert 'class="math block"' in render_latex(r"$\displaystyle x$")
    mixed = render_latex(r"If a <b, \(x\) and $y$")
    assert "a &lt;b" in mixed and formulas_in(mixed) == ["x", "y"]
    table = '<td title="$">$5</td><td>$6</td><td>$a &lt; b$</td><script>$(x); $(y)</script>'
    html = typeset_in_html(table)
    assert formulas_in(html) == ["a<b"] and html.count("$") == 5


def test_a_long_formula_breaks_between_terms_and_a_short_one_does_not():
    long = typeset(r"a(n) = 5\,a{\left(n-1\right)} - 7\,a(n-2) + 4\,a(n-3)", block=True)
    pieces = [outline(piece) for piece in re.findall("<math.*?</math>", long)]
    assert pieces == ["a(n)", "=5a(n−1)", "−7a(n−2)", "+4a(n−3)"]
    assert typeset(r"O(n \log n + m)", block=False).count("<math") == 1


def test_the_converter_needs_only_the_standard_library():
    code = "import sys; sys.path.append(sys.argv[1]); import cellbycell.web.formulas"
    source = Path(formulas.__file__).parents[2]
    subprocess.run([sys.executable, "-S", "-c", code, source], check=True)


@pytest.fixture(scope="module")
def font(tmp_path_factory):
    return write_font(tmp_path_factory.mktemp("font"))


def test_the_font_has_every_sign_and_every_letter_of_the_samples(font):
    names = [*symbols.LETTERS, *symbols.SIGNS, *symbols.SUMS, *symbols.INTEGRALS]
    html = "".join(typeset(tex, block=True) for tex in [*names, *WRITTEN, *FROM_SYMPY])
    used = set(re.sub("<.*?>|[가-힣]", "", html))
    assert used - set(map(chr, TTFont(font).getBestCmap())) == set()


@pytest.fixture(scope="module")
def show(chromium, font):
    """Puts a formula on a phone's screen, with our font and style and nothing else."""
    style = Path(formulas.__file__).with_suffix(".css").read_text(encoding="utf-8")
    file = font.with_name("page.html")
    file.write_text(f"<!doctype html><style>{style}</style><main></main>", encoding="utf-8")
    page = chromium.new_page(viewport={"width": 360, "height": 640})
    page.goto(file.as_uri())
    page.evaluate("document.fonts.load('16px \"Book Math\"')")

    def put(tex):
        main = page.locator("main")
        main.evaluate("(main, html) => { main.innerHTML = html; }", typeset(tex, block=True))
        return main

    yield put
    page.close()


def ink(element):
    return np.asarray(Image.open(BytesIO(element.screenshot())).convert("L")) < 128


TALL = r"\begin{matrix} 1 \\ 2 \\ 3 \\ 4 \\ 5 \end{matrix}"


@pytest.mark.parametrize("bracket", ["(", "]", r"\{", r"\lfloor", r"\rceil", "|", r"\|"])
def test_a_bracket_is_one_unbroken_stroke_as_tall_as_what_it_holds(show, bracket):
    shown = show(rf"\left{bracket} {TALL} \right.")
    rows = ink(shown.locator("mo")).any(axis=1)
    assert rows.sum() >= 0.95 * shown.locator("mtable").bounding_box()["height"]


def test_a_power_stands_at_the_top_of_its_matrix(show):
    shown = show(r"\begin{pmatrix} 1 & 1 \\ 1 & 0 \end{pmatrix}^n v")
    power = shown.locator("msup > mi").bounding_box()
    matrix = shown.locator("mtable").bounding_box()
    assert power["y"] + power["height"] < matrix["y"] + matrix["height"] / 3


def test_a_tag_stands_apart_from_its_formula(show):
    formula, tag = (each.bounding_box() for each in show(r"x = y \tag{1}").locator("math").all())
    assert tag["x"] - (formula["x"] + formula["width"]) >= 30


@pytest.mark.parametrize("command", ["boxed", "cancel", "mathbf", "overline", "underbrace", "vec"])
def test_a_mark_adds_ink(show, command):
    assert ink(show(rf"\{command}{{x}}")).sum() > 1.2 * ink(show(r"\mathrm{x}")).sum()


def test_a_long_brace_is_painted_from_end_to_end(show):
    shown = show(r"\underbrace{\hphantom{a + b + c + d + e + f + g + h + i}}")
    assert ink(shown).any(axis=0).sum() >= 0.95 * shown.locator("munder").bounding_box()["width"]


def test_aligned_equations_stand_on_lines_and_in_columns(show):
    shown = show(r"\begin{align} a &= b & c &= d \tag{1} \\ eee &= f \end{align}")
    _, first, beside, _, _, _, second = (m.bounding_box() for m in shown.locator("math").all())
    assert first["x"] == second["x"] and first["y"] + first["height"] <= second["y"]
    assert beside["x"] - (first["x"] + first["width"]) >= 30


def test_a_long_derivation_fits_a_phone(show):
    terms = " + ".join(f"{k} a_{{n-{k}}}" for k in range(1, 12))
    for tex in terms, rf"\left[{terms}\right]", rf"\begin{{align}} a_n &= {terms} \end{{align}}":
        assert show(tex).locator(".math").evaluate("node => node.scrollWidth <= node.clientWidth")
