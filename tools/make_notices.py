"""Writes the licence notices of the crates built into Carrel, and fails if one is not permissive.

Usage: python3 tools/make_notices.py > licenses/CRATES.txt
"""

import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

PERMISSIVE = {
    "MIT",
    "Apache-2.0",
    "BSD-2-Clause",
    "BSD-3-Clause",
    "Unicode-3.0",
    "Zlib",
    "BSL-1.0",
    "ISC",
}
NOTICE = re.compile("licen[cs]e|copying|notice", re.IGNORECASE)


def cargo(*arguments: str) -> str:
    return subprocess.run(["cargo", *arguments], check=True, stdout=subprocess.PIPE).stdout.decode()


def is_permissive(expression: str) -> bool:
    """Every part joined by AND must offer a permissive choice."""
    return all(PERMISSIVE & set(re.split("[ ()/]", part)) for part in expression.split(" AND "))


def notices(folder: Path) -> list[Path]:
    """A crate's own notices, less Apache's where MIT is on offer, and those of code it bundles."""
    own = sorted(path for path in folder.iterdir() if path.is_file() and NOTICE.match(path.name))
    offers_mit = any("MIT" in path.name.upper() for path in own)
    kept = [path for path in own if not (offers_mit and "APACHE" in path.name.upper())]
    return kept + sorted(folder.glob("*/LICENSE"))


def main() -> None:
    tree = cargo("tree", "--locked", "--edges", "normal", "--prefix", "none").splitlines()[1:]
    built = {" ".join(line.split()[:2]) for line in tree}
    users: defaultdict[str, list[str]] = defaultdict(list)
    for crate in json.loads(cargo("metadata", "--locked", "--format-version", "1"))["packages"]:
        name = f"{crate['name']} v{crate['version']}"
        if name not in built:
            continue
        if not is_permissive(crate["license"]):
            sys.exit(f"{name} is under {crate['license']}")
        texts = [path.read_text().strip() for path in notices(Path(crate["manifest_path"]).parent)]
        for text in texts or [f"Under {crate['license']}; the package has no notice of its own."]:
            users[text].append(crate["name"])
    for text, names in users.items():
        print("=" * 80, ", ".join(sorted(set(names))), "=" * 80, text, "", sep="\n")


if __name__ == "__main__":
    main()
