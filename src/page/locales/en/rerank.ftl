rerank-title = Pick the reply that matches as a person would
rerank-lead = Paste a conversation and some replies to it. Each is judged on whether it is on topic, adds something, matches their style and takes up their words.
input-context = Context
input-candidates = Candidates
context-placeholder =
    Ann: my bike has a flat tyre!
    Bo: oh no! front or back?
    Ann: back one. super annoying
candidates-placeholder =
    ugh, that’s annoying! got a pump?
    I am sorry to hear that.
    {""}
    One a line, or a chatbot’s whole answer. A score may follow each reply. fairseq, Moses, Hugging Face and OpenAI output work too, and so do whole cases as JSON.
rerank-button = Rerank
responder = Replying speaker
reference = Real reply
ranking = Ranking
rerank-measure = Distance (LID)
reply-of = As the next turn of { $speaker }
reply-of-new = As the first turn of a new speaker
column-rank = Rank
column-reply = Reply
column-logprob = Log-prob.
column-logprob-about = The score that came with the candidate
column-lid = LID
column-lid-about = The distance to the nearest recent partner turn
column-likelihood = Likely
column-likelihood-about = The likelihood term, from 0 to 1
column-entrainment = On target
column-entrainment-about = The entrainment term, from 0 to 1: how near the LID is to the target
column-score = Score
column-score-about = The blend of the two terms
was-rank = Rank { $rank } by likelihood alone
show-more = Show more ({ $count } left)
target = Target
target-lid = LID to aim for
target-predicted = Predicted
target-corpus_median = Training corpus median
target-context_median = Context median
target-oracle = Real reply
target-closest = Closest
target-number = Own
beta = Balance β
beta-low = likelihood
beta-high = entrainment
blend = Formula
blend-paper = Paper’s
blend-smooth = Smooth
blend-about-paper = ▲ and ▼ compare with the order by likelihood. The paper’s formula scales each term from 0 to 1 within the list, so the least likely reply and the one farthest from the target always score 0.
blend-about-smooth = ▲ and ▼ compare with the order by likelihood. The smooth blend lets each term fall off gradually, so β matters even between two replies.
short-list = On a list this short, those zeros decide most of the order and β does little.
use-smooth = Use the smooth blend
plot-title = Log-likelihood against LID
plot-title-unscored = LID, in input order
plot-axis = ← echoes the partner · LID · unrelated →
open-cases = Open a list…
case-previous = Previous
case-next = Next
case-of = Case { $number } of { $count }
echo = echo
pin = Show how it matches
pins-hint = Select a reply to see how its words match the partner’s, or to accept it.
pins-unmatched = This reply matches no single turn.
accept = Accept the winner as the next turn
save-choices = Save the accepted replies ({ $count })
evaluation-title = How well each method does
evaluation-lead = Compares each method’s choices with the real reply, or with the one marked best.
evaluation-button = Evaluate all { $count } cases
evaluation-caption =
    { $count ->
        [one] 1 case
       *[other] { $count } cases
    }, with 95% intervals.
evaluation-prediction = { $measure }: the predicted target itself has an sMAPE of { $own }, and the median { $median }. That is a gain of { $gain }% ({ $low } to { $high }).
evaluation-system = Chosen by
evaluation-likelihood = Likelihood alone
metric-smape_wmd = sMAPE, WMD
metric-smape_bert = sMAPE, BERT
metric-bleu_1 = BLEU-1
metric-bleu_2 = BLEU-2
metric-distinct_1 = Distinct-1
metric-distinct_2 = Distinct-2
metric-embedding_average = Embedding average
sweep-title = Each reranker’s sMAPE over β, as a share of the likeliest reply’s
message-no-predictor = No predictor belongs to these models and settings, so the target is a median. Train one with “entrain train predictor” and open it under Models, or choose another target.
message-no-context = The candidates need the conversation so far. Paste it under Context.
message-two-contexts = These cases bring their own contexts. Clear the Context box.

rerank-method = Method
rerank-method-balanced = Balanced
rerank-method-paper = The paper’s
balanced-about = The score is the bars multiplied together, so one bad bar sinks a reply. Nothing here checks that a reply is true.
blend-about-unscored = The paper’s formula scales the score from 0 to 1 within the list, so the nearest to the target gets the top score however poor it is.
really-said = Really said:
you-accepted = You accepted:
tag-accepted = accepted
tag-best = marked best
accept-this = Accept this reply
clear-choices = Clear them
grade-good = Good
grade-fair = Fair
grade-poor = Poor
takes-up = takes up: { $words }

register = Style
register-partner = The partner’s
register-formal = Stay formal
register-casual = Stay casual
weights = What counts most
weights-reset = Weigh all the same
weight-off = off
term-on_topic = On topic
term-adds = Adds something
term-style = Matches the style
term-uptake = Takes up their words
term-likelihood = Likelihood
term-about-on_topic = How near its meaning is to that of the last few turns.
term-about-adds = Low for a parrot, and for a reply that would fit any conversation.
term-about-style = How near its style is to the partner’s, or to the one that you asked for.
term-about-uptake = Whether it uses the partner’s words about as much as people do.
term-about-likelihood = How near the score that came with it is to the highest in the list.
term-middling-on_topic = loosely on topic
term-middling-adds = adds a little
term-middling-style = partly fits the style
term-middling-uptake = their words
term-middling-likelihood = likelihood

left-out-replies =
    { $count ->
        [one] Read 1 reply
       *[other] Read { $count } replies
    }
left-out-lines =
    { $count ->
        [one] left out 1 line
       *[other] left out { $count } lines
    }
left-out-parts =
    { $count ->
        [one] took a label or note off 1 reply
       *[other] took labels or notes off { $count } replies
    }
left-out-kept = { $count } taken back
left-out-line = Line { $line }
left-out-take-back = Take it back in
left-out-keep = Keep it in the reply
left-out-again = Leave it out again

evaluation-balanced = Balanced
evaluation-about-best =
    “Best first” is how often the reply marked best came first, and MRR the mean of one over its rank, in the { $count ->
        [one] 1 case that marks one.
       *[other] { $count } cases that mark one.
    }
evaluation-about-real = sMAPE is the error in LID against the real reply, so lower is better; for the others, higher.
evaluation-more = More on the paper’s targets and β
metric-top_1 = Best first
metric-mrr = MRR
message-all-poor = Every reply here looks poor, so the first is only the least bad. Try writing or asking for others.
