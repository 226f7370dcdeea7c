block:
  output: 出力
  needs: この例には {library} が必要です。
  download: ダウンロード
  source: コード
  hint: ヒント
  solution: 解答
  taught: 本文を読む
  figure: "図 {number}"
  derivation: "導出：{title}"
  pencil: "紙と鉛筆：{title}"
  answer: "答え"
  tolerance: "小数の値は、実行環境によって最大 {tolerance} ほど異なることがあります。"
  moved: "この内容は「{link}」に移動しました。"
  online: "サイトで試す"
  unsolved: "解答なしのノートブック"
