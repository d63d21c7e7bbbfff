"""Putting a program together from a plan and one language's parts."""

from cellbycell.errors import InputError
from cellbycell.language import tr
from cellbycell.sequences.maths.search import Pattern
from cellbycell.sequences.maths.spans import nearest_zero
from cellbycell.sequences.programs import cpp, java, python
from cellbycell.sequences.programs.plans import Table, make_plan

MAX_CPP_MODULUS = 2**62  # so a product of two remainders, plus a third, fits in 128 bits

# Each of these modules has the same parts, which write_program joins.
_LANGUAGES = {"py": python, "cpp": cpp, "java": java}


class Program(str):
    """A program's text. A notebook shows it as a listing, with a remark under it."""

    language = ""
    remark = ""

    def _repr_markdown_(self) -> str:
        name = "python" if self.language == "py" else self.language
        return f"```{name}\n{self}```\n\n{self.remark}".strip()


def write_program(pattern: Pattern, language: str, modulus: int | None) -> Program:
    if language not in _LANGUAGES:
        raise InputError(tr("Choose py, cpp or java, not {name!r}.", name=language))
    parts = _LANGUAGES[language]
    plan = make_plan(pattern)
    tables = [_reduce(table, modulus) for table in plan.tables]
    if language == "cpp":
        _refuse_too_large_for_cpp(tables, modulus)

    pieces = [parts.OPENING, "\n"]
    pieces.append(f"{parts.COMMENT} Reads n and prints term n, by a rule that is only a guess.\n")
    pieces.append(parts.declare_settings(pattern.first, modulus))
    for table in tables:
        pieces += [f"{parts.COMMENT} {table.meaning}\n", parts.declare(table)]
    pieces += [parts.HELPERS, parts.METHODS[plan.method], parts.CLOSING]

    program = Program("".join(pieces))
    program.language = language
    if language == "cpp" and modulus is None:
        program.remark = tr(
            "C++'s largest integers hold about 38 digits. If a term needs more, this program "
            "says so and stops. Then give `program` a modulus, or choose Python or Java."
        )
    return program


def _reduce(table: Table, modulus: int | None) -> Table:
    if modulus is None or table.is_exact:
        return table
    return table._replace(rows=[[nearest_zero(x, modulus) for x in row] for row in table.rows])


def _refuse_too_large_for_cpp(tables: list[Table], modulus: int | None) -> None:
    if modulus and modulus > MAX_CPP_MODULUS:
        raise InputError(tr("In C++ the modulus can be at most 2**62. Choose Python or Java."))
    numbers = (number for table in tables for row in table.rows for number in row)
    if any(abs(number) > cpp.LARGEST_LITERAL for number in numbers):
        message = tr(
            "This rule's numbers are too large for C++. Give a modulus, or choose Python or Java."
        )
        raise InputError(message)
