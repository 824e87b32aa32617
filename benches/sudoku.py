"""9x9 counting beside a peer that takes FILE LIMIT, then grading and generating beside qqwing."""

import math
from pathlib import Path
from tempfile import TemporaryDirectory

from measure import Command, arguments, run, side_by_side

SETS = ("17clue", "top1465", "hardest")
LEVELS = ("easy", "medium", "hard", "expert")


def batch(carrel: Path, line: str, threads: int = 1) -> Command:
    return [carrel, "--seed", "1", "--threads", str(threads), "-e", line]


def counting(carrel: Path, data: Path, peer: Path, scratch: Path) -> None:
    """Each file is repeated until Carrel, the faster of the two, takes a second over it."""
    for name in SETS:
        source = data / f"{name}.txt"
        once = run(batch(carrel, f"SUDOKU COUNT 2 FROM {source}"))
        scratch.write_text(source.read_text() * math.ceil(1 / once.cpu))
        line = f"SUDOKU COUNT 2 FROM {scratch}"
        commands: list[Command] = [
            batch(carrel, line),
            batch(carrel, line, 2),
            [peer, scratch, "2"],
        ]
        one, two, theirs = side_by_side(commands)
        assert one.output == two.output == theirs.output
        each = one.cpu / one.output.count("\n") * 1e6
        print(
            f"{name}: {each:.2f} us a puzzle, {theirs.cpu / one.cpu:.2f}x as fast as the peer, "
            f"{one.wall / two.wall:.2f}x on two threads"
        )


def grading(carrel: Path, graded: Path) -> None:
    expected = [line.split()[1] for line in graded.read_text().splitlines()]
    found = run(batch(carrel, f"SUDOKU GRADE FROM {graded}")).output.split()
    agreed = sum(a == b for a, b in zip(expected, found, strict=True))
    print(f"grades: {agreed} of {len(expected)} agree")


def generating(carrel: Path, peer: Path, scratch: Path) -> None:
    ours = run(batch(carrel, "\n".join(f"SUDOKU GENERATE {level} TIMES 250" for level in LEVELS)))
    theirs = run(["qqwing", "--generate", "1000", "--one-line"])
    scratch.write_text(ours.output)
    assert len(set(ours.output.split())) == 1000
    assert run([peer, scratch, "2"]).output == "1\n" * 1000
    grades = run(batch(carrel, f"SUDOKU GRADE FROM {scratch}")).output.split()
    assert grades == [level for level in LEVELS for _ in range(250)]
    print(f"1000 puzzles: {ours.cpu:.2f} s, {theirs.cpu / ours.cpu:.1f}x as fast as qqwing")
    for side in (16, 25):
        line = f"SUDOKU GENERATE {side}"
        slowest = max(run([carrel, "--seed", str(seed), "-e", line]).cpu for seed in range(20))
        print(f"{side}x{side}, slowest of 20 seeds: {slowest:.2f} s")


def main() -> None:
    given = arguments(__doc__, "data", "peer")
    with TemporaryDirectory() as folder:
        scratch = Path(folder, "puzzles.txt")
        counting(given.carrel, given.data, given.peer, scratch)
        grading(given.carrel, given.data / "graded.txt")
        generating(given.carrel, given.peer, scratch)


if __name__ == "__main__":
    main()
