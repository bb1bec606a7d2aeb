select-title = Answer from examples, matching as people do
select-lead = A reply is taken from a corpus: one that answered something similar, and that brings the wording as close to yours as real partners come in that kind of turn.
select-sample-en = English examples
select-sample-ja = Japanese examples
select-open = Open examples…
select-formats = A table with the columns dialogue, speaker, text and, if it has them, act; or a model saved from here. The built-in examples are model-written, and their acts model-labelled.
select-cosine = Similarity by
cosine-words = Word counts
cosine-vectors = Word vectors
select-facts =
    { $examples } examples, { $acts ->
        [one] 1 act
       *[other] { $acts } acts
    } · { $cosine }
select-save = Save the fitted model
chat-label = Your turn
chat-placeholder-en = Say something, such as “do you have any pets?”
chat-placeholder-ja = Say something, such as “好きな食べ物は何？”
chat-send = Send
chat-clear = Start again
query-act = Your act
reply-act = Act of the reply
act-estimated = { $act } (estimated)
act-estimate = Estimate it
act-none = no act
act-shares = In the examples, { $act } is followed by: { $shares }.
lambda = Weight λ
lambda-high = similarity
lambda-fitted = Back to the fitted λ
lambda-pooled = Too rare for a λ of its own: the pooled one
lambdas-title = λ for each act
lambdas-axis = ← entrainment decides · similarity decides →
ratios-title = The candidates against R_ideal
ratios-axis = R: the share of strangers who are farther than you
column-act = Act
column-examples = Examples
column-similarity = Similarity
column-similarity-about = The cosine of your turn and the turn that this example answered
column-r = R
column-r-about = With this reply, the share of strangers whose frequent words are farther from the system’s than yours are
column-entr = Entr
column-entr-about = 1 where R is R_ideal, and 0 as far from it as R can be
example-query = in answer to: { $query }
replies-caption = Score = λ · Similarity + (1 − λ) · Entr. Real partners reach R_ideal = { $ideal } in this act, and Entr is highest there.
own-replies = Your own replies
own-replies-placeholder = One a line. They are ranked by Entr alone, as answers to your last turn.
own-replies-button = Rank by Entr
