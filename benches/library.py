"""Adding books to a catalogue file, beside the sqlite3 shell inserting the same rows."""

import random
from pathlib import Path
from tempfile import TemporaryDirectory

from measure import arguments, run, side_by_side

SCHEMA = """CREATE TABLE book (last, first, title);
CREATE INDEX by_author ON book (last, first); CREATE INDEX by_title ON book (title);
"""


def books(count: int) -> list[tuple[str, str, str]]:
    """Made-up books in no order, about ten an author."""
    chooser = random.Random(1)

    def word() -> str:
        return "".join(chooser.choices("abcdefghiklmnoprstuvy", k=chooser.randint(4, 9))).title()

    authors = [(word(), word()) for _ in range(count // 10)]
    return [(*chooser.choice(authors), f"{word()} {word()} {word()}") for _ in range(count)]


def main() -> None:
    carrel = arguments(__doc__).carrel
    for count in (100_000, 1_000_000):
        rows = books(count)
        with TemporaryDirectory() as name:
            script, sql = Path(name, "add.cmd"), Path(name, "add.sql")
            adds = "".join(f"ADD {', '.join(row)}\n" for row in rows)
            script.write_text(f"LIBRARY NEW ours.db\n{adds}")
            inserts = "".join(f"INSERT INTO book VALUES {row};\n" for row in rows)
            sql.write_text(f"BEGIN;{SCHEMA}{inserts}COMMIT;\n")
            ours, theirs = run([carrel, script]), run(["sqlite3", Path(name, "theirs.db")], sql)
            print(f"{count} adds: {ours.cpu:.2f} s, {ours.cpu / theirs.cpu:.2f}x sqlite3's")
            search = [carrel, "--library", Path(name, "ours.db"), "-e", f"SEARCHT {rows[-1][2]}"]
            (opened,) = side_by_side([search], rounds=21)
            assert rows[-1][0] in opened.output
            print(f"  open and search: {opened.wall * 1e3:.1f} ms")


if __name__ == "__main__":
    main()
