"""Fits the balanced method's weights, and writes them where the next build takes them from.

python benches/balanced/fit.py DATA LANGUAGE

Each term is a logistic regression on a few clues. The loss has two parts: the best reply of each list should have the
highest product of terms, and each term should be low for its own kind of wrong answer, which keeps its scale absolute.
"""

import json
import random
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
import spoil
from cases import ROOT, Case, Reply, add_strangers, excerpts, rerank, written
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import log_expit

Floats: TypeAlias = NDArray[np.float64]


@dataclass
class Term:
    """`clues` gives the sign that each weight must have, so that the term means what its name says."""

    clues: dict[str, int]
    right_kinds: list[str]
    wrong_kind: str


TERMS = {
    "on_topic": Term(
        {
            "context_similarity": 1,
            "latest_similarity": 1,
            "token_match": 1,
            "content_match": 1,
            "shared_information": 1,
            "stock_likeness": 1,
        },
        ["best", "register"],
        "off_topic",
    ),
    "not_parrot": Term(
        {
            "words_from_context": -1,
            "latest_repeated": -1,
            "copied_letters": -1,
            "latest_similarity": -1,
            "restates": -1,
            "new_information": 1,
        },
        ["best", "register", "bland"],
        "parrot",
    ),
    "not_bland": Term(
        {"nearest_stock": -1, "new_information": 1, "shared_information": 1, "context_similarity": 1},
        ["best", "register", "off_topic"],
        "bland",
    ),
    "style": Term(
        {
            "style_similarity": 1,
            "formality_gap": -1,
            "politeness_gap": -1,
            "expressiveness_gap": -1,
            "spelling_gap": -1,
            "complexity_gap": -1,
        },
        ["best"],
        "register",
    ),
}
# How many dialogues each corpus gives. Strangers come from the first, as the others each keep to one topic.
CORPORA = {
    "en": {"en-topical-chat": 500, "en-casino": 60, "en-persuasion": 60},
    "ja": {"ja-real-persona-chat": 500, "ja-multi-party-chat": 100},
}
STRANGERS = 4
# How sharply the ranking loss tells scores apart, and how much the terms' own losses count beside it.
SHARPNESS = 2.0
OWN_LOSS = 0.3
# How much the real lists count together, where the written ones count 1.
REAL_SHARE = {"en": 2.0, "ja": 0.6}
# Wrong answers made by rule are easy, so they count for less than written ones.
BY_RULE = 0.3
RIDGE = 0.002
# The same as in fitted.rs.
ALL_TAKEN_UP = 0.5


def real_cases(data: Path, language: str) -> list[Case]:
    generator = random.Random(1)
    corpora = [excerpts(data / f"train/{name}.csv", count, generator) for name, count in CORPORA[language].items()]
    cases = [case for corpus in corpora for case in corpus]
    add_strangers(cases, corpora[0], STRANGERS, generator)
    for case in cases[::2]:
        case.replies.append(Reply("parrot", spoil.echo(case.context[-1].text, language, generator)))
    for case in cases[1::4]:
        case.replies.append(Reply("parrot", generator.choice(case.context).text))
    for case in corpora[0][::3]:
        case.replies.append(Reply("register", spoil.casual(case.replies[0].text, language, generator)))
    return cases


class Problem:
    """A row for each reply that could be assessed."""

    def __init__(self, cases: list[Case], assessed: list[Any], written_count: int, real_share: float) -> None:
        rows = []
        for number, (case, found) in enumerate(zip(cases, assessed, strict=True)):
            if "Ok" in found["candidates"][0] and found["partner_style"]:
                for reply, result in zip(case.replies, found["candidates"], strict=True):
                    if "Ok" in result:
                        rows.append((number, reply.kind, result["Ok"]["clues"]))
        numbers = np.array([row[0] for row in rows])
        self.lists = np.unique(numbers, return_inverse=True)[1]
        self.kinds = np.array([row[1] for row in rows])
        self.is_best = self.kinds == "best"
        self.is_written = numbers < written_count
        self.weights = np.where(self.is_written, 1 / written_count, real_share / (len(cases) - written_count))
        self.clues = {
            name: np.array([[row[2][clue] for clue in term.clues] for row in rows]) for name, term in TERMS.items()
        }
        self.inputs = {}
        for name, values in self.clues.items():
            self.inputs[name] = np.c_[np.ones(len(rows)), (values - values.mean(0)) / values.std(0)]

        self.shares = np.array([row[2]["uptake"] for row in rows])
        human = self.shares[self.is_best & ~self.is_written]
        self.low = float(np.quantile(human[human > 0], 0.25))
        self.high = float(np.quantile(human, 0.95))

    def split(self, parameters: Floats) -> dict[str, Floats]:
        """Each term's bias and weights. The last parameter, which is left out, is the uptake term's."""
        ends = np.cumsum([inputs.shape[1] for inputs in self.inputs.values()])
        return dict(zip(TERMS, np.split(parameters, ends)[:-1], strict=True))

    def log_scores(self, parameters: Floats) -> Floats:
        uptake = np.interp(self.shares, [0, self.low, self.high, 1], [parameters[-1], 1, 1, ALL_TAKEN_UP])
        scores: Floats = np.log(uptake)
        for name, weights in self.split(parameters).items():
            scores += log_expit(self.inputs[name] @ weights)
        return scores

    def loss(self, parameters: Floats) -> float:
        scores = SHARPNESS * self.log_scores(parameters)
        totals = np.bincount(self.lists, np.exp(scores))
        loss = -np.sum((self.weights * (scores - np.log(totals[self.lists])))[self.is_best])
        for name, weights in self.split(parameters).items():
            loss += OWN_LOSS * self.own_loss(TERMS[name], self.inputs[name] @ weights)
        return float(loss + RIDGE * (parameters @ parameters))

    def own_loss(self, term: Term, sums: Floats) -> float:
        """Right and wrong answers carry equal weight, so that a term of a half means doubt."""
        is_by_rule = ~self.is_written & np.isin(self.kinds, ["parrot", "register"])
        weights = self.weights * np.where(is_by_rule, BY_RULE, 1)
        weights = weights / np.where(~self.is_written & (self.kinds == "off_topic"), STRANGERS, 1)
        right = np.isin(self.kinds, term.right_kinds)
        wrong = self.kinds == term.wrong_kind
        right_loss = -np.average(log_expit(sums[right]), weights=weights[right])
        wrong_loss = -np.average(log_expit(-sums[wrong]), weights=weights[wrong])
        return float(2 * (right_loss + wrong_loss))

    def solve(self) -> Floats:
        bounds: list[tuple[float | None, float | None]] = []
        for term in TERMS.values():
            bounds.append((None, None))
            bounds.extend((0, None) if sign > 0 else (None, 0) for sign in term.clues.values())
        # Taking up words must count for something, but many good replies take up none.
        bounds.append((0.7, 0.9))
        start = np.r_[np.zeros(len(bounds) - 1), 0.8]
        parameters: Floats = minimize(self.loss, start, method="L-BFGS-B", bounds=bounds).x
        return parameters

    def to_json(self, parameters: Floats) -> dict[str, Any]:
        """The weights for clues as they come, rather than standardised."""
        fitted: dict[str, Any] = {}
        for name, standard in self.split(parameters).items():
            weights = standard[1:] / self.clues[name].std(0)
            bias = standard[0] - weights @ self.clues[name].mean(0)
            named = {clue: round(weight, 3) for clue, weight in zip(TERMS[name].clues, weights, strict=True) if weight}
            fitted[name] = {"bias": round(bias, 3), "weights": named}
        fitted["uptake"] = {"low": round(self.low, 3), "high": round(self.high, 3), "without": round(parameters[-1], 3)}
        fitted["grades"] = self.grades(parameters)
        return fitted

    def grades(self, parameters: Floats) -> dict[str, float]:
        """On the written lists: fair starts where both errors are equally common, and few wrong answers reach good."""
        scores = np.exp(self.log_scores(parameters))
        right = scores[self.is_written & self.is_best]
        wrong = scores[self.is_written & ~self.is_best]
        fair = min(np.arange(0.1, 0.5, 0.01), key=lambda least: abs(np.mean(right < least) - np.mean(wrong >= least)))
        good = max(np.quantile(wrong, 0.98), fair + 0.1)
        return {"fair": round(float(fair), 2), "good": round(float(good), 2)}


def main(data: str, language: str) -> None:
    by_model = written(language)
    cases = by_model + real_cases(Path(data), language)
    problem = Problem(cases, rerank(cases, language, "--clues"), len(by_model), REAL_SHARE[language])
    text = json.dumps(problem.to_json(problem.solve()), indent=2) + "\n"
    (ROOT / f"src/analysis/rerank/balanced/fitted.{language}.json").write_text(text)
    print(text)


if __name__ == "__main__":
    main(*sys.argv[1:])
