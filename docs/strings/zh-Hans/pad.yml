script:
  pad:
    canvas: 手写板，可以用手指、触控笔或鼠标书写。
    placeholder: 在这里写
    answer: 识别结果
    clear: 清除
    inputs: 28 × 28 个输入
    outputs: 输出
    loading: 正在加载网络…
    code_error: 网络的代码出错了。请检查你的修改，然后重新运行。{error}
    model_error: 无法使用这个模型。{error}
    diverged: 计算中出现了无穷大或 nan，无法给出结果。请调低学习率，重新训练试试。
    waiting: 正在等待你的代码运行结束…
    slow: 正在等待网络给出结果…
    retry: 重试
  pad_networks:
    network: 网络
    tests: 也可以试试测试图像（再按一次换一张）：
    test: 这张测试图像的正确答案是 {digit}。
    book: 本书的网络
    run: 你的运行结果：{title}
    using_book: 现在用的是本书的网络，由本章代码预先训练而成。
    untrained: 运行上面的训练示例后，会换成你自己的网络。
    using_run: 现在用的是你在“{title}”一节训练的网络（运行于 {time}）。
    using_file: 现在用的是文件 {name} 中的模型，以及本书的 prepare。
    book_prepare: 那次运行还没有定义到 prepare，所以 prepare 用的是本书的。
    missing: 那次运行没有定义 {names}，手写板无法给出结果。请改回原来的名称，然后重新运行。
    edited: 之后“{title}”一节的代码有改动，这里并未采用。
    unfinished: 你最近一次在“{title}”一节的运行失败或被停止，所以并未采用。
    other_run: 你最近一次在“{title}”一节的运行训练得较少，所以没有切换；可以从列表中选择。
    unavailable: 你之前选的网络已不在这个浏览器中。
    unsaved: 浏览器无法保存它，刷新后就会丢失。
  drawings:
    name: 类别名称
    add: 添加类别
    too_few: 请添加至少两个类别。
    instruction: 写好后按下它的类别，就会保存。
    stored: 已保存为 {name}。
    deleted: 已删除。
    review: 查看与删除（{count}）
    review_help: 按一下笔迹即可删除。
    delete_drawing: 删除 {name} 的第 {number} 个笔迹
    delete_class: 删除类别
    confirm: 要删除类别 {name} 和它的 {count} 个笔迹吗？
    duplicate: 已经有同名的类别。
    limit: 上限是 {classes} 个类别、{drawings} 个笔迹和 {megabytes} MB。请先删除一些。
    damaged: '{file} 已损坏，或不是笔迹文件。文件没有改动。如有需要请先下载，删除后即可重新开始。'
    newer: '{file} 来自较新版本的网站。请刷新页面后重试。'
