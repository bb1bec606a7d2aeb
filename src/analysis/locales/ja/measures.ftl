shared-expressions-caption = 表現の色は、最初に使った話者を示します。表は対話全体の共有表現です（EV { $ev }、ER { $er }）。
ngrams-both-turns = 共通する語
ngrams-turn = この発話
ngrams-partner = 相手
ngrams-caption = 両方の発話にある部分に印を付けています。
coordination-name = 機能語の協調
coordination-about = 直前の発話にある種類の機能語が、応答にどれだけ現れやすくなるか。ここまでの応答全体で計算します。
coordination-class = 種類
coordination-prompts-it = 直前の発話にあった回数
coordination-reply-then = そのときの応答
coordination-any-reply = 応答全体
coordination-caption = 直前の発話と同じ種類の機能語に印を付けています。直前の発話に 3 回以上現れた種類だけを数えます。
lid-bert-name = BERT 距離
lid-bert-about = 相手の直近の発話のうち最も近いものとの BERTScore を、1 から引いた値です。
lid-bert-forward-name = BERT（後続）
lid-bert-forward-about = 相手の後続の発話のうち最も近いものとの BERTScore を、1 から引いた値です。
lid-wmd-name = WMD
lid-wmd-about = この発話の単語を、相手の直近の発話へ移すのに必要な距離です。
lid-wmd-forward-name = WMD（後続）
lid-wmd-forward-about = この発話の単語を、相手の後続の発話へ移すのに必要な距離です。
lsm-name = 言語スタイル一致
lsm-about = 9 種類の機能語の使用率がどれだけ似ているか（LSM）。ここまでの発話全体で計算します。
lsm-class = 種類
lsm-speaker = 話者
lsm-partner = 相手
lsm-match = 一致度
lsm-caption = 機能語に印を付けています。スコアは一致度の平均で、まだ誰も使っていない種類は 1 になります。
ngram-1-name = 単語の一致
ngram-1-about = この発話と相手の直前の発話の、単語の出現回数のコサイン類似度。
ngram-2-name = 2 語連続の一致
ngram-2-about = この発話と相手の直前の発話の、連続する 2 語の出現回数のコサイン類似度。
shared-expressions-name = 共有表現
shared-expressions-about = この発話の語のうち、両者がすでに使った表現に含まれるものの割合（dialign の ER）。
shared-expressions-expression = 表現
shared-expressions-introduced = 最初の話者
shared-expressions-first-turn = 初出の発話
shared-expressions-established = 成立した発話
shared-expressions-introduced-by = { $name } が最初に使用
sim-bert-name = BERTScore（最良）
sim-bert-about = 相手の過去の発話のうち最も近いものとの BERTScore です。
sim-bert-cat-name = BERTScore（連結）
sim-bert-cat-about = 相手の過去の発話をつなげた文章との BERTScore です。長い会話では時間がかかります。
sim-vec-name = スタイル類似度
sim-vec-about = この発話の単語と、相手がそれまでに話した単語とのコサイン類似度です。
sim-wmd-name = WMD（最良）
sim-wmd-about = 相手の過去の発話のうち最も近いものとの WMD を、1 から引いた値です。
sim-wmd-cat-name = WMD（連結）
sim-wmd-cat-about = 相手がそれまでに話した全単語との WMD を、1 から引いた値です。
word-freq-name = 頻出語
word-freq-about = 頻出 25 語の使用率の差の合計に、負の符号を付けた値。ここまでの発話全体で計算します。
word-freq-word = 語
word-freq-speaker = 話者
word-freq-partner = 相手
word-freq-gap = 差
word-freq-caption = 頻出語に印を付けています。表はここまでの使用率で、差の大きい順です。
sim-style-name = 話し方
sim-style-about = この発話と相手のそれまでの発話とで、話題に関係なく、話し方がどれだけ似ているかを表します。
sim-style-dimension = 観点
sim-style-turn = この発話
sim-style-partner = これまでの相手
sim-style-marks = この発話の特徴
sim-style-scale = { $name }（0 { $low }、1 { $high }）
sim-style-separator = 、
sim-style-caption = 話し方の特徴に色を付けています。スコアは、下の観点と、「はい」か「うん」かといった癖を比べたものです。相手の発話は新しいものほど重く見ます。
pos-2-name = 構文（2 語）
pos-2-about = この発話と相手の直前の発話が、別の語で同じ品詞の並び（2 語）をどれだけ使っているかです。
pos-3-name = 構文（3 語）
pos-3-about = この発話と相手の直前の発話が、別の語で同じ品詞の並び（3 語）をどれだけ使っているかです。
tag-grams-pattern = 品詞の並び
tag-grams-caption = 両方の発話にある品詞の並びに印を付けています。語をそのまま繰り返した部分は数えません。品詞は小さなモデルの推定で、誤りもあります。
tag-name =
    { $tag ->
        [ADJ] 形容詞
        [ADP] 格助詞・前置詞
        [ADV] 副詞
        [AUX] 助動詞
        [CCONJ] 接続詞
        [DET] 連体詞・限定詞
        [INTJ] 感動詞
        [NOUN] 名詞
        [NUM] 数詞
        [PART] 終助詞など
        [PRON] 代名詞
        [PROPN] 固有名詞
        [PUNCT] 句読点
        [SCONJ] 接続助詞
        [SYM] 記号
        [VERB] 動詞
       *[X] その他
    }
