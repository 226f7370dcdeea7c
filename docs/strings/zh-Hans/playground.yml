playground:
  retry: 重试
  train: 训练
  pause: 暂停
  step: 训练一轮
  restart: 重置
  input_space: 输入空间
  hidden_space: 隐藏空间
  direction: 主方向 {number}
  test_key: 轮廓加粗的是测试样本。
  curves: 各轮次的训练损失和测试损失。
  units_picture: 网络结构图。每个方块显示一个单元在输入空间各处的输出。
  network_title: 网络
  weights_title: 权重和偏置
  arithmetic_title: 单个点的计算过程
  point_title: 按坐标添加或查看点
  table_title: 粘贴自己的表格
  share_title: 分享与导出
  layer: 第 {number} 层
  tool: 在图上点击时执行的操作
  probe: 点击：查看
  place: 点击：添加 {label}
  erase: 点击：擦除
  probe_help: 点击输入空间的任意位置，看看这个点如何一路通过网络。
  answer: 答案：{answer}
  point_help: 效果等同于在输入空间中点击该位置。
  apply: 应用
  clear: 清除所有点
  table_help: 粘贴电子表格中的单元格、CSV 文本，或 Python、R 打印出的表格。数据不会离开你的浏览器。
  column: 第 {number} 列
  answer_column: 答案
  use: 使用这张表格
  share: 复制链接
  export: 导出
  python: 下载代码
  json: 下载 JSON
  more_settings: 更多设置
  between: 、
  preview: 读取到的表格
  row: 第 {number} 行
  row_column: 行
  outcome_column: 略去的原因
  use_row: 使用第 {number} 行
  header: 表头
  no_header: 无
  kind: 答案的类型
  decimal: 小数点
  more: 显示更多行
  row_counts: 将使用 {used} 行，略去 {left_out} 行。
  class_list: 类别：{labels}。
  merge_case: 仅大小写不同的标签
  merge_choices:
    merge: 同一个类别
    separate: 不同类别
  merged_labels: 已合并：{groups}。
  readouts:
    epoch: 轮次
    train-accuracy: 训练准确率
    test-accuracy: 测试准确率
    train-loss: 训练损失
    test-loss: 测试损失
    train-r2: 训练 R²
    test-r2: 测试 R²
  settings:
    data: 数据集
    classes: 类别数
    noise: 噪声
    test: 测试集比例
    depth: 隐藏层数
    hidden: 每层单元数
    features: 输入
    activation: 激活函数
    loss: 损失函数
    optimizer: 优化器
    rate: 学习率
    batch: 批量大小
    l2: L2
    seed: 随机种子
  choices:
    gate: 异或门
    xor: 异或点簇
    circles: 同心圆
    blobs: 点簇
    moons: 月牙
    spirals: 螺旋
    waves: 波浪（回归）
    own: 自定义
    step: 阶跃函数
    relu: ReLU
    tanh: tanh
    sigmoid: Sigmoid
    identity: 恒等函数
    cross_entropy: 交叉熵
    hinge: 合页损失
    adam: Adam
    sgd: SGD
    squared: 平方损失
  kinds:
    classes: 类别
    quantity: 数值（回归）
  marks:
    choose: 请选择
    point: 句点（1,234.5）
    comma: 逗号（1.234,5）
  instead:
    no-hidden: 没有隐藏层，输出直接读取输入。
    no-network: 请在输入空间中点击，添加两个类别的点，或在下方粘贴表格。
    no-loss: 开始训练后就会出现曲线。
  notices:
    softened: 阶跃函数的导数是 0，无法学习，所以各单元已改用 Sigmoid，权重不变。点击浏览器的“后退”按钮可恢复阶跃函数。
    diverged: 训练发散了：学习率 {rate} 让每一步都冲过头。权重已退回发散之前的状态，请调低学习率再训练。
    too_few_classes: 请先添加至少两个类别的点。
    no_classes: 只有答案是类别时，才能添加或擦除点。
    no_features: 网络至少需要一个输入。
    weight: 权重必须是 ±{most} 以内的数。
    point: 确定一个点需要两个 ±{most} 以内的数。
    link_copied: 链接已复制，其中包含各项设置、权重，以及你自己的数据（如果有）。
    link_damaged: 链接不完整或已损坏。
    link_too_long: 链接太长了。
    link_version: 这个链接来自较新版本的实验场，请刷新页面后再试。
    table_used: 已使用 {count} 行。
    table_used_in_part: 已使用 {count} 行。略去了第 {rows} 行。
    no_table: 没有找到表格。请粘贴含有数值的列。
    too_few_columns: 表格需要两列数值，外加一列答案。
    too_many_rows: 行数太多，最多 {most} 行。
    too_many_columns: 列数太多，最多 {most} 列。
    too_many_classes: 答案有 {count} 种不同的取值，而类别最多只能有 {most} 个。
    text_too_long: 文本太长，最多 {most} 个字符。
    unclosed_quotation_mark: 第 {row} 行：有一个引号没有闭合。
    hopeless: 权重太大，无法从这里继续训练。请点击“重置”。
    started_afresh: 原来的网络不适用于这些点，所以换了一个新的。点击浏览器的“后退”按钮就能找回来。
    settings_changed: 已按这份数据调整设置：{settings}。
    range: “{setting}”必须是 {low} 到 {high} 之间的数。
    whole_range: “{setting}”必须是 {low} 到 {high} 之间的整数。
    no_such_choice: “{setting}”不能设为“{value}”。
    no_such_setting: 没有名为“{name}”的设置项。
    network_size: 网络最多有 {layers} 个隐藏层，每层 1 到 {units} 个单元。
    weight_count: 这个网络一共需要 {count} 个权重和偏置。
    too_small: 这些数值太小，无法用来训练。请换用更小的单位。
    opening_instead: 无法打开链接，已改为显示默认示例。
    same_column: 请选择三个不同的列。
    no_rows: 在所选的列中，没有哪一行同时有两个数值和答案。
    ambiguous_number: 第 {row} 行：“{cell}”既可能是 {low}，也可能是 {high}。请选择“小数点”。
    title: 标题
    repeated_header: 重复的表头
    note: 没有数值
    summary: 合计或统计值
    elided: 打印时省略了这里的数据
    other_table: 另一张表格
    too_many_cells: 单元格太多
    subheader: 单位，或表头的一部分
    too_few_cells: 单元格太少
    different_unit: “{cell}”的单位与其他不同
    no_header_row: 原来作为表头的第 {row} 行现在是空的，请重新粘贴表格。
    unticked: 手动略去
    gap: 缺少取值
    not_a_number: “{cell}”不是数值
    too_large: '{cell} 太大'
