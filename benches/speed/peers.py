"""Times the Python peers. Reads a job as JSON on standard input, and prints the result as JSON."""

import json
import sys
import time

import numpy as np


def gensim_wmd(vectors: str, turns: list[list[str]]) -> dict[str, object]:
    """Each turn's distance to the one before."""
    from gensim.models import KeyedVectors

    model = KeyedVectors.load_word2vec_format(vectors)
    model.wmdistance(turns[0], turns[1])
    start = time.perf_counter()
    values = [float(model.wmdistance(turn, before)) for turn, before in zip(turns[1:], turns)]
    return {"milliseconds": 1e3 * (time.perf_counter() - start), "values": values}


def bert_score(model: str, layer: int, dialogues: list[list[dict[str, str]]]) -> dict[str, object]:
    """Each turn's best F1 with the partner's earlier turns, in one call, so that no text is encoded twice."""
    from bert_score import BERTScorer

    scorer = BERTScorer(model_type=model, num_layers=layer, device="cpu")
    pairs = [
        (number, place, turn["text"], earlier["text"])
        for number, turns in enumerate(dialogues)
        for place, turn in enumerate(turns)
        for earlier in turns[:place]
        if earlier["speaker"] != turn["speaker"]
    ]
    start = time.perf_counter()
    f1 = scorer.score([pair[2] for pair in pairs], [pair[3] for pair in pairs])[2].numpy()
    milliseconds = 1e3 * (time.perf_counter() - start)
    firsts = [index for index, pair in enumerate(pairs) if index == 0 or pair[:2] != pairs[index - 1][:2]]
    return {"milliseconds": milliseconds, "values": np.maximum.reduceat(f1, firsts).tolist()}


if __name__ == "__main__":
    job = json.load(sys.stdin)
    print(json.dumps(gensim_wmd(**job) if sys.argv[1] == "gensim" else bert_score(**job)))
