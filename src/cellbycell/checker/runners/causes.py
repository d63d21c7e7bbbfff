"""Why a program failed, as far as its own error messages and its source show.

A cause is named only on evidence. When in doubt, the reader gets the failing input and no cause.
"""

import ast
import re
import unicodedata
from dataclasses import replace

from cellbycell.checker.runners.program import Program, Run
from cellbycell.language import msgid, tr

_MESSAGES = {
    "compile_error": msgid("Compile error"),
    "odd_space": msgid(
        "Compile error: line {line} has a no-break or invisible space ({code}), as code copied "
        "from a web page often does. Replace every one with an ordinary space."
    ),
    "odd_symbol": msgid(
        "Compile error: line {line} has the character {symbol} ({code}), as code copied from a "
        "document often does. Type the plain one from the keyboard in its place."
    ),
    "not_utf8": msgid("Not UTF-8: save the file as UTF-8, and check it again."),
    "no_main": msgid("No main method: the judge starts a program at the main of its class Main."),
    "no_main_function": msgid(
        "No main function: this judge runs a whole program, which reads standard input and prints "
        "the answer."
    ),
    "never_called": msgid(
        "Defines {name} and never calls it: this judge runs a whole program, which reads standard "
        "input and prints the answer."
    ),
    "python_2": msgid(
        "Python 2: this program needs Python 3's print(...), input() and range(), and // to divide."
    ),
    "opens_file": msgid(
        "Opens a file: the judge has none of your files. Read standard input, and print the answer."
    ),
    "imports": msgid("Imports {name}: the judge has only this one file and the standard library."),
}


class Rejected(Exception):
    """The program is at fault, and no one input is to blame."""

    def __init__(self, id: str, detail: str = "", **fields: object) -> None:
        """`id` chooses the message, and `detail` is what a compiler or the program printed."""
        super().__init__(tr(_MESSAGES[id], **fields))
        self.id = id
        self.detail = detail


# Programs that do not compile

_PYTHON_2_STATEMENT = re.compile(r"SyntaxError: Missing parentheses in call to '(print|exec)'")
_MISSING_HEADER = re.compile(r"fatal error: '?(?P<header>\S+?)(: No such|' file not)")
_MISSING_MAIN = re.compile(r"undefined reference to .(main|WinMain)\b|\"_main\", referenced from")
_BAD_CHARACTER = re.compile(
    r"SyntaxError: invalid (non-printable )?character"  # Python
    r"|error: (stray|extended character)"  # GCC
    r"|error: (unexpected character|non-ASCII character)"  # Clang
    r"|error: illegal character"  # Java
    r"|SyntaxError: Invalid or unexpected token"  # Node
)
_LINE_NUMBER = re.compile(r'(?:", line |\.[a-z]+:)(\d+)')  # as in `"a.py", line 3` and `a.cpp:3`


def diagnose_compile_error(source: str, complaint: str) -> Rejected:
    """The rejection for a program that its compiler refused with this `complaint`."""
    if _PYTHON_2_STATEMENT.search(complaint):
        return Rejected("python_2", complaint)
    if missing := _MISSING_HEADER.search(complaint):
        return Rejected("imports", complaint, name=missing["header"])
    if _MISSING_MAIN.search(complaint):
        return Rejected("no_main_function", complaint)
    return _diagnose_odd_character(source, complaint) or Rejected("compile_error", complaint)


def _diagnose_odd_character(source: str, complaint: str) -> Rejected | None:
    """Name a character that the compiler refused, and that looks like a plain one or a blank."""
    refusal = _BAD_CHARACTER.search(complaint)
    if not refusal:
        return None
    lines_cited = _LINE_NUMBER.findall(complaint[: refusal.start()])
    if not lines_cited:
        return None
    line = int(lines_cited[-1])
    text_by_line = dict(enumerate(source.split("\n"), start=1))
    for character in text_by_line.get(line, ""):
        if character.isascii() or character == "\N{REPLACEMENT CHARACTER}":
            continue
        code = f"U+{ord(character):04X}"
        category = unicodedata.category(character)
        if category in ("Zs", "Cf"):  # a space, or an invisible mark
            return Rejected("odd_space", complaint, line=line, code=code)
        if category.startswith(("P", "S")):  # punctuation, or a symbol
            return Rejected("odd_symbol", complaint, line=line, symbol=character, code=code)
    return None


# Programs that crash

# How each language reports an exception. The groups are the parts worth showing.
_EXCEPTION_FORMATS = {
    "Python": r'^ +File ".*\n(?: .*\n)*(\w.*)',
    "Java": r'^Exception in thread "[^"]*" (.*)',
    "C++": r"^terminate called after throwing an instance of '(.*)'(?:\n  what\(\):  (.*))?",
    "C": r"(Assertion [`'].*' failed)",
    "Node": r"^(\w*Error\b.*)\n(?:Require stack:\n(?:- .*\n)*)? +at ",
}


def describe_crash(run: Run, file_name: str) -> Run:
    """If the run crashed, fill in its exception, and its line in the file of this name."""
    # An exception in a second thread leaves the exit status at 0.
    crashed = run.status != 0 or "Exception in thread" in run.stderr
    if run.stopped or not crashed:
        return run
    line = _find_crash_line(run.stderr, file_name) if file_name else None
    return replace(run, exception=_find_last_exception(run.stderr), line=line)


def _find_last_exception(stderr: str) -> str:
    for pattern in _EXCEPTION_FORMATS.values():
        if matches := list(re.finditer(pattern, stderr, re.MULTILINE)):
            return ": ".join(part for part in matches[-1].groups() if part)
    return ""


def _find_crash_line(stderr: str, file_name: str) -> int | None:
    """The line of the innermost call. Python lists that last, and the other languages first."""
    name = re.escape(file_name)
    if python_lines := re.findall(rf'File "{name}", line (\d+)', stderr):
        return int(python_lines[-1])
    # The name must start a word or follow a bracket, so that `a.js` does not match `data.js`.
    if other := re.search(rf"(?<![^\s(]){name}:(\d+)", stderr):
        return int(other[1])
    return None


# Programs that would fail on any input

_PYTHON_2_NAME = re.compile(r"NameError: name '(?P<name>raw_input|xrange|long)' is not defined")
_MISSING_MODULE = re.compile(
    r"(ModuleNotFoundError: No module named|Error: Cannot find module) '(?P<module>.+?)'"
)
_MISSING_FILE = re.compile(r"FileNotFound(Error|Exception)|NoSuchFileException|ENOENT")
_C_COMMENT_OR_IF_BLOCK = re.compile(r"(?s:/\*.*?\*/|#\s*if.*?#\s*endif)|//.*")
_C_OPENS_FILE = re.compile(
    r"""(open | ifstream\s+\w+) \s* \(   # fopen(, freopen(, file.open( or ifstream file(
        "[^"]+"                          # the file's name
        (?! ,\s*"[wa] )                  # unless it is opened for writing""",
    re.VERBOSE,
)
_JS_FUNCTION = re.compile(r"^function\s+(\w+)", re.MULTILINE)


def reject_if_input_is_irrelevant(program: Program, run: Run) -> None:
    """Raise `Rejected` if this failed run shows a fault that has nothing to do with its input."""
    if run.page_limit:
        return
    if _calls_python_2_function(program, run):
        raise Rejected("python_2", run.stderr)
    if missing := _MISSING_MODULE.match(run.exception):
        raise Rejected("imports", run.stderr, name=missing["module"])
    if _reads_missing_file(program, run):
        raise Rejected("opens_file", run.stderr)
    did_nothing = run.status == 0 and not run.stdout and _ignored_input(program, run)
    if did_nothing and (name := _find_uncalled_function(program)):
        raise Rejected("never_called", name=name)


def _ignored_input(program: Program, run: Run) -> bool:
    # A program that opens /dev/stdin reads the input without our seeing it.
    return not run.read_input and "dev/stdin" not in program.source


def _calls_python_2_function(program: Program, run: Run) -> bool:
    """Did it crash on a function that only Python 2 has? A variable may be named `long` too."""
    undefined = _PYTHON_2_NAME.match(run.exception)
    if not undefined:
        return False
    if undefined["name"] != "long":
        return True
    return bool(re.search(r"\blong\(|\bmap\(long\b", program.source))


def _reads_missing_file(program: Program, run: Run) -> bool:
    if run.exception:
        return bool(_MISSING_FILE.search(run.exception))
    if not _ignored_input(program, run):
        return False
    if _MISSING_FILE.search(run.stderr):  # it caught the error, printed it and gave up
        return True
    # In C and C++ a file that is missing causes no error, so the source is the only evidence.
    return program.language in ("c", "cpp") and _always_opens_file(program.source)


def _always_opens_file(source: str) -> bool:
    """Does this C or C++ open a file to read, with no `if` that may fall back on the input?"""
    code = _C_COMMENT_OR_IF_BLOCK.sub("", source)
    opening = _C_OPENS_FILE.search(code)
    if not opening:
        return False
    # A test for the file stands in the same statement, in the one before or in the one after.
    statements = code.split(";")
    place = code.count(";", 0, opening.start())
    nearby = statements[max(place - 1, 0) : place + 2]
    return not any(re.search(r"\bif\b", statement) for statement in nearby)


def _find_uncalled_function(program: Program) -> str | None:
    """The name of the program's last function or class, if it defines some and uses none."""
    if program.language == "py":
        defined, used = _list_python_names(program.source)
    elif program.language == "js":
        defined, used = _list_javascript_names(program.source)
    else:
        return None
    if defined and used.isdisjoint(defined):
        return defined[-1]
    return None


def _list_python_names(source: str) -> tuple[list[str], set[str]]:
    """The functions and classes that are defined, and the names used outside them."""
    defined: list[str] = []
    used: set[str] = set()
    for statement in ast.parse(source).body:
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            defined.append(statement.name)
        else:
            used.update(node.id for node in ast.walk(statement) if isinstance(node, ast.Name))
    return defined, used


def _list_javascript_names(source: str) -> tuple[list[str], set[str]]:
    """The functions that are defined, and every other word in the source."""
    other_words = re.findall(r"\w+", _JS_FUNCTION.sub("", source))
    return _JS_FUNCTION.findall(source), set(other_words)
