"""The `cellbycell` command. Each subcommand imports only what it needs, so `solve` starts fast."""

import codecs
import os
import sys
from argparse import ArgumentParser
from collections.abc import Callable
from pathlib import Path

from cellbycell import language, problems
from cellbycell.errors import InputError, RequestError
from cellbycell.inputs.numbers import read_input
from cellbycell.language import msgid, tr


def _solve(parser: ArgumentParser, arguments: list[str]) -> None:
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


def _check(parser: ArgumentParser, arguments: list[str]) -> int:
    from cellbycell.checker.terminal import check

    return check(parser, arguments)


def _submission(parser: ArgumentParser, arguments: list[str]) -> None:
    parser.add_argument("problem", choices=problems.FOLDERS)
    parser.add_argument("--language", choices=problems.SUBMISSION_LANGUAGES, default="py")
    options = parser.parse_intermixed_args(arguments)
    sys.stdout.write(problems.submission(options.problem, options.language))


def _lab(parser: ArgumentParser, arguments: list[str]) -> None:
    parser.usage = "%(prog)s [DIR] [JupyterLab's options, such as --no-browser or --port=N]"
    parser.epilog = tr("DIR defaults to ./cell-by-cell. No file in it is overwritten.")
    _, rest = parser.parse_known_args(arguments)

    from cellbycell.book.lab import open_book

    open_book(rest)


def _site(parser: ArgumentParser, arguments: list[str]) -> None:
    parser.add_argument("dir", type=Path, metavar="DIR")
    parser.add_argument("--pyodide", type=Path, metavar="FOLDER", help=tr("Python for the page"))
    parser.add_argument("--notebooks", type=Path, metavar="FOLDER", help=tr("your own notebooks"))
    options = parser.parse_intermixed_args(arguments)

    from cellbycell.web.building import build

    build(options.dir, options.notebooks, options.pyodide)


_COMMANDS: dict[str, tuple[str, Callable[[ArgumentParser, list[str]], int | None]]] = {
    "lab": (msgid("put the notebooks in DIR and open them in JupyterLab"), _lab),
    "solve": (msgid("read a judge's input and print its output"), _solve),
    "check": (msgid("look for a small input that your program gets wrong"), _check),
    "submission": (msgid("print a program to paste into the judge"), _submission),
    "site": (msgid("build the web edition in DIR"), _site),
}


def _run(arguments: list[str]) -> int:
    # The language comes first, since even the help is in it.
    shared = ArgumentParser(prog="cellbycell", add_help=False, allow_abbrev=False)
    shared.add_argument("--lang", choices=language.LANGUAGES, default=language.current())
    split = arguments.index("--") if "--" in arguments else len(arguments)
    chosen, rest = shared.parse_known_args(arguments[:split])
    language.use(chosen.lang)
    arguments = rest + arguments[split:]
    if not arguments or arguments[0] not in _COMMANDS:
        parser = ArgumentParser("cellbycell", description=tr("Three contest problems, explained."))
        commands = parser.add_subparsers(required=True, metavar="COMMAND")
        for name, (summary, _) in _COMMANDS.items():
            commands.add_parser(name, help=tr(summary))
        parser.parse_args(arguments[:1])  # prints the help or the error, and exits
    parser = ArgumentParser(f"cellbycell {arguments[0]}", parents=[shared], allow_abbrev=False)
    return _COMMANDS[arguments[0]][1](parser, arguments[1:]) or 0


def _plainly(error: UnicodeError) -> tuple[str, int]:
    """What to print for characters that the console's encoding lacks."""
    assert isinstance(error, UnicodeEncodeError)
    text = error.object[error.start : error.end].translate(str.maketrans("−×·", "-x*"))
    return text.encode("ascii", "backslashreplace").decode(), error.end


def main() -> int:
    """Run the command line; the exit status is 2 for anything wrong with the request."""
    codecs.register_error("plainly", _plainly)
    for stream in sys.stdout, sys.stderr:
        stream.reconfigure(errors="plainly")  # type: ignore[union-attr]
    try:
        status = _run(sys.argv[1:])
        sys.stdout.flush()
        return status
    except RequestError as error:
        print(f"cellbycell: {error}", file=sys.stderr)
    except BrokenPipeError:  # as after `| head`; leave Python nothing to flush at exit
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except OSError as error:
        where = f"{str(error.filename)!r}: " if error.filename else ""
        print(f"cellbycell: {where}{error.strerror or error}", file=sys.stderr)
    except KeyboardInterrupt:
        return 130
    return 2
