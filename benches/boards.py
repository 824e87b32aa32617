"""Boards beside a peer script that takes a board's folder and prints its status and seconds.

Each folder under `data` holds board.txt, rows.txt, cols.txt and max.txt. Carrel's time is its whole
process; the peer's is its search alone, and is counted as it stands when the peer gives up.
"""

from statistics import geometric_mean

from measure import arguments, run


def main() -> None:
    given = arguments(__doc__, "data", "python", "peer")
    ratios = []
    for folder in sorted(given.data.iterdir()):
        files = " ".join(f'"{folder / name}.txt"' for name in ("board", "rows", "cols"))
        lines = f"BOARD LOAD {files}\nBOARD MAX {(folder / 'max.txt').read_text()}\nBOARD SOLVE"
        ours = run([given.carrel, "-e", lines])
        status, seconds = run([given.python, given.peer, folder]).output.split()
        ratios.append(float(seconds) / ours.cpu)
        answer = ours.output.partition("\n")[0] or "Out of time."
        print(f"{folder.name:28} {ours.cpu:7.3f} s {answer:29} peer {seconds} s {status}")
    print(f"geometric mean: {geometric_mean(ratios):.1f}x as fast as the peer")


if __name__ == "__main__":
    main()
