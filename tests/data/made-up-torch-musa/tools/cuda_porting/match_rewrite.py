"""What the made-up porting script does to one file."""

import json
import os
import re
from pathlib import Path

import ahocorasick


def init_ac_automaton(tables):
    words = ahocorasick.Automaton()
    for table in tables:
        for pair in json.loads(Path(table).read_text()).items():
            words.add_word(pair[0], pair)
    words.make_automaton()
    return words


def rename_words(text, words):
    pieces = list(text)
    for last, (old, new) in words.iter_long(text):
        first = last + 1 - len(old)
        if not re.search(r"\w", text[:first][-1:] + text[last + 1 :][:1]):
            pieces[first : last + 1] = [new] + [""] * (len(old) - 1)
    return "".join(pieces)


def transform_line(name, text, words, rules, exempt):
    text = rename_words(text, words)
    if "vendor/" not in text:
        for pattern in rules:
            if name not in exempt.get(pattern, ()):
                text = re.sub(pattern, rules[pattern], text)
    return text


def transform_file(file, words, rules, exempt):
    name = os.path.basename(file)
    rows = Path(file).read_bytes().decode().splitlines(keepends=True)
    os.remove(file)
    new_name = name
    if name.endswith(".cu") or "CUDA" in name:
        new_name = name.replace(".cu", ".mu").replace("CUDA", "MUSA")
    with open(os.path.join(os.path.dirname(file), new_name), "w") as out:
        if file.endswith(".cu") and os.path.basename(file) not in ["Bare.cu"]:
            out.write("#include <prelude.muh>\n")
        above = ""
        for row in rows:
            if row == "using cuda = int;\n" or "keep the next" in above:
                ported = row
            else:
                ported = transform_line(name, row, words, rules, exempt)
            out.write(ported)
            above = row
