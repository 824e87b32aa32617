#!/usr/bin/env python3
"""Records a release's answers in a new set of cases: record.py BINARY SET.

README.md describes the cases. A set that has been recorded is refused.
"""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

CALL = re.compile(r"(text|words|status|json|file)\b([^:]*): (.*)")
TYPE_NAMES = {type(None): "null", bool: "boolean", int: "number", float: "number", str: "string"}


def types_of(values: list[Any]) -> Any:
    """A pattern that fits all these values, and keeps only their field names and types."""
    present = [value for value in values if value is not None]
    if not present:
        return "<any>"
    if all(type(value) in TYPE_NAMES for value in values):
        return "<" + "|".join(sorted({TYPE_NAMES[type(value)] for value in values})) + ">"
    if len(present) < len(values):
        return "<array|null>" if isinstance(present[0], list) else "<null|object>"
    if isinstance(values[0], list):
        return {"<each>": types_of([item for value in values for item in value])}
    if all(key.isdigit() for key in values[0]):
        return {"<each>": types_of([item for value in values for item in value.values()])}
    return {key: types_of([value[key] for value in values]) for key in values[0]}


def freed(value: Any, free_fields: list[str]) -> Any:
    """The value, with only the types left of the fields that are free to change."""
    if isinstance(value, list):
        return [freed(item, free_fields) for item in value]
    if not isinstance(value, dict):
        return value
    pattern = {}
    for key, field in value.items():
        if key not in free_fields or field is None:
            pattern[key] = freed(field, free_fields)
        elif key == "rows" and isinstance(field[0], list):
            # Another puzzle may have blanks where this one has none.
            pattern[key] = {"<each>": {"<each>": "<null|number>"}}
        else:
            pattern[key] = types_of([field])
    return pattern


def record_pattern(line: str, free_fields: list[str]) -> str:
    """The pattern for one line of --json. The wording of diagnostics is always free."""
    record = json.loads(line)
    record["result"] = freed(record["result"], free_fields)
    for diagnostic in record["diagnostics"]:
        diagnostic["message"] = "<string>"
        diagnostic["help"] = "<null|string>"
        diagnostic["trail"] = ["<string>" for _ in diagnostic["trail"]]
    # A later release may give more advice.
    record["notes"] = {"<including>": [{"code": note["code"]} for note in record["notes"]]}
    return json.dumps(record, ensure_ascii=False)


def answer(binary: Path, files: Path, call: re.Match[str], script: str) -> list[str]:
    """Makes a call in a scratch copy of the files, and gives the lines to put under it."""
    kind, detail, command = call.groups()
    words = shlex.split(command)
    start = words.index("carrel")
    with tempfile.TemporaryDirectory() as scratch:
        shutil.copytree(files, scratch, dirs_exist_ok=True)
        for path in list(Path(scratch).rglob("*.frozen")):
            path.rename(path.with_suffix(""))
        environment = {"HOME": scratch} | dict(word.split("=", 1) for word in words[:start])
        run = subprocess.run(
            [binary, *words[start + 1 :]],
            input=script,
            cwd=scratch,
            env=environment,
            capture_output=True,
            encoding="utf-8",
        )
        output = run.stdout.splitlines()
        if kind == "status":
            output = []
        elif kind == "json":
            output = [record_pattern(line, detail.split()[1:]) for line in output]
        elif kind == "file":
            written = json.loads(Path(scratch, detail.strip()).read_text(encoding="utf-8"))
            output = [json.dumps(freed(written, ["format", "origin"]), ensure_ascii=False)]
    codes = re.findall(r"^(?:error|warning) (.*)", run.stderr, re.MULTILINE)
    return [
        *(f"  | {line}" if line else "  |" for line in output),
        *(f"  ! {code}" for code in codes),
        f"  exit {run.returncode}",
    ]


def record_cases(binary: Path, files: Path, path: Path) -> None:
    recorded = []
    script = ""
    for line in path.read_text(encoding="utf-8").splitlines():
        recorded.append(line)
        if line.startswith("#"):
            script = ""
        elif line.startswith(">"):
            script += line[2:] + "\n"
        elif call := CALL.fullmatch(line):
            recorded += answer(binary, files, call, script)
    write_lines(path, recorded)


def command_names(binary: Path) -> set[str]:
    def help_on(topic: str) -> Any:
        output = subprocess.check_output([binary, "--json", "-e", f"HELP {topic}"])
        return json.loads(output)["result"]

    listings = [help_on(topic["topic"]) for topic in help_on("")["topics"]]
    return {command["name"] for listing in listings for command in listing["commands"]}


def argument_names(binary: Path) -> set[str]:
    """The subcommands, and their flags and the program's."""

    def usage(*arguments: str) -> str:
        return subprocess.check_output([binary, *arguments, "-h"], encoding="utf-8")

    subcommands = re.findall(r"^  ([a-z]+)  ", usage(), re.MULTILINE)
    pages = usage() + "".join(usage(subcommand) for subcommand in subcommands)
    return {*subcommands, *re.findall(r"(?<= )--?[a-zA-Z][a-z-]*", pages)}


def write_lines(path: Path, lines: list[str]) -> None:
    path.write_text("".join(line + "\n" for line in lines), encoding="utf-8", newline="\n")


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    binary = Path(os.path.abspath(sys.argv[1]))
    folder = Path(sys.argv[2])
    if (folder / "commands.txt").exists():
        sys.exit(f"{folder} has been recorded, and is frozen")
    subprocess.run(["sh", folder / "save.sh", binary], check=True, stdout=subprocess.DEVNULL)
    for path in sorted(folder.glob("cases/*.txt")):
        record_cases(binary, folder / "files", path)
    write_lines(folder / "arguments.txt", sorted(argument_names(binary)))
    write_lines(folder / "commands.txt", sorted(command_names(binary)))


if __name__ == "__main__":
    main()
