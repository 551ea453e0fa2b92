"""PDDL as nested blocks of words. A word from a user's file remembers its line, for messages."""

from collections.abc import Iterable, Iterator
from typing import Any, Self

from echoes.support.errors import InputError

Block = list[Any]  # of words and blocks

_DISGUISE = "\0"  # which no word of a file can hold


class Word(str):
    """A word that knows where it stood."""

    file: str
    line: int

    @classmethod
    def at(cls, text: str, file: str, line: int) -> Self:
        """Return `text` as a word of that line."""
        word = cls(text)
        word.file, word.line = file, line
        return word


def nested(words: Iterable[str]) -> Block:
    """Return the blocks that words with balanced brackets spell."""
    unclosed: list[Block] = [[]]
    for word in words:
        if word == "(":
            unclosed.append([])
        elif word == ")":
            unclosed[-2].append(unclosed.pop())
        else:
            unclosed[-1].append(word)
    return unclosed[0]


def disguised(word: Word) -> Word:
    """Return a name that the parser reserves, such as `number`, in a form that it accepts."""
    return Word.at(word + _DISGUISE, word.file, word.line)


def undisguised(name: str) -> str:
    """Return a name as it was written."""
    return name.removesuffix(_DISGUISE)


def words_in(item: object) -> Iterator[Word]:
    """Yield the words of a block, however deep, in order."""
    if isinstance(item, Word):
        yield item
    elif isinstance(item, list | tuple):
        for part in item:
            yield from words_in(part)


def mistake(cause: str, *places: object) -> InputError:
    """Return an error at the first word in `places`."""
    word = next(words_in(places), None)
    cause = cause.replace(_DISGUISE, "")
    return InputError(cause, word.file, word.line) if word is not None else InputError(cause)
