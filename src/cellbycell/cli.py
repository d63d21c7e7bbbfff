"""The `cellbycell` command. Each subcommand imports only what it needs, so `solve` starts fast."""

import codecs
import os
import sys
from argparse import ArgumentParser
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, NoReturn

from cellbycell import language, problems
from cellbycell.errors import InputError, RequestError
from cellbycell.inputs.files import read_input
from cellbycell.language import msgid, tr
from cellbycell.signals import stop_on_signals

# Exit statuses. The last two are what a shell reports after Ctrl-C and after a broken pipe.
_DONE = 0
_REFUSED = 2
_INTERRUPTED = 130
_PIPE_CLOSED = 141

_PLAIN_SIGNS = str.maketrans("−×·", "-x*")  # for a console whose encoding lacks them


def _solve(parser: ArgumentParser, arguments: list[str]) -> int:
    parser.add_argument("problem", choices=problems.FOLDERS)
    parser.add_argument("file", nargs="?", default="-", help=tr("default: standard input"))
    parser.add_argument("--trace", action="store_true", help=tr("print the grid after each phase"))
    options = parser.parse_intermixed_args(arguments)

    judge = problems.judge(options.problem)
    if options.trace and not judge.trace:
        raise InputError(tr("--trace shows grids, and {name} has none", name=options.problem))
    text = read_input(options.file)
    if options.trace and judge.trace:
        sys.stdout.writelines(judge.trace(text))
    sys.stdout.write(judge.solve(text))
    return _DONE


def _check(parser: ArgumentParser, arguments: list[str]) -> int:
    from cellbycell.checker.terminal import check

    own_arguments, from_dashes = _split_at_dashes(arguments)
    return check(parser, own_arguments, command=from_dashes[1:])


def _print_submission(parser: ArgumentParser, arguments: list[str]) -> int:
    parser.add_argument("problem", choices=problems.FOLDERS)
    parser.add_argument("--language", choices=problems.SUBMISSION_LANGUAGES, default="py")
    options = parser.parse_intermixed_args(arguments)
    sys.stdout.write(problems.submission(options.problem, options.language))
    return _DONE


def _open_lab(parser: ArgumentParser, arguments: list[str]) -> int:
    parser.usage = "%(prog)s [DIR] [JupyterLab's options, such as --no-browser or --port=N]"
    parser.epilog = tr("DIR defaults to ./cell-by-cell. No file in it is overwritten.")
    _, lab_arguments = parser.parse_known_args(arguments)

    from cellbycell.book.lab import open_book

    open_book(lab_arguments)
    return _DONE


def _build_site(parser: ArgumentParser, arguments: list[str]) -> int:
    parser.add_argument("dir", type=Path, metavar="DIR")
    parser.add_argument("--pyodide", type=Path, metavar="FOLDER", help=tr("Python for the page"))
    parser.add_argument("--notebooks", type=Path, metavar="FOLDER", help=tr("your own notebooks"))
    options = parser.parse_intermixed_args(arguments)

    from cellbycell.web.building import build

    build(options.dir, options.notebooks, options.pyodide)
    return _DONE


class _Subcommand(NamedTuple):
    summary: str
    # It adds its options to the parser, parses the arguments, and returns the exit status.
    run: Callable[[ArgumentParser, list[str]], int]


_SUBCOMMANDS = {
    "lab": _Subcommand(msgid("put the notebooks in DIR and open them in JupyterLab"), _open_lab),
    "solve": _Subcommand(msgid("read a judge's input and print its output"), _solve),
    "check": _Subcommand(msgid("look for a small input that your program gets wrong"), _check),
    "submission": _Subcommand(msgid("print a program to paste into the judge"), _print_submission),
    "site": _Subcommand(msgid("build the web edition in DIR"), _build_site),
}


def _split_at_dashes(arguments: list[str]) -> tuple[list[str], list[str]]:
    """The arguments before `--`, and those from it onwards, which are not our options."""
    place = arguments.index("--") if "--" in arguments else len(arguments)
    return arguments[:place], arguments[place:]


def _exit_with_usage(first_argument: list[str]) -> NoReturn:
    """Print the help if that is what was asked for, and otherwise what is wrong."""
    parser = ArgumentParser("cellbycell", description=tr("Three contest problems, explained."))
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, subcommand in _SUBCOMMANDS.items():
        subparsers.add_parser(name, help=tr(subcommand.summary))
    parser.parse_args(first_argument)  # it is no subcommand, so this prints and exits
    sys.exit(_REFUSED)


def _run(arguments: list[str]) -> int:
    # --lang may stand anywhere, and is read first, since even the help is in that language.
    language_parser = ArgumentParser(prog="cellbycell", add_help=False, allow_abbrev=False)
    language_parser.add_argument("--lang", choices=language.LANGUAGES, default=language.current())
    own_arguments, from_dashes = _split_at_dashes(arguments)
    options, remaining = language_parser.parse_known_args(own_arguments)
    language.use(options.lang)

    if not remaining or remaining[0] not in _SUBCOMMANDS:
        _exit_with_usage(remaining[:1])
    name = remaining[0]
    parser = ArgumentParser(f"cellbycell {name}", parents=[language_parser], allow_abbrev=False)
    return _SUBCOMMANDS[name].run(parser, remaining[1:] + from_dashes)


def _replace_unprintable(error: UnicodeError) -> tuple[str, int]:
    """A codec's error handler: what to print for characters that the console's encoding lacks."""
    assert isinstance(error, UnicodeEncodeError)
    text = error.object[error.start : error.end].translate(_PLAIN_SIGNS)
    return text.encode("ascii", "backslashreplace").decode(), error.end


def main() -> int:
    """Run the command line, and return its exit status."""
    codecs.register_error("plain", _replace_unprintable)
    for stream in sys.stdout, sys.stderr:
        stream.reconfigure(errors="plain")  # type: ignore[union-attr]
    stop_on_signals()
    try:
        status = _run(sys.argv[1:])
        sys.stdout.flush()
        return status
    except RequestError as error:
        print(f"cellbycell: {error}", file=sys.stderr)
        return _REFUSED
    except BrokenPipeError:  # as after `| head`
        # Python would flush stdout once more at exit, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _PIPE_CLOSED
    except OSError as error:
        file_name = f"{str(error.filename)!r}: " if error.filename else ""
        print(f"cellbycell: {file_name}{error.strerror or error}", file=sys.stderr)
        return _REFUSED
    except KeyboardInterrupt:
        return _INTERRUPTED
