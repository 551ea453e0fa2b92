"""Reads a user's PDDL text as blocks of words that remember their file and line."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Self

from echoes.planning.words import Block, Word, mistake, nested
from echoes.support.errors import InputError
from echoes.support.textfiles import read_text

MAX_BYTES = 20_000_000
MAX_NESTING = 100

ACTION_FIELDS = (":parameters", ":precondition", ":effect")

_DEFINE = re.compile(r"\(\s*define\b", re.IGNORECASE)
_MISSPELT_DEFINE = re.compile(r"\([^()]*\(\s*(domain|problem)\s", re.IGNORECASE)
# A question mark starts a variable, as in (at?room), unless it ends a name, as in (open? door).
_WORD = re.compile(r"[()]|\?[^\s()?]*|[^\s()?]+(?:\?+(?![^\s()]))?")
_NOT_CODE = re.compile(r";.*|^```.*", re.MULTILINE)  # comments, and the fences of Markdown
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\x1a"))


@dataclass(frozen=True)
class Source:
    """A PDDL file's text, and the name that messages give it."""

    name: str
    text: str

    @classmethod
    def read(cls, path: Path) -> Self:
        """Read a file of at most `MAX_BYTES`."""
        return cls(str(path), read_text(path, MAX_BYTES))


def read_blocks(source: Source) -> Block:
    """Return the nested blocks of the one ``(define ...)`` in a file, in lower case."""
    words = _words(source)
    _check_brackets(words)
    return list(nested(words)[0])


def suggestion(word: str, known: Iterable[str]) -> str:
    """Return ". Did you mean ...?" if a known name is close to `word`, else nothing."""
    close = get_close_matches(word, [name for name in known if name != word], n=1)
    return f". Did you mean {close[0]}?" if close else ""


def shown(item: object) -> str:
    """Return a block as PDDL, cut to fit a message."""
    text = f"({' '.join(map(shown, item))})" if isinstance(item, list) else str(item)
    return text if len(text) <= 70 else text[:67] + "..."


def _words(source: Source) -> list[Word]:
    code = _NOT_CODE.sub("", source.text.translate(_INVISIBLE))
    start = _DEFINE.search(code)  # what stands above it is a title
    if not start:
        if misspelt := _MISSPELT_DEFINE.search(code):
            code = "\n" * code.count("\n", 0, misspelt.start()) + code[misspelt.start() :]
        raise InputError(
            f"PDDL starts with '(define', but this starts with '{shown(code.split()[0])}'"
            if code.strip()
            else "there is no PDDL in this file",
            source.name,
            code[: len(code) - len(code.lstrip())].count("\n") + 1,
        )
    words = []
    first_line = code.count("\n", 0, start.start()) + 1
    for number, line in enumerate(code[start.start() :].lower().split("\n"), first_line):
        for text in _WORD.findall(line):
            word = Word.at(text, source.name, number)
            if text in ("#", "%", "--") or text.startswith(("//", "/*", "#|")):
                raise mistake(f"a PDDL comment starts with ';', not with '{shown(text)}'", word)
            if text.endswith(","):
                raise mistake(
                    f"only spaces separate words: drop the comma in '{shown(text)}'", word
                )
            if text == "?":
                raise mistake("a variable has no space after its '?'", word)
            if not text.isprintable():
                raise mistake(f"{shown(text)!r} holds a control character", word)
            words.append(word)
    return words


def _check_brackets(words: list[Word]) -> None:
    """Blame the section in which the brackets went wrong, not the end of the file."""
    depth, section, in_action = 0, words[1], False
    for index, word in enumerate(words):
        if index and depth == 0:
            more = "one file holds one (define ...)" if "define" in words[index:] else ""
            raise mistake(
                more
                or f"the definition ends here, yet '{shown(word)}' follows on line {word.line}; "
                "is there a ')' too many?",
                word if more else words[index - 1],
            )
        depth += (word == "(") - (word == ")")
        if depth > MAX_NESTING:
            raise mistake(f"brackets are nested more than {MAX_NESTING} deep", word)
        is_field = in_action and word in ACTION_FIELDS
        if is_field or (word.startswith(":") and words[index - 1] == "("):
            if depth != 2 and not (is_field and words[index - 1] == "("):
                trouble = "a ')' is missing" if depth > 2 else "there is a ')' too many"
                raise mistake(f"{trouble} in {section}, before {word} on line {word.line}", section)
            section, in_action = word, is_field or word == ":action"
    if depth:
        raise mistake(f"a ')' is missing in {section} or at the end of the file", section)
