## Setting

detail-range =
    { $quantity ->
       *[dimensions] dimensions
        [max-words] max words
        [batch] batch
        [rate] rate
        [epochs] epochs
        [patience] patience
        [validation] validation
        [texts] the texts
        [tokens] the tokens
        [questions] the number of questions
        [raters] the number of raters
        [overlap] the overlap
        [style-dimensions] style dimensions
        [meaning-dimensions] meaning dimensions
        [word-window] window
        [partner-window] the window
        [negatives] negatives
        [subsample] subsample
        [multiple-of-mean] the multiple of the mean
        [non-partners] the number of non-partners
        [lambda] lambda
        [beta] beta
        [weight] a term's weight
        [draws] the number of draws
    } must be from { $low } to { $high }
detail-no-measure = choose at least one measure
detail-rerank-measure = reranking takes the measure lid_wmd, lid_bert or sim_vec
detail-predictor-lid = a predictor learns lid_wmd or lid_bert
detail-model-not-loaded = a model that these measures need is not loaded
detail-embedding-bits = embeddings take 4 to 8 bits, and a width of 8 or more
detail-overwrites-input = the result would overwrite this input
detail-folder-holds-input = this folder holds the input, which the results might overwrite
detail-folder-holds-checkpoint = this folder holds a checkpoint, which the pack would overwrite
detail-named-pack-is-fixed = a named pack has fixed settings; give a checkpoint to choose your own
detail-no-cache-folder = there is no cache folder; set ENTRAIN_CACHE
detail-not-a-pack-or-address = '{ $id }' is not a pack, an address or, for BERT, a model id of the hub
detail-not-a-model-name = '{ $id }' is not a pack, a folder or a model id of the hub
detail-shared-reference = one real reply cannot serve several cases
detail-unordered-labels = '{ $name }' holds labels whose order is not known; give them all, the lowest first, in the form { $name }={ $labels }
detail-too-many-labels = '{ $name }' has more than { $limit } different labels, which is too many for a control; if it names people, make it the participant
detail-unknown-column = no turn has a value for '{ $name }'; the columns are { $known }
detail-too-many-classes = there are more than { $limit } classes of function words
detail-steady-needs-speaker = --steady needs --distant speaker
detail-unknown-word = the vectors do not know '{ $word }'
detail-unread-files =
    { $count ->
        [one] 1 file could not be read; the results are those of the others
       *[other] { $count } files could not be read; the results are those of the others
    }

## Damage

detail-lfs-pointer = it is a Git LFS pointer
detail-wrong-size = it has { $found } bytes, not { $expected }
detail-wrong-hash = its hash is wrong
detail-unlisted = it does not list { $name }
detail-not-safetensors = it is not a whole safetensors file ({ $reported })
detail-sizes = its sizes do not fit together
detail-not-finite = it gives no finite number
detail-not-fitted = it is not a file that `entrain select --save` wrote
detail-act-unfitted = it has no λ and R_ideal from 0 to 1 for the act '{ $act }'
detail-other-checkpoint = the downloaded checkpoint does not give { $pack }; delete this folder and try again

## VectorFault

detail-empty-file = the file is empty
detail-not-vectors = this is not a word2vec or Entrain vector file
detail-no-vectors-inside = this safetensors file holds no word vectors
detail-row-width = a word and { $width } numbers were expected
detail-vector-not-finite = the vector of '{ $word }' is not finite
detail-no-words = the file has no words
detail-word-count = the first line promises { $count } words, but there are { $found }
detail-trailing-data = there is more in the file than the { $count } words that its first line promises

## TokenizerFault

detail-tokenizer-model = it is { $name }, not WordPiece or Unigram
detail-special-tokens = it does not put one special token at each end
detail-not-unigram = only a Unigram vocabulary can be pruned
detail-too-many-tokens = it has more tokens than the model has embeddings

## ProjectFault

detail-task-ids = its tasks lack ids of their own
detail-stray-answer = the answer '{ $id }' fits no question of its task
detail-missing-part = a turn or a chosen reply is missing

## JsonFault

detail-case-not-object = a case must be an object
detail-case-candidates = a case needs 'candidates': a list of texts, or of objects with 'text' and 'logprob'
detail-case-context = a case needs a 'context': a list of turns with 'speaker' and 'text'
detail-case-best = 'best' must be a candidate's index, from 0 to { $last }, or its text
detail-candidate-text = a candidate has no 'text'
detail-undecoded-sequences = 'sequences' must be decoded to texts first

## DeviceFault

detail-no-adapter = this browser offers no WebGPU adapter
detail-no-gpu-build = this build has no GPU backend (it needs the Cargo feature 'gpu')
detail-bad-vector = the model gave a zero or non-finite vector
detail-bad-cosines = the GPU gave impossible numbers
detail-gpu-differs = the GPU's results differ from the CPU's
detail-figure-too-large = the figure is too large

## JudgeFault

detail-key-refused = the key is missing, wrong or expired ({ $said })
detail-unsendable-key = the key holds a character that cannot be sent; copy it again
detail-access-denied = this key or this page may not use the model ({ $said })
detail-unknown-model = the server has no such model; check its name ({ $said })
detail-wrong-address = no OpenAI-compatible service answers at this address (status { $status }); most addresses end in /v1
detail-redirected = the address leads on to another, where nothing was sent; give the final one, which may start with https://
detail-quota-spent = the account's credit or daily quota is used up ({ $said })
detail-long-wait = the provider asks for a wait of { $minutes } minutes; run again then ({ $said })
detail-still-limited = the provider's rate limit has not lifted; run again later ({ $said })
detail-server-failing = the server keeps failing; run again later ({ $said })
detail-all-rejected = the server rejects one request after another ({ $said })
detail-no-number = this model gives no score from 0 to 100; try another model or prompt. It said: “{ $said }”
detail-no-answer = the server does not answer in time; it may be overloaded, or the model too slow
detail-no-connection = the server cannot be reached ({ $reported }); check the address, and that the server is running
detail-no-server = the server cannot be reached; check the address, and that the server is running
detail-cross-origin = the server is there, but does not let this page read its answers (CORS). Allow { $origin } there: for Ollama, set OLLAMA_ORIGINS to it. Some providers answer a wrong key in this way too
detail-insecure-address = this https page could not reach an http address. Browsers block that for other machines, and Safari for this one too. If the server is running, use an https address, another browser, or the command line

## DownloadFault

detail-not-on-hub = the hub has no such model or file (status { $status })
detail-unreachable = { $reported }; without a network, give --model a folder, or choose measures that need no BERT
detail-web-page = a web page came instead of the file
detail-stalled = nothing arrived for { $seconds } seconds
detail-http-status = status { $status }
detail-no-network = there is no connection, or the server does not let this page read the file
