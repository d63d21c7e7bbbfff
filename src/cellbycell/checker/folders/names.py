"""What a file's name says about it. Upper and lower case are alike in every name."""

import re
from collections.abc import Iterator
from pathlib import Path

from cellbycell.checker.runners.program import SUFFIXES

_OTHER_LANGUAGES = (".rs", ".go", ".kt", ".cs", ".rb", ".sh", ".ts", ".swift", ".php", ".hs", ".pl")


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.VERBOSE | re.IGNORECASE)


_LITTER = _pattern(r"""
    [.\#~].*                                # hidden files, and editors' locks
  | .*~ | .*\.(bak|orig|swp|tmp)            # backups
  | .*zone\.identifier                      # how Windows marks a download
  | thumbs\.db | desktop\.ini | __macosx
  | .*\.(exe|o|class|pyc|dsym|h|hpp)        # what compilers write, and headers
  | __pycache__
  | .*\.(md|pdf|ipynb|html|png|jpg)         # the problem's statement, and notes
""")
_INPUT = _pattern(r"""
    .*\.(in|input)\b.*                      # 1.in, 1.in.txt
  | testcase.*                              # testcase_big.txt
  | (in|input) [-_ ]? [0-9].*               # input1.txt, in_2
  | (in|input)\.txt
""")
_ANSWER = _pattern(r".*\.(out|ans) (\..*)?")  # 1.out, 1.out.txt
_INPUT_FOLDER = _pattern(r"in | inputs?")
_DATA_FOLDER = _pattern(r"""
    ( test | test[-_ ]?case | test[-_ ]?data | case | sample | example | data | secret
    | in | input | out | output ) s?
""")
_HELPER_WORD = _pattern(r"""
    (?<![a-z])                              # at the start of a word
    ( gen | singlegen | rand | stress | input | testcase
    | valid | check | correct | brute | naive | ref )
""")

# An answer's name is its input's name with one part replaced. These are the parts, and
# `_ANSWER_RENAMINGS` gives what may stand in place of each.
_IN_AS_ENDING = _pattern(r"(?<=\.) (in|input) \b")
_IN_AS_WORD = _pattern(r"(?<![a-z]) (in|input) (?= s? (?![a-z]) )")  # `inputs` keeps its s
_END_OF_NAME = _pattern(r"(\.txt)? $")
_ANSWER_RENAMINGS = (
    (_IN_AS_ENDING, ("ans", "out", "output")),  # 1.in and 1.out
    (_IN_AS_WORD, ("answer", "output", "ans", "out")),  # input1.txt and output1.txt; in/1 and out/1
    (_END_OF_NAME, (".ans", ".out")),  # testcase1.txt and testcase1.ans
)


def is_runnable(file: Path) -> bool:
    return file.suffix.lower() in SUFFIXES


def is_program(file: Path) -> bool:
    """Is it source code, even in a language that the checker cannot run?"""
    return is_runnable(file) or file.suffix.lower() in _OTHER_LANGUAGES


def is_like_helper(file: Path) -> bool:
    """Does the name suggest a program that was meant for the checker, such as gen.py?"""
    return bool(_HELPER_WORD.search(file.name))


def is_litter(path: Path) -> bool:
    return bool(_LITTER.fullmatch(path.name))


def is_data_folder(folder: Path) -> bool:
    return bool(_DATA_FOLDER.fullmatch(folder.name))


def is_input(file: Path) -> bool:
    """`file` is relative to the problem's folder, whose own name must not count."""
    if is_program(file) or _ANSWER.fullmatch(file.name):
        return False
    return bool(_INPUT.fullmatch(file.name) or _INPUT_FOLDER.fullmatch(file.parent.name))


def answer_names(input_name: str) -> Iterator[str]:
    """The names that the answer to this input may have, the likeliest first."""
    for part, replacements in _ANSWER_RENAMINGS:
        for replacement in replacements:
            # The answer to in/1.in may be out/1.out or out/1.in.
            everywhere = part.sub(replacement, input_name)
            once = part.sub(replacement, input_name, count=1)
            if everywhere != input_name:
                yield everywhere
                yield once
