"""Writes the lists of the commonest tokens in chat, from which the balanced method knows how much a token says.

python benches/balanced/common_tokens.py DATA LANGUAGE PACK/tokenizer.json
"""

import math
import sys
import unicodedata
from collections import Counter
from pathlib import Path

from cases import ROOT, read_rows
from tokenizers import Tokenizer

CORPORA = {
    "en": ["en-topical-chat", "en-casino", "en-persuasion", "en-crd3", "en-ubuntu-irc"],
    "ja": ["ja-real-persona-chat", "ja-multi-party-chat"],
}
TURNS_PER_CORPUS = 20_000
LISTED = 4_000
PER_LINE = 10
# Added to each frequency, so that a token that one corpus lacks is not ruled out.
SMOOTHING = 3e-6


def count_tokens(path: Path, tokenizer: Tokenizer) -> Counter[str]:
    rows = read_rows(path)
    counts: Counter[str] = Counter()
    for row in rows[:: max(1, len(rows) // TURNS_PER_CORPUS)]:
        text = unicodedata.normalize("NFKC", row["text"])
        counts.update(tokenizer.encode(text, add_special_tokens=False).tokens)
    return counts


def main(data: str, language: str, tokenizer_file: str) -> None:
    tokenizer = Tokenizer.from_file(tokenizer_file)
    tokenizer.no_padding()
    corpora = [count_tokens(Path(data, f"train/{name}.csv"), tokenizer) for name in CORPORA[language]]
    tokens = sorted({token for counts in corpora for token in counts if any(map(str.isalnum, token))})
    # A sum of logarithms puts a token high only if every corpus uses it, so one corpus's topic is not called common.
    commonness = dict.fromkeys(tokens, 0.0)
    for counts in corpora:
        total = counts.total()
        for token in tokens:
            commonness[token] += math.log(counts[token] / total + SMOOTHING)
    listed = sorted(tokens, key=lambda token: -commonness[token])[:LISTED]
    lines = [" ".join(listed[start : start + PER_LINE]) + "\n" for start in range(0, len(listed), PER_LINE)]
    (ROOT / f"src/engine/balanced/common-tokens.{language}.txt").write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
