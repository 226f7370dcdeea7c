try:
  online: 本页需要在网站上使用：<{url}>
  unavailable: 打开模型需要 JavaScript，网站也必须带有 Python。在自己的电脑上，可以用 `Classifier.load`、`Regressor.load` 或 `Network.load` 打开。
  open: 打开模型文件
  drop: 也可以把文件拖到本页。
  stored: 此浏览器中的模型：
  loading: 正在打开 {name}…
  retry: 重试
  not_stored: 模型已打开，但刷新后需要重新打开。{reason}
  input: 输入 {number}
  output: 输出 {number}
  unnamed: 这个模型的输入没有名称。每一项是什么意思，请问一问发给你的人。
  example: 例如 {value}
  optional: （可不填）
  choose: 请选择
  unknown: 不知道
  predict: 查看回答
  answer: 回答
  probabilities: 概率
  share: 分享
  download: 下载
  delete: 删除模型
  confirm_delete: 要从此浏览器中删除 {name} 吗？
  address: 要分享这个模型，请把文件和这个网址一起发出去：
  share_text: 来试试我的模型。先保存文件，再到这里打开：{url}
  share_failed: 分享失败。请下载文件后自行发送。
  errors:
    unreadable: 无法读取 {name}。请先保存到这台设备上，再重新打开。
    too_large: "{name} 太大了。本页只能打开 {megabytes} MB 以内的模型。"
    not_model: "{name} 不是保存好的模型。请找一找对方发来的、以 .json 或 .txt 结尾的文件。"
    damaged: "{name} 已损坏或不完整。请对方重新保存，再发一次。"
    newer: "{name} 是用本书较新的版本保存的。请联网并刷新本页，然后重试。"
    too_many_inputs: "{name} 有 {count} 个输入。本页的表单最多支持 {limit} 个，手写板则要求正好 784 个。"
    too_many_outputs: "{name} 有 {count} 个输出。本页最多只能显示 {limit} 个。"
    number_required: 请输入数值。
    choice_required: 请选择一项。
    not_a_number: 请只输入数值，例如 12.5。
    not_a_number_in_unit: 请输入以 {unit} 为单位的数值，例如 12.5。
    ambiguous: 这种写法有两种理解。请写成 1250 或 1.2500 这样的形式。
    not_finite: 计算过程中数值变得太大，模型给不出回答。请检查输入的内容。
