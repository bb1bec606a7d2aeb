"""Prints how often the right reply comes first on lists that chose no weight, and what each term adds.

python benches/balanced/measure.py DATA [CASES.jsonl]

A real list is the next turn of a chat, a copy of the turn before it, and three strangers' turns. Each line of CASES has
a `language`, a `context`, a `speaker` and `candidates`, each with a `text` and a `kind`.
"""

import json
import math
import random
import sys
from pathlib import Path
from typing import Any

import spoil
from cases import Case, Reply, Turn, add_strangers, excerpts, read_text, rerank

TERMS = ["on_topic", "adds", "style", "uptake"]
JAPANESE_CHATS = 300


def read_lines(path: Path) -> list[Any]:
    return [json.loads(line) for line in read_text(path).split("\n") if line]


def context_of(line: Any) -> list[Turn]:
    return [Turn(turn["speaker"], turn["text"]) for turn in line["context"]]


def real_cases(data: Path, language: str, is_reworded: bool) -> list[Case]:
    generator = random.Random(2)
    if language == "en":
        lines = read_lines(data / "eval/en-nbest.jsonl")
        cases = [Case(context_of(line), line["speaker"], [Reply("best", line["reference"])]) for line in lines]
    else:
        cases = excerpts(data / "eval/ja-real-persona-chat-dev.csv", JAPANESE_CHATS, generator)
    add_strangers(cases, cases, 3, generator)
    for case in cases:
        latest = case.context[-1].text
        case.replies.append(Reply("parrot", spoil.echo(latest, language, generator) if is_reworded else latest))
    return cases


def given_cases(path: Path, language: str) -> list[Case]:
    cases = []
    for line in read_lines(path):
        if line["language"] == language:
            replies = [Reply(candidate["kind"], candidate["text"]) for candidate in line["candidates"]]
            replies.sort(key=lambda reply: reply.kind != "best")
            cases.append(Case(context_of(line), line["speaker"], replies))
    return cases


def share_won(results: list[Any], terms: list[str]) -> float:
    """How often the first reply has the highest product of `terms`. A tie is a loss."""
    wins = 0
    for result in results:
        scores = {}
        for entry in result["ranking"]:
            values = [entry["terms"][term] for term in terms] if entry["terms"] else [-1]
            scores[entry["index"]] = math.prod(value for value in values if value is not None)
        wins += scores.pop(0) > max(scores.values())
    return wins / len(results)


def report(title: str, cases: list[Case], language: str) -> None:
    results = rerank(cases, language, "--method", "balanced")
    won = share_won(results, TERMS)
    error = 1.96 * math.sqrt(won * (1 - won) / len(cases))
    print(f"{title}, {language}: {won:.3f} ± {error:.3f} of {len(cases)}")
    for left_out in TERMS:
        print(f"  without {left_out}: {share_won(results, [term for term in TERMS if term != left_out]):.3f}")
    entries: dict[str, list[Any]] = {}
    for case, result in zip(cases, results, strict=True):
        for entry in result["ranking"]:
            entries.setdefault(case.replies[entry["index"]].kind, []).append(entry)
    for kind, found in sorted(entries.items()):
        counts = [f"poor {sum(entry['grade'] == 'poor' for entry in found)}"]
        for remark in ["off-topic", "parrot", "bland", "other-style"]:
            counts.append(f"{remark} {sum(remark in entry['remarks'] for entry in found)}")
        print(f"  of {len(found)} {kind} replies, called {', '.join(counts)}")


def main(data: str, cases_file: str | None = None) -> None:
    for language in ["en", "ja"]:
        report("real chats", real_cases(Path(data), language, is_reworded=False), language)
        report("real chats with reworded echoes", real_cases(Path(data), language, is_reworded=True), language)
        if cases_file:
            report(cases_file, given_cases(Path(cases_file), language), language)


if __name__ == "__main__":
    main(*sys.argv[1:])
