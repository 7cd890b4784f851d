"""What is being typed, read from unfinished code."""

import keyword
import re

_TOKEN = re.compile(
    r"""
      (?P<comment>\#[^\n]*)
    | (?P<string>(?P<quote>"{3}|'{3})(?P<long>.*?)(?:(?P=quote)|(?P<open_long>\Z))
        | (?P<mark>["'])(?P<short>(?:\\.|(?!(?P=mark))[^\n])*)(?:(?P=mark)|(?P<open>\Z)|\n))
    | (?P<word>\w+)
    | (?P<sign>\S|\n)
    """,
    re.VERBOSE | re.DOTALL,
)


class Cursor:
    """Each expression is source text, empty if there is none."""

    def __init__(self, code: str, cursor: int) -> None:
        units = code.encode("utf-16-le", "surrogatepass")[: 2 * cursor]
        self.before = units.decode("utf-16-le", "surrogatepass")
        self.typed = ""  # the part of a name, or of a string, that is already there
        self.quote = ""  # if in a string, its quote
        self.in_comment = False
        self.owner: str | None = None  # the expression before the dot
        # Each open bracket, where the expression that it continues starts, and where it stands.
        self._open: list[tuple[str, int, int]] = []
        self._scan()
        self.start = (len(units) - len(self.typed.encode("utf-16-le", "surrogatepass"))) // 2

    @property
    def called(self) -> str:
        return self._before_bracket("(", self._open)

    @property
    def indexed(self) -> str:
        """In `table[["a", "`, that is `table`."""
        return self._before_bracket("[", self._open[-2:])

    def _before_bracket(self, wanted: str, brackets: list[tuple[str, int, int]]) -> str:
        for bracket, start, place in reversed(brackets):
            if start < place and bracket == wanted:
                return self.before[start:place]
            if start < place and wanted == "[":
                break
        return ""

    def _scan(self) -> None:
        start: int | None = None  # of the expression that a dot or a bracket would continue
        dot: int | None = None
        for token in _TOKEN.finditer(self.before):
            text, at_cursor = token[0], token.end() == len(self.before)
            if text == "\n" and self._open:
                continue
            if token["comment"] or token["open_long"] is not None:
                self.in_comment = at_cursor
                continue
            if token["open"] is not None:
                self.quote, self.typed = token["mark"], token["short"]
            elif token["word"]:
                if at_cursor:
                    self.typed = text
                    break
                if dot is None:
                    start = None if keyword.iskeyword(text) else token.start()
            elif token["string"]:
                start = token.start()
            elif text in "([{":
                self._open.append((text, token.start() if start is None else start, token.start()))
                start = None
            elif text in ")]}":
                start = self._open.pop()[1] if self._open else None
            elif text != ".":
                start = None
            dot = token.start() if text == "." else None
        if dot is not None:
            self.owner = "" if start is None else self.before[start:dot]
