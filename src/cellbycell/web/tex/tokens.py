"""TeX source as tokens. A token is a command with its backslash, or one character."""

import re
from collections import deque
from collections.abc import Collection, Iterable

from cellbycell.language import tr

Tokens = list[str]

_TOKEN = re.compile(r"%[^\n]*|\\[a-zA-Z]+|\\.|\s+|.", re.DOTALL)
_OPENERS = {"{", r"\begin"}
_CLOSERS = {"}", r"\end"}


class TexError(Exception):
    """Why a formula cannot be typeset."""


def missing(what: str) -> TexError:
    return TexError(tr("{what} is missing", what=what))


def unsupported(what: str) -> TexError:
    return TexError(tr("{what} is not supported here", what=what))


def tokenise(tex: str) -> Tokens:
    """Comments are dropped, and any run of white space becomes one space."""
    tokens = [token for token in _TOKEN.findall(tex) if not token.startswith("%")]
    return [re.sub(r"\s+", " ", token) for token in tokens]


def spell(tokens: Iterable[str]) -> str:
    """The tokens as one word, such as the name of an environment or a colour."""
    return "".join(tokens).strip()


def split(tokens: Tokens, separators: Collection[str]) -> list[Tokens]:
    """Split at each separator, apart from those within braces or an environment."""
    parts: list[Tokens] = [[]]
    depth = 0
    for token in tokens:
        if depth == 0 and token in separators:
            parts.append([])
            continue
        parts[-1].append(token)
        if token in _OPENERS:
            depth += 1
        elif token in _CLOSERS:
            depth -= 1
    return parts


class Stream:
    """Tokens that are taken from the front. `peek` and `take` skip spaces; the raw forms do not."""

    def __init__(self, tokens: Iterable[str]) -> None:
        self._tokens = deque(tokens)

    def peek_raw(self) -> str:
        """The next token, or "" at the end."""
        return self._tokens[0] if self._tokens else ""

    def take_raw(self) -> str:
        return self._tokens.popleft() if self._tokens else ""

    def peek(self) -> str:
        while self.peek_raw() == " ":
            self._tokens.popleft()
        return self.peek_raw()

    def take(self) -> str:
        self.peek()
        return self.take_raw()

    def take_if(self, token: str) -> bool:
        found = self.peek() == token
        if found:
            self.take()
        return found

    def take_rest(self) -> Tokens:
        rest = list(self._tokens)
        self._tokens.clear()
        return rest

    def put_back(self, tokens: Tokens) -> None:
        self._tokens.extendleft(reversed(tokens))

    def take_until(self, closer: str, opener: str = "") -> Tokens:
        """Take the tokens up to and with the closer, and return those before it.

        A closer does not count if it is within braces, or if it belongs to a nested `opener`.
        """
        nested_openers = ("{", opener)
        nested_closers = ("}", closer) if opener else ("}",)
        taken: Tokens = []
        depth = 0
        while token := self.take_raw():
            if token == closer and depth == 0:
                return taken
            taken.append(token)
            if token in nested_openers:
                depth += 1
            elif token in nested_closers:
                depth -= 1
        raise missing(closer)

    def take_argument(self) -> Tokens:
        """What the next braces hold, or else the next token."""
        token = self.take()
        if token in ("", "}"):
            raise missing("{…}")
        return self.take_until("}") if token == "{" else [token]

    def take_optional(self) -> Tokens | None:
        """What the next square brackets hold, if any come next."""
        return self.take_until("]") if self.take_if("[") else None
