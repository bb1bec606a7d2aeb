## The pattern. Each is a clause, which one of the first two messages makes into a sentence.

summary-sentence = { $clause }。
summary-sentence-with-others = { $clause }（{ $others }）。
summary-converge =
    { $first }と{ $second }の話し方は{ $scope ->
        [one] 一つの面で
       *[all] しだいに
    }似てきて、{ $turn } 番目の発話あたりから{ $mover }が{ $partner }に近づき、{ $ways }調子になります
summary-converge-both =
    { $first }と{ $second }の話し方は{ $scope ->
        [one] 一つの面で
       *[all] しだいに
    }似てきて、{ $turn } 番目の発話あたりから{ $first }は{ $first_ways }調子に、{ $second }は{ $second_ways }調子にと、互いに歩み寄ります
summary-diverge =
    { $first }と{ $second }の話し方は{ $scope ->
        [one] 一つの面で
       *[all] しだいに
    }離れていき、{ $turn } 番目の発話あたりから{ $mover }が{ $partner }とは違う、{ $ways }調子に変わります
summary-diverge-both =
    { $first }と{ $second }の話し方は{ $scope ->
        [one] 一つの面で
       *[all] しだいに
    }離れていき、{ $turn } 番目の発話あたりから{ $first }は{ $first_ways }調子に、{ $second }は{ $second_ways }調子に変わります
summary-alike-casual = { $first }と{ $second }の話し方は最初から最後まで似ていて、どちらもくだけています
summary-alike-middle = { $first }と{ $second }の話し方は最初から最後まで似ていて、どちらもくだけすぎず、かたすぎない調子です
summary-alike-formal = { $first }と{ $second }の話し方は最初から最後まで似ていて、どちらも改まっています
summary-alike-but = { $first }と{ $second }の話し方はおおむね似ていますが、{ $speaker }のほうが{ $ways }調子です
summary-alike-moving = { $first }と{ $second }の話し方は最初から最後まで似ていて、二人そろって{ $ways }調子になっていきます
summary-apart = { $first }と{ $second }の話し方は最後まで異なったままで、{ $speaker }のほうが{ $ways }調子です
summary-apart-somewhat = { $first }と{ $second }の話し方は最後までやや異なったままで、{ $speaker }のほうが{ $ways }調子です
summary-unclear = { $first }と{ $second }の話し方は近いときも離れているときもあり、はっきりした傾向は見られません

## In what way. Each stands before 調子.

summary-formality-up = 改まった
summary-formality-down = くだけた
summary-politeness-up = 丁寧な
summary-politeness-down = 丁寧さを抑えた
summary-expressiveness-up = 感情豊かな
summary-expressiveness-down = 感情を抑えた
summary-spelling-up = 表記の整った
summary-spelling-down = 表記をくずした
summary-complexity-up = 文の長い
summary-complexity-down = 文の短い
summary-small-ways = 細かな点で異なる
summary-ways-more = { $list }、{ $item }
summary-ways-last = { $list }、{ $item }

## The other pairs of a group

summary-others-named = { $list }
summary-other-converge = { $first }と{ $second }は似てきます
summary-other-diverge = { $first }と{ $second }は離れていきます
summary-other-alike = { $first }と{ $second }は似ています
summary-other-apart = { $first }と{ $second }は異なったままです
summary-clauses-more = { $list }し、{ $item }
summary-clauses-last = { $list }し、{ $item }
summary-others-counted = ほかの { $count } 組では、{ $list }です
summary-count-converge = 似てくるのが { $count } 組
summary-count-diverge = 離れていくのが { $count } 組
summary-count-alike = 初めから似ているのが { $count } 組
summary-count-apart = 異なったままなのが { $count } 組
summary-counts-more = { $list }、{ $item }
summary-counts-last = { $list }、{ $item }

## Against people's conversations

summary-gap = 二人の全体的な差
summary-gap-named = { $first }と{ $second }の全体的な差
summary-conversations = 人どうしの同じくらいの長さの会話（{ $corpus } コーパス）
summary-conversations-shorter = 比べられる中で最も長い、人どうしの会話（{ $turns } 発話、{ $corpus } コーパス）
summary-change-large = { $gap }の変化は、{ $conversations }の { $percent }% よりも大きいものです。
summary-change-usual = { $gap }の変化は、{ $conversations }でもよくある程度です。
summary-gap-large = { $gap }は、{ $conversations }の { $percent }% よりも大きいものです。
summary-gap-large-yet-alike = { $gap }は小さいものの、{ $conversations }の { $percent }% よりは大きいものです。
summary-gap-small = { $gap }は、{ $conversations }の { $percent }% よりも小さいものです。
summary-gap-usual = { $gap }は、{ $conversations }ではごく普通の大きさです。

## Borrowed words

summary-borrows = { $borrower }は{ $lender }の{ $phrases }という言葉を取り入れています。
summary-borrows-both = { $borrower }は{ $lender }の{ $phrases }を、{ $lender }は{ $borrower }の{ $returned }を取り入れています。
summary-borrows-nothing = 相手から取り入れた特徴的な言葉は見当たりません。
summary-quote = 「{ $phrase }」
summary-quotes-more = { $list }{ $item }
summary-quotes-last = { $list }{ $item }

## Too little to tell

summary-too-little = { $first }と{ $second }の話し方が似てくるかを判断するには材料が足りません（日本語か英語で、ひとことより長い発話がそれぞれ 3 回ほど必要です）。
summary-no-pair = 十分にやり取りしている二人がいないため、判断する材料が足りません。
summary-one-speaker = 話しているのが一人だけなので、判断する材料が足りません。
summary-no-turns = 発話がないため、判断する材料が足りません。

## The command line

summary-title = 対話 { $dialogue }
summary-pairs-title = 対話 { $dialogue }（二人ずつ）
