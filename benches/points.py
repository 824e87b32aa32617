"""Counting points against y = 2x + 1 beside polars, then against polygons of 10,000 vertices.

The peer script takes `make FILE ROWS`, which prints the true counts, and `polars FILE`.
"""

import math
import random
import re
from pathlib import Path
from tempfile import TemporaryDirectory

from measure import Command, arguments, peak_mib, run, side_by_side


def polygon(jaggedness: float) -> str:
    """A star whose radius varies at random by this share, as WKT."""
    chooser, corners = random.Random(1), []
    for step in range(10_000):
        radius, angle = 100 * (1 - jaggedness * chooser.random()), step * math.tau / 10_000
        corners.append(f"{radius * math.cos(angle):.9f} {2 * radius * math.sin(angle):.9f}")
    return f"POLYGON (({', '.join(corners)}))"


def main() -> None:
    given = arguments(__doc__, "python", "peer")
    with TemporaryDirectory() as folder:
        points, shape = Path(folder, "points.csv"), Path(folder, "shape.wkt")

        def counting(against: str) -> Command:
            return [given.carrel, "-e", against, "-e", f"POINTS COUNT FROM {points}"]

        for rows in (5_000_000, 50_000_000):
            truth = run([given.python, given.peer, "make", points, str(rows)]).output.split()
            command = counting("LINE y = 2x + 1")
            ours, theirs = side_by_side([command, [given.python, given.peer, "polars", points]])
            assert re.findall(r"\d+", ours.output) == truth
            share, memory = ours.cpu / theirs.cpu, peak_mib(command)
            print(f"{rows} rows: {ours.cpu:.2f} s, {share:.2f} of polars' time, {memory:.1f} MiB")

        run([given.python, given.peer, "make", points, "1000000"])
        for jaggedness in (0.01, 0.9):
            shape.write_text(polygon(jaggedness))
            ours = run(counting(f"SHAPE LOAD {shape}"))
            print(f"a million points, polygon of jaggedness {jaggedness}: {ours.cpu:.2f} s")


if __name__ == "__main__":
    main()
