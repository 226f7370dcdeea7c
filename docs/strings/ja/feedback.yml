feedback:
  right: 正解です。
  missing: "{name} にまだ値が入っていません。"
  crashed: "答え合わせの途中でエラーが起きました。{error}"
  raised: "答え合わせの途中、コードの{line}行目でエラーが起きました。{error}"
  exited: 答え合わせが終わる前に、コードの{line}行目でプログラムが終了しました。関数から抜けるには return を使います。
  kind: この問題では、{name} を {kind} として作ってください。
