"""What a folder of C and C++ headers declares.

Headers are read as tokens, with every #if branch, so no compiler or configuration is needed.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

_COMMENT_OR_LITERAL = re.compile(
    r"""/\*.*?\*/|//[^\n]*|"(?:\\.|[^"\\\n])*"|(?<!\w)'(?:\\.|[^'\\\n])'""", re.DOTALL
)
_DIRECTIVE = re.compile(r"^[ \t]*#.*", re.MULTILINE)
_DEFINE = re.compile(r"^[ \t]*#[ \t]*define[ \t]+(\w+)", re.MULTILINE)
_WORD = re.compile(r"\b[A-Za-z_]\w*")
_PASTED_PREFIX = re.compile(r"\b(\w+_)\s*##")
_TOKEN = re.compile(r"\b[A-Za-z_]\w*(?:::\w+)*|[{}();,=*\[:]")
_TAG_KEYWORDS = frozenset({"struct", "enum", "union", "class"})
_HEADER_SUFFIXES = frozenset({"", ".h", ".hpp", ".cuh", ".inl"})


@dataclass
class Header:
    words: set[str] = field(default_factory=set)  # every identifier outside comments
    declared: set[str] = field(default_factory=set)  # no parameters, members or locals
    tags: set[str] = field(default_factory=set)  # what may follow struct, enum or union
    pasted_prefixes: set[str] = field(default_factory=set)  # make_ in make_##type


def _is_word(token: str) -> bool:
    return token[0].isalpha() or token[0] == "_"


def _outside_parentheses(tokens: list[str]) -> list[str]:
    """The tokens with each outermost (...) reduced to its opening parenthesis."""
    kept, depth = [], 0
    for token in tokens:
        if depth == 0:
            kept.append(token)
        depth = max(0, depth + (token == "(") - (token == ")"))
    return kept


def _defined_tag(head: list[str]) -> str | None:
    """The tag of the definition that starts with these tokens: the word after any attributes."""
    tokens = _outside_parentheses(head)
    if ":" in tokens:
        tokens = tokens[: tokens.index(":")]
    if not _TAG_KEYWORDS.intersection(tokens[:-1]):
        return None
    last = tokens[-1]
    return last if _is_word(last) and last not in _TAG_KEYWORDS else None


def _enumerators(body: list[str]) -> Iterable[str]:
    tokens = [",", *_outside_parentheses(body)]
    return (name for before, name in zip(tokens, tokens[1:]) if before == "," and _is_word(name))


def _statement_names(statement: list[str]) -> Iterable[str]:
    """The typedefs, aliases and functions of one statement at file or namespace scope."""
    tokens = [*_outside_parentheses(statement), ";"]
    if "typedef" not in tokens:
        follower = "=" if "using" in tokens else "("
        return (a for a, b in zip(tokens, tokens[1:]) if b == follower and _is_word(a))
    for star, name, close, parameters in zip(*(statement[n:] for n in range(4))):
        if (star, close, parameters) == ("*", ")", "("):
            return [name]
    return (a for a, b in zip(tokens, tokens[1:]) if b in (",", ";", "[") and _is_word(a))


def _block_end(tokens: list[str], start: int) -> int:
    depth = 0
    for index in range(start, len(tokens)):
        depth += (tokens[index] == "{") - (tokens[index] == "}")
        if depth == 0:
            return index
    return len(tokens)


def _read_declarations(tokens: list[str], header: Header) -> None:
    statement: list[str] = []
    index = 0
    while index < len(tokens):
        token = tokens[index]
        opens_scope = token == "{" and ("namespace" in statement or statement[-1:] == ["extern"])
        if token in (";", "}") or opens_scope:
            header.declared.update(_statement_names(statement))
            statement = []
        elif token == "{":
            end = _block_end(tokens, index)
            if tag := _defined_tag(statement):
                header.tags.add(tag)
                header.declared.add(tag)
            if "enum" in _outside_parentheses(statement) and statement[-1] != ")":
                header.declared.update(_enumerators(tokens[index + 1 : end]))
            if "typedef" in statement:
                statement = ["typedef"]
            else:
                header.declared.update(_statement_names(statement))
                statement = []
            index = end
        else:
            statement.append(token)
        index += 1


def parse_header(text: str) -> Header:
    text = _COMMENT_OR_LITERAL.sub(" ", text.replace("\\\n", " "))
    header = Header(words=set(_WORD.findall(text)), declared=set(_DEFINE.findall(text)))
    header.pasted_prefixes.update(_PASTED_PREFIX.findall(text))
    tokens = _TOKEN.findall(_DIRECTIVE.sub("", text))
    header.tags.update(b for a, b in zip(tokens, tokens[1:]) if a in _TAG_KEYWORDS and _is_word(b))
    _read_declarations(tokens, header)
    return header


def read_headers(folders: Iterable[Path]) -> dict[str, Header]:
    """Every header under the folders, by include path. The first folder wins, as with -I."""
    headers: dict[str, Header] = {}
    for folder in folders:
        if not folder.is_dir():
            raise NotADirectoryError(f"{folder}: not a folder")
        for path in sorted(folder.rglob("*")):
            name = path.relative_to(folder).as_posix()
            if path.suffix in _HEADER_SUFFIXES and name not in headers and path.is_file():
                headers[name] = parse_header(path.read_text("utf-8-sig", errors="replace"))
    return headers
