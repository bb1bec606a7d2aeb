judge-title = LLM-Eval: have a language model judge each turn
judge-lead = Its scores become “base”, and are blended with each measure. Any OpenAI-compatible server works if it allows requests from this page (CORS). The key is never stored. Each answer is kept in this browser as it comes, so a second run pays only for what is missing.
judge-endpoint = Endpoint
judge-model = Judge’s model
judge-key = Key
judge-speaker = Judged speaker
judge-everyone = Everyone
judge-prompt = Prompt
judge-disclosure =
    This sends the text of { $count ->
        [one] 1 turn,
       *[other] { $count } turns, each
    } with up to { $context } turns before it, to { $url }. Speakers’ labels and ratings are not sent.
judge-replaces =
    { $count ->
        [one] 1 of these turns has a score from the file or from another judge, which the new score will replace.
       *[other] { $count } of these turns have a score from the file or from another judge, which the new scores will replace.
    }
judge-start = Send to the judge
judge-waits = The server is busy or limits the rate. Going on in { $seconds } s.
judge-done =
    { $scored ->
        [one] 1 turn
       *[other] { $scored } turns
    } scored, { $failed } without a score.
judge-save = Save with the reasons (CSV)
judge-turn = Turn
judge-reason = Why it has no score
judge-said = What came back
judge-more = The saved file lists the rest.
judge-failure-rate_limited = rate limit
judge-failure-timed_out = no answer in time
judge-failure-server_error = server error
judge-failure-rejected = rejected by the server
judge-failure-refused = refused by the model
judge-failure-unparsable = no score in the answer
