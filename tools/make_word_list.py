"""Derives src/domain/words/english.txt from Debian's scowl package.

Usage: apt-get install scowl && python3 tools/make_word_list.py > src/domain/words/english.txt

A line `=LENGTH SCORE` heads each group of words. The terms of use are in licenses/SCOWL.txt.
"""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

SCOWL = Path("/usr/share/dict/scowl")
LONGEST = 21

# SCOWL's levels run from 10, the commonest, to 95. Level 95 is mostly not words anyone knows.
SCORES = {10: 100, 20: 90, 35: 70, 40: 60, 50: 50, 55: 45, 60: 40, 70: 25, 80: 10}
RAREST_NAME = 70
# The most that each kind of word can score. Regional spellings rank below those that all share.
CEILINGS = {"upper": 30, "proper-names": 20, "variant": 25, "regional": 60, "dubious": 10}


def words_in(path: Path) -> Iterator[str]:
    """Words of plain letters, once accents are dropped: no possessives, and no acronyms."""
    for line in path.read_text(encoding="utf-8").split():
        word = "".join(c for c in unicodedata.normalize("NFD", line) if c.isascii() or c.isalpha())
        if re.fullmatch(f"[A-Za-z][a-z]{{1,{LONGEST - 1}}}", word):
            yield word.lower()


def scored_words() -> dict[str, int]:
    numerals = {word for path in SCOWL.glob("special-roman-*") for word in words_in(path)}
    scores: dict[str, int] = {}
    for path in SCOWL.iterdir():
        match = re.fullmatch(r"(\w+)-(words|upper|proper-names)\.(\d+)", path.name)
        if not match or int(match[3]) > (max(SCORES) if match[2] == "words" else RAREST_NAME):
            continue
        region = "variant" if "variant" in match[1] else "regional" * (match[1] != "english")
        for word in words_in(path):
            dubious = "dubious" * (word in numerals - {"mix"} or not re.search("[aeiouy]", word))
            ceilings = (CEILINGS.get(kind, 100) for kind in (match[2], region, dubious))
            scores[word] = max(scores.get(word, 0), min(SCORES[int(match[3])], *ceilings))
    inflections = [w for w in scores if scores[w] == SCORES[35] and is_inflection(w, scores)]
    return scores | dict.fromkeys(inflections, SCORES[40])


def is_inflection(word: str, scores: dict[str, int]) -> bool:
    """Level 35 adds every form of the commoner words, whether or not anyone says `queenlier`."""
    match = re.fullmatch("(.{3,}?)(i?)(es|s|ed|er|est|ing)", word)
    stems = (match[1] + "y" * len(match[2]), match[1] + "e", match[1][:-1]) if match else ()
    return any(scores.get(stem, 0) >= SCORES[35] for stem in stems)


def main() -> None:
    ordered = sorted((len(word), -score, word) for word, score in scored_words().items())
    for (length, score), group in groupby(ordered, key=lambda entry: entry[:2]):
        print(f"={length} {-score}", *(word for _, _, word in group), sep="\n")


if __name__ == "__main__":
    main()
