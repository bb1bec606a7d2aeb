"""Lists of replies whose right answer is known: model-written ones, and ones made from real dialogues."""

import csv
import itertools
import json
import lzma
import os
import random
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).parents[2]
PROGRAM = os.environ.get("ENTRAIN", str(ROOT / "target/release/entrain"))
CONTEXT_TURNS = 3


@dataclass
class Turn:
    speaker: str
    text: str


@dataclass
class Reply:
    """`kind` is best, register, parrot, off_topic or bland."""

    kind: str
    text: str


@dataclass
class Case:
    """The first reply is the best."""

    context: list[Turn]
    speaker: str
    replies: list[Reply]


def read_text(path: Path) -> str:
    """The file, or the same compressed with xz."""
    if path.exists():
        return path.read_text(encoding="utf-8")
    return lzma.decompress(Path(f"{path}.xz").read_bytes()).decode()


def read_rows(path: Path) -> list[dict[str, str]]:
    return list(csv.DictReader(read_text(path).split("\n")))


def written(language: str) -> list[Case]:
    cases = []
    for block in read_text(Path(__file__).with_name(f"written.{language}.txt")).strip().split("\n\n"):
        case = Case([], "bot", [])
        for line in block.split("\n"):
            label, text = line.split(": ", 1)
            if label in ("user", "bot"):
                case.context.append(Turn(label, text))
            else:
                case.replies.append(Reply(label, text))
        cases.append(case)
    return cases


def excerpts(path: Path, count: int, generator: random.Random) -> list[Case]:
    """A change of speaker from each of `count` dialogues, with the real next turn as its only reply."""
    dialogues = []
    for _, rows in itertools.groupby(read_rows(path), key=lambda row: row["dialogue"]):
        dialogues.append([Turn(row["speaker"], row["text"]) for row in rows])
    generator.shuffle(dialogues)
    cases = []
    for turns in dialogues:
        places = [
            place for place in range(CONTEXT_TURNS, len(turns)) if turns[place].speaker != turns[place - 1].speaker
        ]
        if places:
            place = generator.choice(places)
            reply = turns[place]
            cases.append(Case(turns[place - CONTEXT_TURNS : place], reply.speaker, [Reply("best", reply.text)]))
    return cases[:count]


def add_strangers(cases: list[Case], pool: list[Case], count: int, generator: random.Random) -> None:
    """Gives each case the real replies of `count` others."""
    for case in cases:
        for other in generator.sample([other for other in pool if other is not case], count):
            case.replies.append(Reply("off_topic", other.replies[0].text))


def rerank(cases: list[Case], language: str, *flags: str) -> list[Any]:
    """The command line's JSON line for each case."""
    lines = []
    for case in cases:
        context = [{"speaker": turn.speaker, "text": turn.text} for turn in case.context]
        candidates = [reply.text for reply in case.replies]
        lines.append(json.dumps({"context": context, "speaker": case.speaker, "candidates": candidates}))
    command = [PROGRAM, "rerank", "-", "--language", language, "--format", "jsonl", *flags]
    done = subprocess.run(command, input="\n".join(lines), capture_output=True, encoding="utf-8", check=True)
    return [json.loads(line) for line in done.stdout.split("\n") if line]
