"""Commands that stand for other TeX: the author's own, and those that TeX defines so."""

import re
from typing import NamedTuple

from cellbycell.language import tr
from cellbycell.web.tex.commands import ARGUMENT_COUNTS, WITH_OPTION
from cellbycell.web.tex.tokens import (
    Stream,
    TexError,
    Tokens,
    missing,
    spell,
    tokenise,
    unsupported,
)

_MOST_TOKENS_ADDED = 100_000  # past this, a macro is taken to call itself for ever


class _Original(str):
    """A token that keeps TeX's own meaning, even if the author has redefined its name."""


class Macro(NamedTuple):
    body: Tokens  # in which #1, #2, … stand for the arguments
    arguments: int = 0
    default: Tokens | None = None  # if given, the first argument is optional


# What the formulas of one page have defined, under the TeX that uses it: `\R` for a command,
# `\begin{proof}` and `\end{proof}` for an environment, and `\ref{sum}` for a label.
Macros = dict[str, Macro]

_BUILT_IN_SOURCES = {
    r"\bmod": r"\mathbin{\mathrm{mod}}",
    r"\mod": r"\mkern12mu\mathrm{mod}\,\,#1",
    r"\pmod": r"\mkern8mu(\mathrm{mod}\mkern6mu#1)",
    r"\pod": r"\mkern8mu(#1)",
    r"\implies": r"\;\Longrightarrow\;",
    r"\impliedby": r"\;\Longleftarrow\;",
    r"\iff": r"\;\Longleftrightarrow\;",
    r"\coloneqq": r"\mathrel{:=}",
    r"\eqqcolon": r"\mathrel{=:}",
    r"\colon": r"\mathpunct{:}",
    r"\liminf": r"\operatorname*{lim\,inf}",
    r"\limsup": r"\operatorname*{lim\,sup}",
    r"\dfrac": r"{\displaystyle\frac{#1}{#2}}",
    r"\tfrac": r"{\textstyle\frac{#1}{#2}}",
    r"\cfrac": r"\dfrac{\strut#1}{\displaystyle\strut#2}",
    r"\binom": r"{{#1}\choose{#2}}",
    r"\dbinom": r"{\displaystyle\binom{#1}{#2}}",
    r"\tbinom": r"{\textstyle\binom{#1}{#2}}",
    r"\stackrel": r"\mathrel{\overset{#1}{#2}}",
    r"\dddot": r"\overset{\ldots}{#1}",
    r"\substack": r"\begin{subarray}{c}#1\end{subarray}",
    r"\matrix": r"\begin{matrix}#1\end{matrix}",
    r"\pmatrix": r"\begin{pmatrix}#1\end{pmatrix}",
    r"\displaylines": r"\begin{gathered}#1\end{gathered}",
    r"\eqalign": r"\begin{aligned}#1\end{aligned}",
    r"\textcolor": r"{\color{#1}#2}",
    r"\fbox": r"\boxed{\text{#1}}",
    r"\cancelto": r"{\cancel{#2}}^{\nearrow#1}",
    r"\mathstrut": r"\vphantom{(}",
    r"\strut": r"\vphantom{\big(}",
    r"\bra": r"{\langle#1\vert}",
    r"\ket": r"{\vert#1\rangle}",
    r"\braket": r"{\langle#1\rangle}",
    r"\TeX": r"\mathrm{TeX}",
    r"\LaTeX": r"\mathrm{LaTeX}",
}


def _make_built_in(source: str) -> Macro:
    body: Tokens = [_Original(token) for token in tokenise(source)]
    argument_numbers = [int(digit) for digit in re.findall(r"#(\d)", source)]
    return Macro(body, max(argument_numbers, default=0))


_BUILT_IN = {name: _make_built_in(source) for name, source in _BUILT_IN_SOURCES.items()}


def _read_definition(stream: Stream) -> Macro:
    """Read `[arguments][default]{body}`, of which the first two may be left out."""
    count = spell(stream.take_optional() or "0")
    if not re.fullmatch("[0-9]", count):
        raise unsupported(f"[{count}]")
    default = stream.take_optional()
    return Macro(stream.take_argument(), int(count), default)


def _define_command(stream: Stream, macros: Macros) -> None:
    stream.take_if("*")  # it forbids paragraphs in an argument, and a formula has none
    name = spell(stream.take_argument())
    macros[name] = _read_definition(stream)


def _define_environment(stream: Stream, macros: Macros) -> None:
    stream.take_if("*")
    name = spell(stream.take_argument())
    macros[rf"\begin{{{name}}}"] = _read_definition(stream)
    macros[rf"\end{{{name}}}"] = Macro(stream.take_argument())


def _define_with_def(stream: Stream, macros: Macros) -> None:
    name = stream.take()
    count = 0
    while stream.take_if("#"):
        stream.take()  # the argument's number
        count += 1
    if stream.peek() != "{":
        raise unsupported(rf"\def{name}…{stream.peek()}")
    macros[name] = Macro(stream.take_argument(), count)


def _define_with_let(stream: Stream, macros: Macros) -> None:
    """Give a name the meaning that another token has now, whatever that token means later."""
    name = stream.take()
    stream.take_if("=")
    other = stream.take()
    if other in macros:  # the author's own command: share its present definition
        macros[name] = macros[other]
    else:  # one of TeX's: mark it, so that redefining it later does not change `name`
        macros[name] = Macro([_Original(other)])


def _define_operator(stream: Stream, macros: Macros) -> None:
    star = ["*"] if stream.take_if("*") else []
    name = spell(stream.take_argument())
    macros[name] = Macro([r"\operatorname", *star, "{", *stream.take_argument(), "}"])


_DEFINERS = {
    r"\newcommand": _define_command,
    r"\renewcommand": _define_command,
    r"\newenvironment": _define_environment,
    r"\renewenvironment": _define_environment,
    r"\def": _define_with_def,
    r"\let": _define_with_let,
    r"\DeclareMathOperator": _define_operator,
}


def _take_arguments(name: str, macro: Macro, stream: Stream) -> list[Tokens]:
    if name == r"\cfrac" and stream.peek() == "[":  # LaTeX's option for aligning the numerator
        raise unsupported(r"\cfrac[…]")
    arguments = []
    if macro.default is not None:
        given = stream.take_optional()
        arguments.append(macro.default if given is None else given)
    while len(arguments) < macro.arguments:
        arguments.append(stream.take_argument())
    return arguments


def _substitute(macro: Macro, arguments: list[Tokens]) -> Tokens:
    numbered = {str(number): argument for number, argument in enumerate(arguments, 1)}
    result: Tokens = []
    body = Stream(macro.body)
    while token := body.take_raw():
        if token == "#" and body.peek_raw() in numbered:
            result += numbered[body.take_raw()]
        elif token == "#" and body.peek_raw() == "#":  # ## stands for one #
            result.append(body.take_raw())
        else:
            result.append(token)
    return result


def _find_macro(token: str, stream: Stream, macros: Macros) -> Macro | None:
    r"""The macro that this token calls, if any.

    After `\begin` or `\end`, the `{name}` is part of the call. It is taken from the stream if the
    author has defined that environment, and is otherwise left there for the parser.
    """
    if isinstance(token, _Original):
        return _BUILT_IN.get(token)
    if token not in (r"\begin", r"\end"):
        return macros.get(token) or _BUILT_IN.get(token)
    name = stream.take_argument()
    macro = macros.get(f"{token}{{{spell(name)}}}")
    if macro is None:
        stream.put_back(["{", *name, "}"])
    return macro


def _put_arguments_in_braces(command: str, stream: Stream) -> None:
    r"""In `\sqrt\dx`, all that `\dx` expands to must stay under the root."""
    option = stream.take_optional() if command in WITH_OPTION else None
    tokens = [] if option is None else ["[", *option, "]"]
    if command == r"\operatorname" and stream.take_if("*"):
        tokens.append("*")
    for _ in range(ARGUMENT_COUNTS[command]):
        tokens += ["{", *stream.take_argument(), "}"]
    stream.put_back(tokens)


def expand(tokens: Tokens, macros: Macros) -> Tokens:
    """The tokens with every macro replaced. Definitions are taken out, and added to `macros`."""
    stream = Stream(tokens)
    result: Tokens = []
    added = 0
    while token := stream.take_raw():
        if token in _DEFINERS:
            _DEFINERS[token](stream, macros)
        elif token == r"\require":  # loads a part of MathJax
            stream.take_argument()
        elif macro := _find_macro(token, stream, macros):
            replacement = _substitute(macro, _take_arguments(token, macro, stream))
            added += 1 + len(replacement)
            if added > _MOST_TOKENS_ADDED:
                raise TexError(tr("{name} expands without end", name=token))
            stream.put_back(replacement)
        else:
            result.append(token)
            if token in ARGUMENT_COUNTS:
                _put_arguments_in_braces(token, stream)
    return result


def define_label(label: Tokens, tag: Tokens, macros: Macros) -> None:
    macros[rf"\ref{{{spell(label)}}}"] = Macro(tag)


def find_label(label: Tokens, macros: Macros) -> Tokens:
    """The tag of the earlier formula that has this label."""
    macro = macros.get(rf"\ref{{{spell(label)}}}")
    if macro is None:
        raise missing(rf"\tag{{…}}\label{{{spell(label)}}}")
    return macro.body
