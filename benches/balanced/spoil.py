"""Wrong answers made from real turns by rule: reworded echoes, and replies in another style."""

import random
import re

PRONOUNS = {
    "i": "you", "me": "you", "my": "your", "mine": "yours", "am": "are", "i'm": "you're", "i've": "you've",
    "we": "you", "our": "your", "you": "I", "your": "my", "you're": "I'm",
}  # fmt: skip
FRAMES = {
    "en": ["So {}", "So you're saying {}", "{} Is that right?", "Oh, {}", "I hear that {}", "Yes, {}", "{}"],
    "ja": [
        "{}ということですね。",
        "なるほど、{}、と。",
        "{}んですね。",
        "つまり{}ってことですか？",
        "へえ、{}って！",
        "{}！",
    ],
}
TEXTING = {"you": "u", "your": "ur", "are": "r", "and": "n", "yes": "yea", "really": "rly", "because": "cuz"}
PLAIN_FORMS = {
    "ありがとうございます": "ありがと", "ていました": "てた", "ています": "てる", "ありません": "ない", "あります": "ある",
    "思います": "思う", "します": "する", "しました": "した", "ります": "る", "んですね": "んだね", "んです": "んだ",
    "いです": "い", "たです": "た", "でした": "だった", "ですか": "？", "です": "だ", "はい": "うん", "私": "うち",
}  # fmt: skip
TAILS = {"en": [" lol", " lmao 😂", " tbh", " fr!!"], "ja": ["ｗｗ", "〜😂", "！！ｗ", "🤣"]}


def echo(text: str, language: str, generator: random.Random) -> str:
    """The turn said back: perhaps shortened or reordered, with its pronouns flipped, in a frame."""
    sentences = [sentence for sentence in re.split(r"(?<=[.!?。！？])\s*", text) if sentence.strip()]
    if len(sentences) > 1 and generator.random() < 0.6:
        sentences.remove(min(sentences, key=len))
    if generator.random() < 0.3:
        sentences.reverse()
    if language == "en":
        body = " ".join(PRONOUNS.get(word.lower(), word) for word in " ".join(sentences).split())
    else:
        body = re.sub(r"(ですね|ですよね|ですか|です|ね)?[。！？!?]*$", "", "".join(sentences)).replace("私", "あなた")
    return generator.choice(FRAMES[language]).format(body)


def casual(text: str, language: str, generator: random.Random) -> str:
    """The same content as a hasty text message."""
    if language == "en":
        words = re.sub(r"[.,']", "", text.lower()).split()
        body = " ".join(TEXTING.get(word, word) for word in words)
    else:
        body = text.rstrip("。！")
        for polite, plain in PLAIN_FORMS.items():
            body = body.replace(polite, plain)
    return body + generator.choice(TAILS[language])
