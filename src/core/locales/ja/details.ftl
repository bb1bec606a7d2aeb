## Setting

detail-range =
    { $quantity ->
       *[dimensions] 次元数
        [max-words] 最大語数
        [batch] バッチの大きさ
        [rate] 学習率
        [epochs] エポック数
        [patience] 打ち切りまでのエポック数
        [validation] 検証データの割合
        [texts] テキスト数
        [tokens] トークン数
        [questions] 質問の数
        [raters] 評価者の数
        [overlap] 重複数
        [style-dimensions] スタイルの次元数
        [meaning-dimensions] 意味の次元数
        [word-window] 窓の幅
        [partner-window] 比べる発話の数
        [negatives] 負例の数
        [subsample] 間引きのしきい値
        [multiple-of-mean] 平均の倍率
        [non-partners] 比較相手の数
        [lambda] λ
        [beta] β
        [weight] 項の重み
        [draws] 抽出の回数
    }は { $low } から { $high } の範囲で指定してください
detail-no-measure = 指標を 1 つ以上選んでください
detail-rerank-measure = リランキングに使える指標は lid_wmd、lid_bert、sim_vec です
detail-predictor-lid = 予測器が学習できるのは lid_wmd と lid_bert です
detail-model-not-loaded = 必要なモデルが読み込まれていません
detail-embedding-bits = 埋め込みは 4〜8 ビット、幅は 8 以上にしてください
detail-overwrites-input = 結果がこの入力を上書きしてしまいます
detail-folder-holds-input = このフォルダーには入力があり、結果で上書きされるおそれがあります
detail-folder-holds-checkpoint = このフォルダーのチェックポイントをパックが上書きしてしまいます
detail-named-pack-is-fixed = 名前付きのパックは設定を変えられません。チェックポイントを指定してください
detail-no-cache-folder = キャッシュ用のフォルダーがありません。ENTRAIN_CACHE を設定してください
detail-not-a-pack-or-address = 「{ $id }」はパック、アドレス、Hub の BERT のモデル ID のどれでもありません
detail-not-a-model-name = 「{ $id }」はパック、フォルダー、Hub のモデル ID のどれでもありません
detail-shared-reference = 1 つの実際の応答を複数のケースには使えません
detail-unordered-labels = 「{ $name }」のラベルの順序がわかりません。すべてのラベルを低い順に、{ $name }={ $labels } の形で指定してください
detail-too-many-labels = 「{ $name }」にはラベルが { $limit } 種類より多くあり、統制には使えません。人を表す列なら、参加者の列に指定してください
detail-unknown-column = 「{ $name }」に値のある発話がありません。使える列は { $known } です
detail-too-many-classes = 機能語の種類が上限の { $limit } を超えています
detail-steady-needs-speaker = --steady には --distant speaker が必要です
detail-unknown-word = 「{ $word }」はベクトルにありません
detail-unread-files = { $count } 個のファイルを読めなかったため、残りのファイルの結果です

## Damage

detail-lfs-pointer = Git LFS のポインターです
detail-wrong-size = { $expected } バイトのはずが { $found } バイトです
detail-wrong-hash = ハッシュが一致しません
detail-unlisted = { $name } が記載されていません
detail-not-safetensors = 完全な safetensors ファイルではありません：{ $reported }
detail-sizes = 各部の大きさが合いません
detail-not-finite = 有限の値を返しません
detail-not-fitted = entrain select --save で保存したファイルではありません
detail-act-unfitted = 対話行為「{ $act }」の λ と R_ideal が 0〜1 の範囲にありません
detail-other-checkpoint = ダウンロードしたチェックポイントから { $pack } を作れません。このフォルダーを削除してやり直してください

## VectorFault

detail-empty-file = ファイルが空です
detail-not-vectors = word2vec または Entrain のベクトルファイルではありません
detail-no-vectors-inside = この safetensors ファイルに単語ベクトルはありません
detail-row-width = 単語と { $width } 個の数値が必要です
detail-vector-not-finite = 「{ $word }」のベクトルが有限の値ではありません
detail-no-words = 単語がありません
detail-word-count = 1 行目には { $count } 語とありますが、実際は { $found } 語です
detail-trailing-data = 1 行目にある { $count } 語より多くのデータがあります

## TokenizerFault

detail-tokenizer-model = WordPiece でも Unigram でもなく { $name } です
detail-special-tokens = 両端に特殊トークンを 1 つずつ置く形式ではありません
detail-not-unigram = 語彙を絞れるのは Unigram だけです
detail-too-many-tokens = トークンの数がモデルの埋め込みより多くなっています

## ProjectFault

detail-task-ids = タスクに固有の ID がありません
detail-stray-answer = 回答「{ $id }」に合う質問がタスクにありません
detail-missing-part = 発話または選ばれた応答が欠けています

## JsonFault

detail-case-not-object = ケースはオブジェクトにしてください
detail-case-candidates = ケースには candidates（テキスト、または text と logprob を持つオブジェクトのリスト）が必要です
detail-case-context = ケースには context（speaker と text を持つ発話のリスト）が必要です
detail-case-best = best には、候補の番号（0 から { $last }）かそのテキストを指定してください
detail-candidate-text = text のない候補があります
detail-undecoded-sequences = sequences は先にテキストへ戻してください

## DeviceFault

detail-no-adapter = このブラウザには WebGPU のアダプターがありません
detail-no-gpu-build = このビルドは GPU に対応していません。Cargo の gpu 機能が必要です
detail-bad-vector = モデルがゼロまたは有限でないベクトルを返しました
detail-bad-cosines = GPU があり得ない値を返しました
detail-gpu-differs = GPU と CPU の結果が一致しません
detail-figure-too-large = 図が大きすぎます

## JudgeFault

detail-key-refused = キーが未入力か、誤っているか、期限切れです（サーバーの応答: { $said }）。
detail-unsendable-key = キーに送信できない文字が含まれています。コピーし直してください。
detail-access-denied = このキーまたはこのページからは、そのモデルを使えません（サーバーの応答: { $said }）。
detail-unknown-model = サーバーにそのモデルがありません。モデル名を確認してください（サーバーの応答: { $said }）。
detail-wrong-address = このアドレスには OpenAI 互換のサービスがありません（ステータス { $status }）。アドレスの多くは /v1 で終わります。
detail-redirected = このアドレスは別のアドレスに転送されます。転送先には何も送っていません。最終的なアドレス（https:// の場合があります）を指定してください。
detail-quota-spent = アカウントの残高か、1 日の利用枠を使い切りました（サーバーの応答: { $said }）。
detail-long-wait = 提供元から { $minutes } 分待つよう求められました。その後でもう一度実行してください（サーバーの応答: { $said }）。
detail-still-limited = 提供元の利用制限が解除されません。時間をおいて実行してください（サーバーの応答: { $said }）。
detail-server-failing = サーバーの障害が続いています。時間をおいて実行してください（サーバーの応答: { $said }）。
detail-all-rejected = サーバーが要求を続けて拒否しています（サーバーの応答: { $said }）。
detail-no-number = このモデルは 0〜100 の点数を返しません。別のモデルかプロンプトを試してください。モデルの応答:「{ $said }」
detail-no-answer = サーバーが時間内に応答しません。混雑しているか、モデルが遅すぎる可能性があります。
detail-no-connection = サーバーに接続できません（{ $reported }）。アドレスと、サーバーが動いていることを確認してください。
detail-no-server = サーバーに接続できません。アドレスと、サーバーが動いていることを確認してください。
detail-cross-origin = サーバーは動いていますが、このページに応答の読み取りを許可していません（CORS）。サーバー側で { $origin } を許可してください。Ollama では OLLAMA_ORIGINS に設定します。提供元によっては、キーが誤っている場合にもこうなります。
detail-insecure-address = https のページから http のアドレスに接続できませんでした。ブラウザーは別の機器への接続を遮断し、Safari はこの機器への接続も遮断します。サーバーが動いている場合は、https のアドレス、別のブラウザー、またはコマンドラインを使ってください。

## DownloadFault

detail-not-on-hub = Hub にそのモデルまたはファイルはありません（ステータス { $status }）
detail-unreachable = { $reported }。ネットワークがない場合は --model にフォルダーを指定するか、BERT を使わない指標を選んでください
detail-web-page = ファイルの代わりにウェブページが返されました
detail-stalled = { $seconds } 秒間、何も届きませんでした
detail-http-status = ステータス { $status }
detail-no-network = ネットワークに接続できないか、サーバーがこのページに読み取りを許可していません
