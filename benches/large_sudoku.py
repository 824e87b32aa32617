"""Every grid of the large sets, then empty and nearly empty grids of every side."""

import math
import random
from pathlib import Path
from tempfile import TemporaryDirectory

from measure import arguments, run

SETS = "16x16-half 16x16-hard 25x25-45 25x25-minimal 36x36 49x49 100x100 36x36-hard".split()


def solves(puzzle: list[int], answer: str) -> bool:
    """Checks an answer against the rules, with nothing taken on trust."""
    cells = [int(word) for word in answer.split() if word.isdigit()]
    side = math.isqrt(len(puzzle))
    box = math.isqrt(side)
    rows = {(i // side, value) for i, value in enumerate(cells)}
    columns = {(i % side, value) for i, value in enumerate(cells)}
    boxes = {(i // side // box, i % side // box, value) for i, value in enumerate(cells)}
    keeps = all(given in (0, value) for given, value in zip(puzzle, cells, strict=False))
    return keeps and len(rows) == len(columns) == len(boxes) == len(puzzle) and max(cells) == side


def report(carrel: Path, name: str, puzzles: list[list[int]]) -> None:
    with TemporaryDirectory() as folder:
        file, solved, slowest = Path(folder, "puzzle.txt"), 0, 0.0
        for puzzle in puzzles:
            file.write_text(" ".join(map(str, puzzle)))
            result = run([carrel, "-e", f"SUDOKU LOAD {file}", "-e", "SUDOKU SOLVE"])
            solved += solves(puzzle, result.output)
            slowest = max(slowest, result.cpu)
    print(f"{name}: {solved} of {len(puzzles)} solved, the slowest in {slowest:.2f} s", flush=True)


def sparse(box: int, givens: int) -> list[int]:
    """A few cells of a patterned grid with its values shuffled, so that there is a solution."""
    side, chooser = box * box, random.Random(box)
    values = chooser.sample(range(1, side + 1), side)
    kept = set(chooser.sample(range(side * side), givens))
    full = [values[(r * box + r // box + c) % side] for r in range(side) for c in range(side)]
    return [value if i in kept else 0 for i, value in enumerate(full)]


def main() -> None:
    given = arguments(__doc__, "data")
    report(given.carrel, "sparse", [sparse(box, n) for box in range(2, 11) for n in (0, 5, 15)])
    for name in SETS:
        lines = (given.data / f"{name}.txt").read_text().splitlines()
        report(given.carrel, name, [[int(word) for word in line.split()] for line in lines])


if __name__ == "__main__":
    main()
