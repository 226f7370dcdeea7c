playground:
  retry: 再試行
  train: 学習
  pause: 一時停止
  step: 1エポック
  restart: リセット
  input_space: 入力空間
  hidden_space: 隠れ空間
  direction: 主方向 {number}
  test_key: 縁取りの濃い点はテストデータです。
  curves: エポックごとの訓練損失とテスト損失。
  units_picture: ネットワークの図。それぞれの正方形は、入力空間の各点でそのユニットが出す値を表します。
  network_title: ネットワーク
  weights_title: 重みとバイアス
  arithmetic_title: 1点の計算を追う
  point_title: 座標を指定して点を置く・調べる
  table_title: 手持ちの表を貼り付ける
  share_title: 共有とエクスポート
  layer: 第{number}層
  tool: 図をクリックしたときの動作
  probe: クリックで調べる
  place: クリックで {label} を追加
  erase: クリックで消す
  probe_help: 入力空間の好きな場所をクリックすると、その点がネットワークを通る様子を追えます。
  answer: 答え：{answer}
  point_help: 入力空間でその位置をクリックするのと同じ操作です。
  apply: 適用
  clear: 点をすべて消す
  table_help: 表計算ソフトのセル、CSV のテキスト、Python や R が出力した表を貼り付けてください。データがブラウザの外へ送られることはありません。
  column: '{number}列目'
  answer_column: 答え
  use: この表を使う
  share: リンクをコピー
  export: エクスポート
  python: コードをダウンロード
  json: JSON をダウンロード
  more_settings: 詳細設定
  between: 、
  preview: 読み取った表
  row: '{number}行目'
  row_column: 行
  outcome_column: 除外の理由
  use_row: '{number}行目を使う'
  header: 見出し行
  no_header: なし
  kind: 答えの種類
  decimal: 小数点
  more: さらに行を表示
  row_counts: 使う行：{used}行。除く行：{left_out}行。
  class_list: クラス：{labels}。
  merge_case: 大文字・小文字だけが違うラベル
  merge_choices:
    merge: 同じクラス
    separate: 別のクラス
  merged_labels: まとめたラベル：{groups}。
  readouts:
    epoch: エポック
    train-accuracy: 訓練正解率
    test-accuracy: テスト正解率
    train-loss: 訓練損失
    test-loss: テスト損失
    train-r2: 訓練 R²
    test-r2: テスト R²
  settings:
    data: データセット
    classes: クラス数
    noise: ノイズ
    test: テストの割合
    depth: 隠れ層の数
    hidden: 各層のユニット数
    features: 入力
    activation: 活性化関数
    loss: 損失関数
    optimizer: オプティマイザ
    rate: 学習率
    batch: バッチサイズ
    l2: L2
    seed: シード
  choices:
    gate: XOR ゲート
    xor: XOR の点群
    circles: 同心円
    blobs: かたまり
    moons: 三日月
    spirals: 渦巻き
    waves: 波（回帰）
    own: 自分のデータ
    step: ステップ
    relu: ReLU
    tanh: tanh
    sigmoid: シグモイド
    identity: 恒等関数
    cross_entropy: 交差エントロピー
    hinge: ヒンジ損失
    adam: Adam
    sgd: SGD
    squared: 二乗損失
  kinds:
    classes: クラス
    quantity: 数量（回帰）
  marks:
    choose: 選択してください
    point: ピリオド（1,234.5）
    comma: カンマ（1.234,5）
  instead:
    no-hidden: 隠れ層がないので、出力は入力を直接受け取ります。
    no-network: 入力空間をクリックして2つのクラスの点を置くか、下の欄に表を貼り付けてください。
    no-loss: 学習を始めると曲線が現れます。
  notices:
    softened: ステップ関数には学習の手がかりになる傾きがないので、重みはそのままでシグモイド関数に切り替えました。ブラウザの「戻る」でステップ関数に戻せます。
    diverged: 学習が発散しました。学習率 {rate} では歩幅が大きすぎます。重みは発散する直前のものに戻しました。学習率を下げて、もう一度学習させてください。
    too_few_classes: まず、2つ以上のクラスの点を追加してください。
    no_classes: 点を追加したり消したりできるのは、答えがクラスのときだけです。
    no_features: ネットワークには入力が1つ以上必要です。
    weight: 重みには ±{most} 以内の数を入力してください。
    point: 点の座標として、±{most} 以内の数を2つ入力してください。
    link_copied: リンクをコピーしました。設定と重みのほか、自分のデータがあればそれも含まれます。
    link_damaged: リンクの一部が欠けているか、壊れています。
    link_too_long: リンクが長すぎます。
    link_version: 新しい版のプレイグラウンドで作られたリンクです。ページを再読み込みして更新してください。
    table_used: '{count}行を使います。'
    table_used_in_part: '{count}行を使います。除いた行の番号：{rows}。'
    no_table: 表が見つかりません。数値の入った列を貼り付けてください。
    too_few_columns: 表には、数値の列が2つと、答えの列が1つ必要です。
    too_many_rows: 行が多すぎます。上限は{most}行です。
    too_many_columns: 列が多すぎます。上限は{most}列です。
    too_many_classes: 答えの値が{count}種類あります。クラス数の上限は {most} です。
    text_too_long: テキストが長すぎます。上限は{most}文字です。
    unclosed_quotation_mark: '{row}行目：引用符が閉じられていません。'
    hopeless: 重みが大きすぎて、ここからは学習できません。「リセット」を押してください。
    started_afresh: これまでのネットワークは今の点に合わないので、新しく作り直しました。ブラウザの「戻る」で元に戻せます。
    settings_changed: このデータに合わせて設定を変えました：{settings}。
    range: 「{setting}」には {low} から {high} までの数を指定してください。
    whole_range: 「{setting}」には {low} から {high} までの整数を指定してください。
    no_such_choice: 「{setting}」に「{value}」は指定できません。
    no_such_setting: 「{name}」という設定はありません。
    network_size: 隠れ層は{layers}層まで、ユニットは各層1〜{units}個です。
    weight_count: このネットワークには、重みとバイアスが合わせて{count}個必要です。
    too_small: 数値が小さすぎて学習できません。もっと小さな単位に換算してください。
    opening_instead: リンクを開けなかったので、初期画面を表示します。
    same_column: 別々の列を3つ選んでください。
    no_rows: 選んだ列に、2つの数値と答えがそろった行がありません。
    ambiguous_number: '{row}行目：「{cell}」は {low} とも {high} とも読めます。「小数点」を選んでください。'
    title: タイトル
    repeated_header: 見出しの繰り返し
    note: 数値がない
    summary: 合計・統計値
    elided: 出力時にここの行が省略されている
    other_table: 別の表
    too_many_cells: セルが多すぎる
    subheader: 単位、または見出しの一部
    too_few_cells: セルが足りない
    different_unit: 「{cell}」は単位がほかと違う
    no_header_row: 見出し行だった{row}行目が空になっています。表を貼り付け直してください。
    unticked: 手動で除外
    gap: 値が欠けている
    not_a_number: 「{cell}」は数値ではない
    too_large: '{cell} は大きすぎる'
