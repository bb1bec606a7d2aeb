findings-title = わかったこと
findings-lead = 同調とは、偶然の水準よりも相手に近いことです。角かっこは 95% 区間で、p は同じ表のほかの検定について補正してあります。距離の指標では、負の値ほど近いことを表します。「はっきりしない」は効果がない証拠ではありません。区間も見てください。
findings-sentence = { $claim }：{ $evidence }。
findings-evidence = { $measure }（{ $figure }、{ $p }）
findings-role = 「{ $name }」
findings-anyone = 話者
findings-anyone-else = そのほかの話者
findings-in-condition = 「{ $condition }」の{ $who }
findings-alignment-title = 話者は同調しているか
findings-alignment =
    { $direction ->
        [closer] { $who }は、偶然よりも相手に近い話し方をしています
        [further] { $who }は、偶然よりも相手から遠い話し方をしています
       *[unclear] { $who }には、はっきりした同調が見られません
    }
findings-unmatched = † の行では、相手と同じ役割・条件の対話が { $least } 件に満たないため、ほかの話者の発話で置き換えました。同調に見えるものが、役割や条件の違いである可能性があります。
findings-no-chance = { $measures }には偶然の水準がありません。素のスコアは発話が長いほど上がるため、同調の証拠にはなりません。
findings-too-few = 検定には、1 つの群に 2 件以上の対話が必要です。
findings-contrasts-title = 条件によって違うか
findings-contrast =
    { $direction ->
        [closer] { $who }の同調は、「{ $first }」のほうが「{ $second }」より強くなっています
        [further] { $who }の同調は、「{ $first }」のほうが「{ $second }」より弱くなっています
       *[unclear] { $who }の同調には、「{ $first }」と「{ $second }」ではっきりした差がありません
    }
findings-length = { $who }の「{ $measure }」の素のスコアは「{ $first }」と「{ $second }」で異なります（d = { $raw }）が、その大半は発話の長さ（1 発話あたり { $first_length } 語と { $second_length } 語）に伴う偶然の水準の差です。偶然の水準を引くと d = { $left } です。
findings-chance-differs = { $who }の「{ $measure }」の素のスコアは「{ $first }」と「{ $second }」で異なります（d = { $raw }）が、無関係な相手とでも同じような差が出ます。偶然の水準を引くと d = { $left } です。
findings-may-be-length = { $who }の「{ $measure }」の素のスコアは「{ $first }」と「{ $second }」で異なります（d = { $raw }）が、発話の長さも異なります（1 発話あたり { $first_length } 語と { $second_length } 語）。偶然の水準がないため、長さの差にすぎないかもしれません。
findings-many-conditions = 条件が { $count } 個あります。主な表にはすべて載せていますが、文章と比較は { $most } 個までの場合に限ります。
findings-outcomes-title = 同調は結果と関係するか
findings-outcome =
    { $direction ->
        [closer] { $who }の同調は、「{ $outcome }」が高いほど強くなっています
        [further] { $who }の同調は、「{ $outcome }」が高いほど弱くなっています
       *[unclear] { $who }の同調と「{ $outcome }」には、はっきりした関係がありません
    }
findings-outcome-controls = { $who }の「{ $measure }」は「{ $outcome }」と相関します（ρ = { $plain }）が、その大半は長さなどの統制変数によるものです。統制すると ρ = { $left } です。
findings-untested-outcome = { $who }と「{ $outcome }」の関係は検定できませんでした。対話が少なすぎるか、統制変数のほかに値のばらつきがありません。
findings-time-title = 同調は時間とともに変わるか
findings-over-column = 「{ $name }」が進むにつれて
findings-over-dialogue = 対話が進むにつれて
findings-time =
    { $direction ->
        [closer] { $who }の同調は、{ $span }強くなっています
        [further] { $who }の同調は、{ $span }弱くなっています
       *[unclear] { $who }の同調が{ $span }変わるとは、はっきり言えません
    }
findings-time-chance = { $who }の「{ $measure }」の素のスコアは{ $span } { $raw } 変化しますが、偶然の水準も同じように変化します（1 発話あたり { $first_length } 語から { $last_length } 語）。偶然の水準を引いた変化は { $left } です。
