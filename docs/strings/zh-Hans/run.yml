script:
  run: 运行
  stop: 停止
  edit: 编辑
  reset: 重置
  output: 你的输出
  loading_editor: 正在加载编辑器…
  downloading: 正在下载 Python，约 {megabytes} MB。浏览器会把它缓存起来，供下次使用。
  starting: 正在启动 Python…
  running: 正在运行…
  done: 运行完毕。
  raised: 代码运行出错。
  stopped: 已停止。你的修改仍然保留。
  capped: "[输出过多，其余部分不再显示。]"
  built_on_edits: 本次运行沿用了你对前面示例的修改。
  solved: 已完成
  editor: Python 代码。按 Ctrl+Enter 运行，按 Tab 缩进；要离开编辑器，请先按 Esc 再按 Tab。
  failed: 下载失败。请检查网络连接后重试。
  earlier_failed: 需要先运行本页的第 {number} 个示例，但它报了这个错。请改正或重置那个示例。
  show: 转到该示例
  stale_output: 代码改动之前的输出
  book_output: 不修改前面示例时的输出
  catching_up: 正在先运行本页的第 {number} 个示例…
  fetching_data: 正在下载数据集。浏览器会把它缓存起来，供下次使用。
  was_reset: 已恢复为书中的代码。
  undo: 撤销
  capped_pictures: "[图片过多，其余的不再显示。]"
  no_picture: 无法绘制这张图。请检查网络连接后刷新页面。
  cannot_start: Python 未能启动，可能是内存不足。请关闭其他标签页后重试。
  crashed: Python 意外退出，可能是内存不足。请重试。
  outdated: 打开本页之后，网站已经更新。请刷新页面后继续。
  too_old: 浏览器版本过低，无法运行 Python。需要 Safari 16.4、Chrome 112、Firefox 114 或更高版本。
  waiting: 正在等待前面的代码运行结束…
  stopped_earlier: 已停止，当时正在运行本页的第 {number} 个示例。你的修改都还在。
  earlier_unfinished: 需要先运行本页的第 {number} 个示例，但它上次没有运行完。如果其中有死循环，请改正或重置。
  run_anyway: 仍然运行
  clear_solved: 标为未完成
  fetching_package: 正在下载检测文本编码的包。浏览器会保存下来供下次使用。
  non_finite_legend: 损失为 inf 或 nan
  hints:
    matplotlib: "本页没有 matplotlib。请写 `from nnprimer import plot`，用 `plot.curve(x, y)`、`plot.points(X, t)` 或 `plot.images(rows)` 画图，最后调用 `plot.show()`。"
    pandas: "本页没有 pandas。要读取 CSV 文件，请先写 `from nnprimer import tables`，再用 `tables.read_table(\"data.csv\")`。"
    no_module: "本页没有 `{name}` 模块，只有 NumPy、nnprimer 和大部分标准库。请检查拼写，或者在自己的电脑上运行。"
    pip: "本页不能安装任何包。NumPy 和 nnprimer 已经可以直接使用，请删掉 `pip` 这一行。"
    input: "本页不能用 `input()` 读取输入。请把值直接写在代码里，例如 `x = 3`。"
    prompt: "`>>>` 和 `...` 是 Python 的提示符，不属于代码。请把它们从每行开头删掉，输出的那几行也要删掉。"
    wide: 有 Python 无法识别的字符。数字、符号和空格请用英文半角输入，不要用全角。
    indent: "缩进有误。以 `:` 结尾的行下面，各行要多缩进四个空格，并且相互对齐。"
    shapes: "形状 `{left}` 和 `{right}` 不匹配。从右往左比较，两边的大小必须相等，或者其中一个是 1。请打印各数组的 `.shape`，看看是哪个出了问题。"
    product: "矩阵相乘时，左边的列数必须等于右边的行数，这里却是 {left} 和 {right}。请打印各数组的 `.shape`：也许需要交换顺序，或者加上 `.T`。"
    bare: "最后一行只算出了值，并没有显示。要看到它，请写 `print({code})`。"
    name: "Python 不认识 `{name}` 这个名称。请检查拼写和大小写，并确认在这一行之前已经给它赋值。"
    not_imported: "`{name}` 还没有定义，也没有导入。要导入的话，请在开头加上 `{line}`。"
    syntax: "Python 读不懂这一行。请看看 `^` 附近和上一行，是否漏了 `:`、逗号、括号或引号。比较是否相等要写 `==`。"
    truth: "`if`、`and`、`or` 和 `max` 需要单个值，却得到了整个数组。要逐个处理元素，请用 `np.where(a > 0, 1, 0)` 或 `np.maximum(a, 0)`；要判断整个数组，请用 `.all()` 或 `.any()`。"
    none: "这里有个值是 `None`。函数结束时如果没有 `return`，就会返回 `None`。"
    index: "这个索引处没有元素。索引从 0 开始，所以 3 个元素的最后一个是 `[2]`。请打印 `len(…)` 或 `.shape`，看看有几个。"
    axes: "本页的 `ax` 不是 matplotlib 的对象，没有 `{name}`。要在图上添加内容，请用 `plot.curve(x, y, ax=ax)`；要加上名称，请写 `ax.title = \"…\"` 或 `ax.xlabel = \"…\"`。"
    no_data: 数据集下载失败。请检查网络连接，刷新页面后重新运行。
    memory: 内存不足。请换小一些的数组试试。
    no_file: "本页没有 `{name}` 这个文件。请用下方的“添加文件”选择，或把文件拖放到页面上，再照列表中的名称写进代码。"
    no_package: "无法下载检测文本编码的包。请检查网络连接后重新运行，或直接指定编码，例如 `encoding=\"gbk\"`。"
    loss: "损失是 `inf` 或 `nan`，说明计算已经出错。请试着把学习率缩小到十分之一，并确认输入大致在 0 到 1 之间、不含 `nan`，而且没有把 0 传给 `np.log`。"
    loss_scale: "损失变成 `inf` 或 `nan`，常常是因为输入太大，而 `{name}` 中的数值大到 {size}。请在训练前把它缩放到大约 0 到 1，例如 `{name} / {size}`。如果还不够，再调低学习率。"
    loss_gaps: "`{name}` 中有 `nan` 或 `inf`，只要有一个这样的输入，损失和所有权重都会跟着出错。请在训练前填补这些值或去掉所在的行，并检查是否除以了 0。"
  work:
    about: 你的修改、已完成的练习和文件只保存在这个浏览器中，可能会被浏览器清除。下载下来，既能留作备份，也能换一台设备继续。
    save: 下载学习记录
    open: 打开学习记录
    opened: 已导入 {count} 个示例和练习的记录。
    not_work: 这不是本书的学习记录文件，或者文件已损坏。未做任何更改。
    newer: 这个文件来自较新版本的网站。请刷新页面后重试。
    too_large: 这个文件超过了 {megabytes} MB，不像是学习记录文件。未做任何更改。
    versions: 你之前的版本（{count}）
    restore: 使用这一版
    delete: 删除
    delete_for_good: 要永久删除这段代码吗？
    homeless: 你修改过、但已不在本章的代码
    older_basis: 这是你在旧版页面上做的修改，可能与现在的正文对不上。点击“重置”会显示书中的代码，你的版本也会保留。
    unsaved: 这个浏览器无法保存你的修改。离开之前，请使用页面底部的“下载学习记录”。
    opened_files: 文件有 {count} 个。
    replaced_edits: "{names} 已换成记录文件中的代码，原来的保留在该处的“你之前的版本”里。"
    kept_answers: 你已完成 {names}，所以保留当前的答案；记录文件中的答案放在该处的“你之前的版本”里。
    without_files: 无法读取你的文件，所以下载的内容只有代码。
  files:
    title: 你的文件
    about: 任何一页的代码都能按文件名打开这些文件。可以添加或拖放文件，总共不超过 {megabytes} MB。文件只留在这个浏览器里。
    add: 添加文件
    confirm_delete: 要永久删除 {name} 吗？
    saved: 已保存 {name}。
    copied: "{name} 有两个不同的版本，较旧的已另存为 {copyName}。"
    protected: 前面的示例也会写入 {name}。你的文件保持原样，之后的代码读到的是你的文件。
    discarded: 运行未完成，所以没有保存对 {name} 的更改。
    too_large: 无法保存 {name}：文件总共不能超过 {megabytes} MB。请换用较小的文件，或删除一些文件。
    full: 无法保存 {name}：浏览器的存储空间已满。请删除一些文件，或腾出设备的空间。
    refused: 无法更改 {name}：浏览器拒绝存储文件。请允许网站数据，或退出无痕模式。
    unavailable: 浏览器拒绝访问已存储的文件。请允许网站数据，或退出无痕模式。
    invalid_name: "“{name}”不能用作文件名。"
    unreadable: 无法读取 {name}。请选择文件，而不是文件夹。
