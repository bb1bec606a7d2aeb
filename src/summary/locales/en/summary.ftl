## The pattern. Each is a clause, which one of the first two messages makes into a sentence.

summary-sentence = { $clause }.
summary-sentence-with-others = { $clause }; { $others }.
summary-converge =
    { $first } and { $second } come to talk alike{ $scope ->
        [one] {" "}in one respect
       *[all] {""}
    }: from about turn { $turn }, { $mover } moves toward { $partner } and becomes { $ways }
summary-converge-both =
    { $first } and { $second } come to talk alike{ $scope ->
        [one] {" "}in one respect
       *[all] {""}
    }, and both move: from about turn { $turn }, { $first } becomes { $first_ways } and { $second } { $second_ways }
summary-diverge =
    { $first } and { $second } grow apart in { $scope ->
        [one] one respect
       *[all] style
    }: from about turn { $turn }, { $mover } moves away from { $partner } and becomes { $ways }
summary-diverge-both =
    { $first } and { $second } grow apart in { $scope ->
        [one] one respect
       *[all] style
    }, and both move: from about turn { $turn }, { $first } becomes { $first_ways } and { $second } { $second_ways }
summary-alike-casual = { $first } and { $second } talk alike throughout, both in a casual style
summary-alike-middle = { $first } and { $second } talk alike throughout, in a style between casual and formal
summary-alike-formal = { $first } and { $second } talk alike throughout, both in a formal style
summary-alike-but = { $first } and { $second } talk broadly alike, though { $speaker } is { $ways }
summary-alike-moving = { $first } and { $second } talk alike throughout, and together they become { $ways }
summary-apart = { $first } and { $second } keep to different styles: throughout, { $speaker } is { $ways }
summary-apart-somewhat = { $first } and { $second } keep to somewhat different styles: throughout, { $speaker } is { $ways }
summary-unclear = { $first } and { $second } show no clear pattern: their styles are close at times and far apart at others

## In what way. Each follows "becomes" or "is".

summary-formality-up = more formal
summary-formality-down = more casual
summary-politeness-up = more polite
summary-politeness-down = less polite
summary-expressiveness-up = more expressive
summary-expressiveness-down = more restrained
summary-spelling-up = more careful with spelling and punctuation
summary-spelling-down = looser with spelling and punctuation
summary-complexity-up = more elaborate
summary-complexity-down = briefer
summary-small-ways = different in many small ways
summary-ways-more = { $list }, { $item }
summary-ways-last = { $list } and { $item }

## The other pairs of a group

summary-others-named = meanwhile { $list }
summary-other-converge = { $first } and { $second } come to talk alike
summary-other-diverge = { $first } and { $second } grow apart
summary-other-alike = { $first } and { $second } talk alike
summary-other-apart = { $first } and { $second } keep to different styles
summary-clauses-more = { $list }, { $item }
summary-clauses-last = { $list }, and { $item }
summary-others-counted = of the other { $count } pairs, { $list }
summary-count-converge =
    { $count ->
        [one] one comes to talk alike
       *[other] { $count } come to talk alike
    }
summary-count-diverge =
    { $count ->
        [one] one grows apart
       *[other] { $count } grow apart
    }
summary-count-alike =
    { $count ->
        [one] one talks alike
       *[other] { $count } talk alike
    }
summary-count-apart =
    { $count ->
        [one] one keeps to different styles
       *[other] { $count } keep to different styles
    }
summary-counts-more = { $list }, { $item }
summary-counts-last = { $list } and { $item }

## Against people's conversations

summary-gap = overall gap between them
summary-gap-named = overall gap between { $first } and { $second }
summary-conversations = people’s conversations of this length ({ $corpus } corpus)
summary-conversations-shorter = the longest conversations that we can compare with ({ $turns } turns, { $corpus } corpus)
summary-change-large = The { $gap } changes more than in { $percent }% of { $conversations }.
summary-change-usual = The { $gap } changes no more than is usual in { $conversations }.
summary-gap-large = The { $gap } is wider than in { $percent }% of { $conversations }.
summary-gap-large-yet-alike = The { $gap } is small, yet wider than in { $percent }% of { $conversations }.
summary-gap-small = The { $gap } is narrower than in { $percent }% of { $conversations }.
summary-gap-usual = The { $gap } is about what is usual in { $conversations }.

## Borrowed words

summary-borrows = { $borrower } picks up { $phrases } from { $lender }.
summary-borrows-both = { $borrower } picks up { $phrases } from { $lender }, who in turn picks up { $returned }.
summary-borrows-nothing = No distinctive words pass from one to another.
summary-quote = “{ $phrase }”
summary-quotes-more = { $list }, { $item }
summary-quotes-last = { $list } and { $item }

## Too little to tell

summary-too-little = There is too little to tell whether { $first } and { $second } come to talk alike: each needs three or so turns of more than a few words, in English or Japanese.
summary-no-pair = There is too little to tell: no two speakers answer each other often enough.
summary-one-speaker = There is too little to tell: only one person speaks.
summary-no-turns = There is too little to tell: nobody speaks.

## The command line

summary-title = dialogue { $dialogue }
summary-pairs-title = dialogue { $dialogue }, pair by pair
