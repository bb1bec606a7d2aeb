## The command line speaks English. Its help is beside its flags, where clap reads it.

error = error: { $message }
warning = warning: { $message }
warning-about = warning: { $source }: { $message }
note-about = note: { $source }: { $message }

source-standard-input = standard input
source-corpus = the corpus
source-examples = the examples
source-several = { $first } and others

bar-splitting = splitting
bar-training = training
bar-indexing = indexing
bar-reranking = reranking
bar-scoring = scoring
bar-judging = judging

wrote = wrote { $path }
wrote-pack = wrote { $path } ({ $megabytes } MB)
wrote-vectors = wrote { $path } ({ $words } words, { $dimensions } dimensions)
wrote-predictor = wrote { $path } ({ $megabytes } MB) from { $epoch }
epoch = epoch { $number }: validation sMAPE { $error }, against { $constant_error } for the constant median
predictor-no-gain = it does no better than the constant; give it more dialogues, or use --target median

making-pack = making the pack { $pack } from { $source }, once
making-last-layers = making the last layers of { $pack } from { $source }, once
downloading = downloading { $url } ({ $megabytes } MB), once
download-damaged = { $path } is damaged, so it is downloaded again
using-cpu = using the CPU: { $cause }
no-font = no font is installed, so the PNG figures have no text; the SVG ones are whole
judge-would-send = would send { $what }
judge-sending = sending { $what }

table-key = ↑ higher is closer, ↓ lower is closer, – not scored, ? mostly unknown words
table-left-out =
    { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    }; left out: { $counts }
table-draws = ({ $count } distinct surrogates)
table-nearest = nearest to { $word } in { $vectors }
table-fitted-acts = the fitted acts
table-by-act = mse, cos and entr by act
table-estimated-act = , act { $act } (estimated: it follows { $before } { $percent }% of the time)
table-prediction = the predicted { $system } has an sMAPE of { $smape } and the median { $median }: a gain of { $gain }% [{ $low }, { $high }]
