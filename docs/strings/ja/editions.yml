volume:
  online: "サイトでは、コード例を実行したり、図を動かしたり、練習問題をその場で採点したりできます。<{url}>"
  authorship: 本書の文章は、どの言語版も言語モデルが書いたもので、母語話者による校閲は受けていません。コード例の出力はテストで確かめており、図はコードで描いています。
  exercise: "練習問題：{title}"
  to_solution: ヒントと解答
  answers: ヒントと解答
  hint: "ヒント：{title}"
  solution: "解答：{title}"
  answer: "答え：{title}"
  credits: クレジットとライセンス
  data: データセット
  data_about: コード例と図には、次のデータセットを使っています。そのサンプルを示した図には、元のデータセットのライセンスが適用されます。
  type: 書体
  type_about: 数式には STIX Two Math を使っています。PDF 版では、このほかに STIX、DejaVu、Liberation、Noto CJK の各フォントを使っています。ライセンスは、DejaVu が Bitstream Vera ライセンス、それ以外が SIL Open Font License 1.1 です。
  notices: "[サイトに含まれるソフトウェアのライセンス表示]({url})は、サイトでご覧ください。"
  not_built: "{text}（このビルドには含まれません）"
