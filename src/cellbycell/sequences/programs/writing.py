"""A rule's program in the language that the reader asks for."""

from cellbycell.errors import InputError
from cellbycell.language import tr
from cellbycell.sequences.maths.search import Pattern
from cellbycell.sequences.programs import cpp, java, python

_WRITERS = {"py": python.write, "cpp": cpp.write, "java": java.write}


class Program(str):
    """A program's text. A notebook shows it as a listing, with a remark under it."""

    language = ""
    remark = ""

    def _repr_markdown_(self) -> str:
        name = "python" if self.language == "py" else self.language
        return f"```{name}\n{self}```\n\n{self.remark}".strip()


def write_program(pattern: Pattern, language: str, modulus: int | None) -> Program:
    if language not in _WRITERS:
        raise InputError(tr("Choose py, cpp or java, not {name!r}.", name=language))
    program = Program(_WRITERS[language](pattern, modulus))
    program.language = language
    if language == "cpp" and modulus is None:
        program.remark = tr(
            "C++'s largest integers hold about 38 digits. If a term needs more, this program "
            "says so and stops. Then give `program` a modulus, or choose Python or Java."
        )
    return program
