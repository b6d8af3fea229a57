"""The names and keywords in the work's code. Those between the braces of an f-string count."""

import io
import tokenize

from host import Json
from places import Place, as_json
from sources import Source


def mentions_in(sources: list[Source]) -> list[Json]:
    first: dict[str, Place] = {}
    for source in sources:
        for text in source.readable:
            for token in tokenize.generate_tokens(io.StringIO(text, newline=None).readline):
                if token.type == tokenize.NAME:
                    first.setdefault(token.string, Place(source.index, token.start[0]))
    return [{"name": name, "place": as_json(place)} for name, place in first.items()]
