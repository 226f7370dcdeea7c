try:
  online: このページはサイト上で動きます：<{url}>
  unavailable: モデルを開くには、JavaScript と、Python を組み込んだサイトが必要です。自分のコンピュータでは `Classifier.load`、`Regressor.load`、`Network.load` で開けます。
  open: モデルのファイルを開く
  drop: このページにドロップしても開けます。
  stored: このブラウザにあるモデル：
  loading: "{name} を開いています…"
  retry: 再試行
  not_stored: モデルは開きましたが、再読み込みの後は開き直す必要があります。{reason}
  input: 入力 {number}
  output: 出力 {number}
  unnamed: このモデルの入力には名前がありません。それぞれの意味は、送り主に確認してください。
  example: 例：{value}
  optional: （省略可）
  choose: 選んでください
  unknown: 不明
  predict: 答えを見る
  answer: 答え
  probabilities: 確率
  share: 共有
  download: ダウンロード
  delete: モデルを削除
  confirm_delete: "{name} をこのブラウザから削除しますか？"
  address: このモデルを渡すには、ファイルと次のアドレスを送ってください。
  share_text: モデルを試してみてください。ファイルを保存して、このページで開けます：{url}
  share_failed: 共有できませんでした。ファイルをダウンロードして送ってください。
  errors:
    unreadable: "{name} を読み込めませんでした。この端末に保存してから、もう一度開いてください。"
    too_large: "{name} は大きすぎます。このページで開けるモデルは {megabytes} MB までです。"
    not_model: "{name} は保存されたモデルではありません。受け取ったファイルのうち、名前が .json か .txt で終わるものを選んでください。"
    damaged: "{name} は壊れているか、途中で切れています。保存し直して、もう一度送ってもらってください。"
    newer: "{name} は、本書の新しい版で保存されたものです。通信できる状態でページを再読み込みして、もう一度試してください。"
    too_many_inputs: "{name} の入力は{count}個です。このページで扱えるのは、{limit}個まで（フォーム）か、ちょうど784個（手書きパッド）のモデルです。"
    too_many_outputs: "{name} の出力は{count}個です。このページで表示できるのは{limit}個までです。"
    number_required: 数値を入力してください。
    choice_required: どれか1つを選んでください。
    not_a_number: 12.5 のように、数値だけを入力してください。
    not_a_number_in_unit: 12.5 のように、{unit} 単位の数値を入力してください。
    ambiguous: 2通りに読める書き方です。1250 や 1.2500 のように入力してください。
    not_finite: 計算の途中で値が大きくなりすぎて、答えを出せません。入力を確認してください。
