script:
  aim: 目標
  all_right: 四個點全都答對了，這就是 {gate}。
  some_wrong: 四個點中，有 {count} 個的答案與 {gate} 不同。
  input_plot: 輸入空間中的樣本，底色是模型的決策區域。
  hidden_plot: 同一批樣本經過隱藏層之後的位置。
  diagram: 網路及其目前的權重與偏差項。
  back: 上一步
  next: 下一次更新
  rule_start: 權重和偏差項都從 0 開始，所以答案一律是 0。
  rule_update: 第 {number} 次更新（第 {epoch} 回合）修正了 {point} 的錯誤。
  rule_converged: 現在每個點都答對了，學習到此停止。
  rule_endless: 接下來，同樣的更新會一再重複，永不停止。
  line_outside: "{unit} 的直線落在圖的範圍之外。"
  no_line: "{unit} 的兩個權重都是 0，所以沒有直線。"
  player:
    slider: 進度
    next: 下一步
    play: 播放
    pause: 暫停
    hint: 拖曳滑桿，或按「播放」。
    failed: 無法載入動畫。請檢查網路連線後再試一次。
  picture:
    plane: 平面圖
    chart: 曲線圖
    diagram: 示意圖
    words:
      epoch: 回合
      loss: 損失
      training: 擬合集
      validation: 驗證集
      PC 1: 第 1 主成分
      PC 2: 第 2 主成分
