"""Writes the .puz files in tests/fixtures with puzpy, a writer that shares no code with Carrel.

Usage: pip install puzpy==0.7.0 && python3 tools/make_puz_fixtures.py
"""

from pathlib import Path

import puz  # type: ignore  # puzpy has no type annotations, and need not be installed

FIXTURES = Path(__file__).parent.parent / "tests/fixtures"

# The grid is not square, so that a swap of width and height would show. A dot is a block.
ROWS = ["CAFES", "O.I.U", "WAGON", "S...."]


def make_puzzle(
    title: str, author: str, copyright: str, notes: str, clues: dict[str, str]
) -> puz.Puzzle:
    """An unsolved puzzle. `clues` is keyed by answer, and puzpy's numbering puts them in order."""
    puzzle = puz.Puzzle()
    puzzle.width = len(ROWS[0])
    puzzle.height = len(ROWS)
    puzzle.solution = "".join(ROWS)
    puzzle.fill = "".join("." if cell == "." else "-" for cell in puzzle.solution)
    puzzle.title = title
    puzzle.author = author
    puzzle.copyright = copyright
    puzzle.notes = notes

    puzzle.clues = [""] * len(clues)
    numbering = puzzle.clue_numbering()
    for entries, step in [(numbering.across, 1), (numbering.down, puzzle.width)]:
        for entry in entries:
            answer = puzzle.solution[entry["cell"] :: step][: entry["len"]]
            puzzle.clues[entry["clue_index"]] = clues[answer]
    return puzzle


def latin_1_puzzle() -> puz.Puzzle:
    clues = {
        "CAFES": "Places for a crème brûlée",
        "COWS": "Dairy herd",
        "FIG": "Fruit with many seeds",
        "SUN": "Nearest star",
        "WAGON": "Cart",
    }
    return make_puzzle("Déjeuner", "Zoë", "© Carrel", "Two\nlines", clues)


def utf_8_puzzle() -> puz.Puzzle:
    """It has no author, copyright or notes and lacks a clue, as the checksums skip empty text."""
    clues = {"CAFES": "카페", "COWS": "Коровы", "FIG": "", "SUN": "Ήλιος ☀", "WAGON": "Cart…"}
    puzzle = make_puzzle("낱말 퍼즐", "", "", "", clues)
    puzzle.set_version("2.0")
    puzzle.encoding = "UTF-8"
    return puzzle


def locked_puzzle() -> puz.Puzzle:
    """It is locked and partly solved, and has a rebus and a circle in its extra sections."""
    puzzle = latin_1_puzzle()
    puzzle.fill = "C" + puzzle.fill[1:]
    puzzle.rebus().add_rebus_squares([4], "STAR")
    puzzle.markup().set_markup_squares([0], puz.GridMarkup.Circled)
    puzzle.lock_solution(1234)
    return puzzle


latin_1_puzzle().save(str(FIXTURES / "puzpy-1.3.puz"))
utf_8_puzzle().save(str(FIXTURES / "puzpy-2.0.puz"))
locked_puzzle().save(str(FIXTURES / "puzpy-locked.puz"))
