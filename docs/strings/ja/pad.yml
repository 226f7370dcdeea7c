script:
  pad:
    canvas: 指、ペン、マウスで書けるパッド。
    placeholder: ここに書く
    answer: 答え
    clear: 消す
    inputs: 28 × 28 の入力
    outputs: 出力
    loading: ネットワークを読み込んでいます…
    code_error: ネットワークのコードでエラーが起きました。編集した箇所を確かめて、もう一度実行してください。{error}
    model_error: このモデルは使えません。{error}
    diverged: 有限でない値が出たため、答えを出せません。学習率を下げて、学習し直してみてください。
    waiting: 実行中のコードが終わるのを待っています…
    slow: ネットワークの答えを待っています…
    retry: 再試行
  pad_networks:
    network: ネットワーク
    tests: テスト画像でも試せます（押すたびに別の画像）。
    test: 正解が {digit} のテスト画像です。
    book: 本書のネットワーク
    run: 自分の実行：{title}
    using_book: この章のコードで事前に学習させた、本書のネットワークを使っています。
    untrained: 「学習させる」の節のコードを実行すると、自分のネットワークに切り替わります。
    using_run: 「{title}」の節で学習させた、自分のネットワークを使っています（{time} に実行）。
    using_file: ファイル {name} のモデルと、本書の prepare を使っています。
    book_prepare: その実行は prepare の定義まで進んでいないため、prepare は本書のものです。
    missing: その実行では {names} が定義されていないため、答えを出せません。名前を元に戻して、もう一度実行してください。
    edited: その後「{title}」の節のコードが変わりましたが、この変更は反映されていません。
    unfinished: 「{title}」の節での最後の実行は、失敗したか停止されたため、反映されていません。
    other_run: 「{title}」の節での最後の実行は学習が短いため、切り替えていません。一覧から選べます。
    unavailable: 選んでいたネットワークは、このブラウザーにもうありません。
    unsaved: ブラウザーに保存できなかったため、再読み込みすると失われます。
  drawings:
    name: クラスの名前
    add: クラスを追加
    too_few: クラスを2つ以上追加してください。
    instruction: 書いてからクラスを押すと、保存されます。
    stored: '{name} として保存しました。'
    deleted: 削除しました。
    review: 確認と削除（{count}）
    review_help: 削除したいものを押してください。
    delete_drawing: '{name} の {number} 個目を削除'
    delete_class: クラスを削除
    confirm: クラス {name} と、その手書きデータ {count} 個を削除しますか？
    duplicate: 同じ名前のクラスがすでにあります。
    limit: 上限は {classes} クラス、{drawings} 個、{megabytes} MB です。先にいくつか削除してください。
    damaged: '{file} が壊れているか、手書きデータのファイルではありません。ファイルは変更していません。必要ならダウンロードし、削除してからやり直してください。'
    newer: '{file} は新しい版のサイトで作られています。ページを再読み込みしてください。'
