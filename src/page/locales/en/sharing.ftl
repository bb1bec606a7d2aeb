projector = Projector
samples = More samples
samples-choose = Choose…
sample-converging = Converging
sample-diverging = Diverging
sample-register = Casual against formal
sample-parrot = A parrot
sample-three = Three speakers
example-lead = A worked example.
example-learn = New to this? Take the short lessons.
copy = Copy
copied = Copied
link-make = Make a link
link-label = The link
link-notice = This link holds the whole text of the conversation, its speakers’ names and your settings. Anyone who gets it can read them.
link-notice-corpus = This link holds the whole text of all the conversations, their speakers’ names, which of them share a role or condition, and your settings. Anyone who gets it can read them.
link-with-corpus =
    { $count ->
        [one] Include the other conversation
       *[other] Include the other { $count } conversations
    }
link-lacks-for-sender = Whoever opens it will get other numbers than yours for:
link-lacks-for-reader = The sender had other numbers than these for:
link-lack-swap = chance levels and their tests. Partners were swapped across the corpus, but the link can only shuffle this conversation.
link-lack-idf = BERTScore. Its words were weighted by how rare they are in the whole corpus.
link-lack-frequent-words = the measure of frequent words, which were counted in the whole corpus.
link-lack-vectors = the measures that use word vectors. The link has the built-in vectors, not the sender’s own.
link-lack-bert = BERTScore. The link has the built-in model, not the sender’s own.
link-opened = This conversation came in a link. Your own work is untouched, unless you keep this one or edit a turn.
link-version = It is scored with version { $version } of the built-in models, as its sender’s was. If you keep or edit it, it gets version { $own }, and slightly other numbers.
link-keep = Keep it as my work
link-replace = Replace my work with it
link-close = Close
update-ready = A new release is ready. Taking it reloads Entrain in every tab, and your stored work stays.
update-take = Update now
offline-title = Working offline
offline-about = After one visit this page opens without a network, with every model that you have used. Before a class or a journey, you can fetch a language’s models now.
prefetch-en = Fetch the English models
prefetch-ja = Fetch the Japanese models
prefetch-done = Fetched.
