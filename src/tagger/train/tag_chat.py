"""Tags Japanese chat for the trainer, with MeCab and UniDic.

    python tag_chat.py TREEBANK.tsv CHAT.csv... > tagged.tsv

It needs fugashi, unidic-lite and scikit-learn. UniDic's classes are not the universal tags: 勉強 is a noun to UniDic,
and a verb before する. The treebank has both, so the step from one to the other is learned from it.
"""

import csv
import re
import sys
import unicodedata
from typing import NamedTuple

from fugashi import Tagger
from sklearn.feature_extraction import DictVectorizer
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC

# A sentence is taken while one of its words has been seen fewer times than this, which favours variety.
ENOUGH_USES = 3
# Besides those, one of this many sentences is taken, for the common constructions.
SAMPLE = 25


class Word(NamedTuple):
    text: str
    lemma: str
    kind: str


def clues(sentence: list[Word], position: int) -> dict[str, str]:
    edge = Word("", "", "")
    last, word, following = ([edge, *sentence, edge])[position : position + 3]
    return {
        "class": word.kind.split("-")[0],
        "subclass": "-".join(word.kind.split("-")[:2]),
        "kind": word.kind,
        "word": f"{word.kind} {word.text}",
        "lemma": f"{word.kind} {word.lemma}",
        "last": f"{word.kind} {last.kind}",
        "lemma after": f"{word.lemma} {last.kind}",
        "next": f"{word.kind} {following.kind}",
        "next lemma": f"{word.kind} {following.lemma}",
    }


def read_treebank(path: str) -> tuple[list[dict[str, str]], list[str]]:
    examples, tags = [], []
    with open(path) as file:
        for block in file.read().strip().split("\n\n"):
            rows = [line.split("\t") for line in block.splitlines()]
            sentence = [Word(row[0], row[1], row[3]) for row in rows]
            examples += [clues(sentence, position) for position in range(len(rows))]
            tags += [row[2] for row in rows]
    return examples, tags


def analyse(mecab: Tagger, text: str) -> list[Word]:
    words = []
    for node in mecab(text):
        found = node.feature
        kind = "-".join(part for part in [found.pos1, found.pos2, found.pos3, found.pos4, found.cType] if part != "*")
        if found.pos1 != "空白":
            words.append(Word(node.surface, (found.lemma or node.surface).split("-")[0], kind))
    return words


def chosen_sentences(paths: list[str]) -> list[list[Word]]:
    mecab = Tagger()
    uses: dict[str, int] = {}
    sentences = []
    for path in paths:
        with open(path) as file:
            for number, row in enumerate(csv.DictReader(file)):
                for text in re.findall(r"[^。!?]+[。!?]?", unicodedata.normalize("NFKC", row["text"])):
                    spellings = [node.surface for node in mecab(text)]
                    if number % SAMPLE == 0 or any(uses.get(word, 0) < ENOUGH_USES for word in spellings):
                        sentences.append(analyse(mecab, text))
                        for word in spellings:
                            uses[word] = uses.get(word, 0) + 1
    return [sentence for sentence in sentences if sentence]


def main() -> None:
    treebank, *chats = sys.argv[1:]
    model = make_pipeline(DictVectorizer(), LinearSVC(C=0.5, random_state=1)).fit(*read_treebank(treebank))
    sentences = chosen_sentences(chats)
    tags = iter(model.predict(clues(words, position) for words in sentences for position in range(len(words))))
    for words in sentences:
        for word in words:
            tag = next(tags)
            # The treebank is of news and Wikipedia, and has next to no interjections or faces.
            if word.kind.startswith("感動詞"):
                tag = "INTJ"
            elif word.kind.startswith("補助記号-ＡＡ"):
                tag = "SYM"
            print(word.text, word.lemma, tag, word.kind, sep="\t")
        print()


main()
