chart-less-chance = Score less chance (closer →)
chart-score = Raw score (closer →)
chart-effects =
    { $kind ->
        [condition] { $measure }, by role and condition
       *[role] { $measure }, by role
    }
chart-points-key =
    { $unit ->
        [participant] faint: participants; dot and bar: mean, 95% interval
       *[dialogue] faint: dialogues; dot and bar: mean, 95% interval
    }
chart-band-key = bands: 95% intervals
chart-rho-controlled = ρ given the controls, with its 95% interval
chart-outcome = Alignment and “{ $outcome }”, by role
chart-scatter = { $measure } and “{ $outcome }”
chart-share-of-dialogue = Share of the dialogue (%)
chart-over-dialogue = { $measure } over the dialogue
chart-over-column = { $measure } over “{ $name }”
chart-lags = { $measure } by distance: { $role }
chart-lag-axis = Distance in turns
