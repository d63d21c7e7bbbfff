"""Reading an input from a file or from standard input."""

from cellbycell.errors import InputError
from cellbycell.language import tr

MAX_MIB = 64
MAX_BYTES = MAX_MIB * 2**20


def error_at_line(line: int, cause: str) -> InputError:
    return InputError(tr("line {line}: {cause}", line=line, cause=cause))


def read_input(name: str) -> str:
    """The text of a UTF-8 file, without any byte-order mark. The name `-` is standard input."""
    is_stdin = name == "-"
    with open(0 if is_stdin else name, "rb", closefd=not is_stdin) as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise InputError(tr("the input is over the limit of {most} MiB", most=MAX_MIB))
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise error_at_line(line, tr("the input is not UTF-8 text; save it as UTF-8")) from None
