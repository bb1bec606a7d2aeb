chart-less-chance = スコア − 偶然の水準（近い →）
chart-score = 素のスコア（近い →）
chart-effects =
    { $kind ->
        [condition] { $measure }：役割・条件別
       *[role] { $measure }：役割別
    }
chart-points-key =
    { $unit ->
        [participant] 薄い点：参加者、点と線：平均と 95% 区間
       *[dialogue] 薄い点：対話、点と線：平均と 95% 区間
    }
chart-band-key = 帯：95% 区間
chart-rho-controlled = 統制した ρ と 95% 区間
chart-outcome = 同調と「{ $outcome }」：役割別
chart-scatter = { $measure }と「{ $outcome }」
chart-share-of-dialogue = 対話の進み具合（%）
chart-over-dialogue = { $measure }：対話内の推移
chart-over-column = { $measure }：「{ $name }」に沿った推移
chart-lags = { $measure }と発話の隔たり：{ $role }
chart-lag-axis = 隔たり（発話数）
