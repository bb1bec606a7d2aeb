methods-corpus = { $dialogues } 対話（計 { $turns } 発話）のエントレインメントを Entrain { $version } で測定した。
methods-measure = 「{ $name }」（{ $id }）は、{ $definition }。
methods-sim-vec = 発話の平均単語ベクトルと、相手のそれまでの語の平均ベクトルとのコサインである（スタイルを反映したベクトル：Akama et al. 2018）
methods-lid-wmd = 発話から相手の直前 { $window } 発話への Word Mover’s Distance（Kusner et al. 2015）の最小値で、低いほど近い（金崎ら、Nasir et al. 2019 に基づく）
methods-lid-wmd-forward = 発話から相手の直後 { $window } 発話への Word Mover’s Distance（Kusner et al. 2015）の最小値で、低いほど近い（Nasir et al. 2019）
methods-sim-wmd = 発話から相手の各先行発話への Word Mover’s Distance（Kusner et al. 2015）の最小値を 1 から引いた値である
methods-sim-wmd-cat = 発話から相手のそれまでの語全体への Word Mover’s Distance（Kusner et al. 2015）を 1 から引いた値である
methods-lid-bert = 発話と相手の直前 { $window } 発話との BERTScore（Zhang et al. 2020）の最大値を 1 から引いた値で、低いほど近い（金崎ら、Nasir et al. 2019 に基づく）
methods-lid-bert-forward = 発話と相手の直後 { $window } 発話との BERTScore（Zhang et al. 2020）の最大値を 1 から引いた値で、低いほど近い（Nasir et al. 2019 に基づく）
methods-sim-bert = 発話と相手の各先行発話との BERTScore（Zhang et al. 2020）の最大値である
methods-sim-bert-cat = 発話と、相手の先行発話を連結した文との BERTScore（Zhang et al. 2020）である
methods-word-freq = 頻出語の使用率について、話者と相手の差を合計して符号を反転した値である（Nenkova et al. 2008）
methods-ngram-1 = 発話と相手の直前の発話との、単語頻度のコサインである（ALIGN：Duran et al. 2019）
methods-ngram-2 = 発話と相手の直前の発話との、単語 2-gram 頻度のコサインである（ALIGN：Duran et al. 2019）
methods-lsm = 機能語の種類ごとに使用率の近さを求めて平均した値である（Ireland and Pennebaker 2010）
methods-coordination = 直前の発話にある種類の機能語が応答にも現れやすくなる度合いを、種類について平均した値である（Danescu-Niculescu-Mizil et al. 2012）
methods-shared-expressions = 話者の語のうち、その時点までに両者が使った表現に含まれる語の割合である（dialign：Dubuisson Duplessis et al. 2017）
methods-sim-style = 発話と相手の最近の発話との、語の選択・文法・表記の特徴の近さ（0〜1）で、新しい発話ほど重く数える（Entrain 独自の指標）
methods-history = 相手の先行発話は新しい { $history } 件までとした。
methods-words =
    { $measures }では、{ $words ->
        [content] 句読点・絵文字・機能語・フィラーを除き、内容語のみを数えた
       *[no-punctuation] 句読点と絵文字を除いた
    }。
methods-nulls = スコアが定義できない発話は平均から除いた。
methods-part =
    { $language ->
        [en] 英語
        [ja] 日本語
       *[other] { $language }
    }の { $count } 対話については次のとおりである。
methods-splitter = テキストは NFKC で正規化し、{ $splitter } で単語に分割した。
methods-vectors = 単語ベクトルには { $vectors } を用いた（使用した部分：{ $half }）。
methods-bertscore = BERTScore（{ $bertscore }、idf：{ $idf }、再スケールなし）は { $model } の第 { $layer } 層で求めた。
methods-raw-text = BERT には正規化していないテキストを入力した。
methods-style = 話し方の特徴には { $style } を用いた。
methods-frequent = 頻出語はコーパスの上位 25 語とした（{ $frequent }）。
methods-function-word-lists = 機能語リストには { $function_words } を用いた。
methods-swap = 偶然の水準は、相手の各発話を別の対話の同程度の長さの発話に置き換える { $draws } 回の抽出（シード { $seed }）から求めた。
methods-swap-role = 偶然の水準は、相手の各発話を、別の対話で同じ役割の話者が述べた同程度の長さの発話に置き換える { $draws } 回の抽出（シード { $seed }）から求めた。
methods-swap-condition = 偶然の水準は、相手の各発話を、同じ条件の別の対話にある同程度の長さの発話に置き換える { $draws } 回の抽出（シード { $seed }）から求めた。
methods-swap-role-condition = 偶然の水準は、相手の各発話を、同じ条件の別の対話で同じ役割の話者が述べた同程度の長さの発話に置き換える { $draws } 回の抽出（シード { $seed }）から求めた。
methods-shuffle = 偶然の水準は、相手の発話を同じ対話の中で並べ替える { $draws } 回の抽出（シード { $seed }）から求めた。
methods-unmatched = 同じ役割・条件の対話が 5 件に満たない場合は、ほかの条件や役割の発話で置き換えた。
methods-less-chance = 話者のスコアから偶然の水準を引いた値を、同調の度合いとした。
methods-raw = { $measures }には偶然の水準がないため、素のスコアを用いた。
methods-dialogue-units = 分析は役割ごとに行い、対話を独立な単位とした。
methods-participants = 分析は役割ごとに行い、参加者（「{ $name }」）を独立な単位として、各参加者の対話を平均した。
methods-effects = 同調の度合いは 1 標本の t 検定で 0 と比較した。
methods-contrasts = 条件間の比較には、両条件に含まれる単位を考慮したウェルチの t 検定（Derrick et al. 2017）を用い、コーエンの d は併合した標準偏差で求めた。
methods-time = 時間変化は、対話を 10 等分した区間に対する単位ごとの最小二乗の傾きの平均とし、t 検定を行った。
methods-time-column = 「{ $name }」に沿った変化は、単位ごとの最小二乗の傾きの平均（多くの単位が 1 つの値しか持たない場合は単位間の傾き）とし、t 検定を行った。
methods-correction = これらの検定は両側、区間は 95% で、p 値は表ごとに指標と群の全体についてホルム法（Holm 1979）で補正した。
methods-speaker-tests = 話者ごとには片側の並べ替え検定（Benjamini–Hochberg 法で補正）を行った。
methods-corpus-tests = コーパス全体には対話を単位とする符号反転検定を行った。
methods-control-turns = 発話数
methods-control-words = 1 発話あたりの語数
methods-outcomes = 役割ごとに、同調の度合いと{ $outcomes }とのスピアマンの ρ と、{ $controls }を統制した偏相関を求めた。
methods-outcome-tests = 偏相関は独立な単位の数に基づく両側 t 検定で検定し、結果変数・指標・役割の全体についてホルム法で補正した。
methods-order = 「{ $name }」のラベルは { $order } の順とした。
methods-question = 評定は質問「{ $question }」への回答である。
methods-averaged = 同じ対象への複数の評定は平均した。
methods-ratings = 素のスコアと評定とのスピアマンの ρ、発話数のみを統制した偏相関、{ $controls }を統制した偏相関を求めた。
methods-resampling =
    ρ の 95% 区間は、{ $unit ->
        [participant] 参加者
       *[dialogue] 対話
    }の { $resamples } 回の再抽出（シード { $seed }）による。
methods-judge = 各発話は言語モデル { $model } が最大 { $context } 件の先行発話とともに評価した（プロンプトの SHA-256 ハッシュの先頭は { $prompt }）。
methods-unknown-judge = LLM 評価のスコアは入力に含まれていたもので、モデルとプロンプトは記録されていない。
methods-blend = 各指標は発話ごとに LLM 評価と重み付きで足し合わせ、重み α を 0.05 刻みで変えた。
methods-cross-validation = α の選択には交差検証（5 分割 × 10 回）を行った。
methods-separator = {""}
methods-lags = ラグ曲線（Reitter and Moore 2014）では、各発話を 1〜10 発話前の相手または自分の発話と比べ、その発話を置き換えた 2 件との平均スコアを引いた。
methods-pos-2 = 発話と相手の直前の発話との品詞 2-gram 頻度のコサインで、語まで一致するものは除く（ALIGN：Duran et al. 2019）
methods-pos-3 = 発話と相手の直前の発話との品詞 3-gram 頻度のコサインで、語まで一致するものは除く（ALIGN：Duran et al. 2019）
methods-tagger = 品詞（Universal Dependencies）は平均化パーセプトロン（{ $tagger }）で付与した。
