script:
  aim: 目標
  all_right: 4点とも正解です。{gate} ができました。
  some_wrong: "4点のうち{count}点で、答えが {gate} と違います。"
  input_plot: 入力空間のサンプルと、モデルの決定領域。
  hidden_plot: 同じサンプルを、隠れ層が移した先に描いた図。
  diagram: 現在の重みとバイアスを書き込んだネットワーク。
  back: 戻る
  next: 次の更新
  rule_start: 重みもバイアスも 0 から始めるので、答えはすべて 0 です。
  rule_update: "{number}回目の更新（エポック {epoch}）で、{point} での間違いを修正しました。"
  rule_converged: すべての点で正解したので、学習はここで止まります。
  rule_endless: ここから先は、同じ更新がいつまでも繰り返されます。
  line_outside: "{unit} の直線は図の外にあります。"
  no_line: "{unit} の重みがどちらも 0 なので、直線はありません。"
  player:
    slider: 再生位置
    next: 次へ
    play: 再生
    pause: 一時停止
    hint: スライダーを動かすか、「再生」を押します。
    failed: アニメーションを読み込めませんでした。接続を確かめて、もう一度お試しください。
  picture:
    plane: 平面の図
    chart: グラフ
    diagram: 図
    words:
      epoch: エポック
      loss: 損失
      training: 学習用
      validation: 検証用
      PC 1: 第1主成分
      PC 2: 第2主成分
