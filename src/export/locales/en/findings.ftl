findings-title = Findings
findings-lead = To align is to be closer to one’s partner than chance gives. Brackets hold 95% intervals, and each p is corrected for the other tests of its table. For a distance, closer is negative. “No clear” effect is no proof of none: look at its interval.
findings-sentence = { $claim }, by { $evidence }.
findings-evidence = { $measure } ({ $figure }, { $p })
findings-role = “{ $name }”
findings-anyone = The average speaker
findings-anyone-else = The average other speaker
findings-in-condition = { $who } in “{ $condition }”
findings-alignment-title = Do speakers align?
findings-alignment =
    { $direction ->
        [closer] { $who } is closer to the partner than chance
        [further] { $who } is further from the partner than chance
       *[unclear] { $who } shows no clear alignment
    }
findings-unmatched = In the rows marked †, fewer than { $least } dialogues have the partner’s role and condition, so other speakers stood in. What looks like alignment there may be a difference between roles or conditions.
findings-no-chance = There is no chance level for { $measures }. Raw scores rise with the length of turns, so they do not show that anyone aligns.
findings-too-few = A test needs at least two dialogues in a group.
findings-contrasts-title = Do the conditions differ?
findings-contrast =
    { $direction ->
        [closer] { $who } aligns more in “{ $first }” than in “{ $second }”
        [further] { $who } aligns less in “{ $first }” than in “{ $second }”
       *[unclear] { $who } shows no clear difference between “{ $first }” and “{ $second }”
    }
findings-length = { $who } differs between “{ $first }” and “{ $second }” in the raw score of { $measure } (d = { $raw }), but that is mostly chance, which follows turn length ({ $first_length } and { $second_length } words a turn). Less its chance level, d = { $left }.
findings-chance-differs = { $who } differs between “{ $first }” and “{ $second }” in the raw score of { $measure } (d = { $raw }), but strangers in those conditions differ in much the same way. Less its chance level, d = { $left }.
findings-may-be-length = { $who } differs between “{ $first }” and “{ $second }” in the raw score of { $measure } (d = { $raw }), but turn length differs too ({ $first_length } and { $second_length } words a turn). Without a chance level, that may be all there is to it.
findings-many-conditions = There are { $count } conditions. The main table has each; sentences and comparisons are given for up to { $most }.
findings-outcomes-title = Does alignment go with the outcomes?
findings-outcome =
    { $direction ->
        [closer] { $who } aligns more where “{ $outcome }” is higher
        [further] { $who } aligns less where “{ $outcome }” is higher
       *[unclear] { $who } shows no clear link between alignment and “{ $outcome }”
    }
findings-outcome-controls = { $who } shows a plain correlation of { $measure } with “{ $outcome }” (ρ = { $plain }), but most of it goes with length or another control. With those held constant, ρ = { $left }.
findings-untested-outcome = { $who } could not be tested against “{ $outcome }”: there are too few dialogues, or the values do not vary apart from the controls.
findings-time-title = Does alignment change over time?
findings-over-column = as “{ $name }” goes up
findings-over-dialogue = as the dialogue goes on
findings-time =
    { $direction ->
        [closer] { $who } aligns more { $span }
        [further] { $who } aligns less { $span }
       *[unclear] { $who } shows no clear change in alignment { $span }
    }
findings-time-chance = { $who } changes by { $raw } in the raw score of { $measure } { $span }, but so does its chance level; turns go from { $first_length } to { $last_length } words. Less its chance level, the change is { $left }.
