script:
  aim: 目标
  all_right: 四个点全对，这就是 {gate}。
  some_wrong: 四个点中有 {count} 个与 {gate} 不符。
  input_plot: 输入空间中的样本，背景是模型的决策区域。
  hidden_plot: 同一批样本经过隐藏层后的位置。
  diagram: 网络及其当前的权重和偏置。
  back: 上一步
  next: 下一步
  rule_start: 权重和偏置都从 0 开始，所以回答全是 0。
  rule_update: 第 {number} 次更新（第 {epoch} 轮）针对 {point} 处的错误做了修正。
  rule_converged: 现在所有点都答对了，学习到此结束。
  rule_endless: 从这里起，同样的更新将周而复始，永不停止。
  line_outside: "{unit} 的直线在图的范围之外。"
  no_line: "{unit} 的两个权重都是 0，所以没有直线。"
  player:
    slider: 步骤
    next: 下一步
    play: 播放
    pause: 暂停
    hint: 拖动滑块，或点击“播放”。
    failed: 动画加载失败。请检查网络连接后重试。
  picture:
    plane: 平面图
    chart: 曲线图
    diagram: 示意图
    words:
      epoch: 轮次
      loss: 损失
      training: 拟合集
      validation: 验证集
      PC 1: 第 1 主成分
      PC 2: 第 2 主成分
