"""`%%check`, as a reader uses it. The stored notebooks show it on wrong programs."""

import re
from shutil import which

import pytest
from IPython.core.error import UsageError
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output
from traitlets.config import Config

from cellbycell.checker import page, search, showing
from cellbycell.problems import submission

ALWAYS_ONE = '#include <stdio.h>\nint main(void) { puts("1"); }\n'


@pytest.fixture
def check():
    shell = InteractiveShell.instance(config=Config(HistoryManager={"enabled": False}))
    shell.run_line_magic("load_ext", "cellbycell")

    def run(line, program):
        with capture_output() as output:
            shell.run_cell_magic("check", line, program)
        shown = [each.data for each in output.outputs]
        said = (data["text/plain"] for data in shown if "text/html" in data)
        return output.stdout + "\n\n".join(said), shown

    yield run
    shell.restore_sys_module_state()
    InteractiveShell.clear_instance()


def test_a_right_program_passes_with_its_time_and_no_picture(check):
    said, shown = check("polyomino", submission("polyomino"))
    assert said.startswith("No fault found")
    assert "s of CPU time" in said
    assert not any("image/png" in data for data in shown)


def test_a_program_that_kills_its_process_leaves_the_notebook_alive(check):
    said, shown = check("tycoon", "import os\nos._exit(3)")
    assert said.startswith("Crash")
    assert "image/png" in shown[-2]


def test_the_time_limit_can_be_set(check):
    said, _ = check("polyomino --timeout 0.2", "while True: pass")
    assert said.startswith("Too slow")
    said, _ = check("polyomino --timeout 0.2", "import time\ntime.sleep(60)")
    assert said.startswith("Too slow")


def test_c_pasted_as_python_gets_a_hint(check):
    assert "%%check chocolate c\n" in check("chocolate", ALWAYS_ONE)[0] + "\n"


@pytest.mark.skipif(not which("cc"), reason="no C compiler on PATH")
def test_c_is_compiled(check):
    assert check("chocolate c", "#include <stdlib.h>\nint main(void) { abort(); }")[0].startswith(
        "Crash"
    )


@pytest.mark.parametrize("line", ["", "tycoon rust", "tycoon --timeout soon"])
def test_a_bad_first_line_shows_the_usage(check, line):
    with pytest.raises(UsageError, match="usage: %%check"):
        check(line, "print(1)")


def test_line_numbers_are_those_of_the_cell(check):
    assert "at line 3" in check("polyomino", "x = 0\nprint(1 // x)")[0]
    assert "line 2" in check("polyomino", "print(")[0]


def test_in_a_pages_box_lines_count_from_the_programs_first(check):
    assert "at line 1" in check("polyomino --box", "1 // 0")[0]


def test_no_break_spaces_are_named_in_the_program_and_forgiven_in_the_first_line(check):
    said, _ = check("polyomino", "if True:\n\xa0\xa0print(1)")
    assert said.startswith("Compile error: line 3 has a no-break")
    translated = InteractiveShell.instance().transform_cell("%%check\xa0rain\xa0py\nprint(1)")
    assert "run_cell_magic('check', 'rain" in translated
    assert check("polyomino\xa0py", "print(")[0].startswith("Compile error")


@pytest.mark.slow
def test_a_wrong_program_gets_the_same_located_report_here_and_in_the_page(check):
    code = submission("tycoon").replace("-= 2", "-= 1")
    line = code[: code.index("-= 1")].count("\n") + 2
    said, shown = check("tycoon", code)
    assert f"Line {line}:" in said
    assert said == showing.text(page.check("tycoon", f"\n{code}", len))
    verdict, picture, detail = shown[-3:]
    assert "Wrong answer" in verdict["text/html"]
    assert "image/png" in picture
    assert f"Line {line}" in detail["text/html"]


def test_an_interrupt_gets_one_line(check, monkeypatch):
    def interrupted(*arguments, **options):
        raise KeyboardInterrupt

    monkeypatch.setattr(search, "check", interrupted)
    assert check("tycoon", "print(1)")[0] == "Interrupted before a verdict.\n"


def test_one_chosen_input(check, tmp_path):
    (tmp_path / "my input.txt").write_text("1\n4\n")
    assert "not 19" in check(f'polyomino --input "{tmp_path / "my input.txt"}"', "print(1)")[0]
    with pytest.raises(UsageError, match="lost"):
        check("polyomino --input lost", "print(1)")


@pytest.mark.parametrize("name", ["maze", "{1/0}"])
def test_an_unknown_problem_is_named_as_typed(check, name):
    with pytest.raises(UsageError, match=f"no problem or folder '{re.escape(name)}'"):
        check(name, "print(1)")
