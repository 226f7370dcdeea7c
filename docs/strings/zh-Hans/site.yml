site:
  name: 感知机入门
  description: 感知机是怎样一步步变成神经网络的？有图可看，有代码可运行。
  permalink: 本节链接
  menu: 目录
  language: 语言
  dark: 深色模式
  search: 搜索
  edit: 编辑本页
  notebook: 下载 Jupyter 笔记本
  licence: 本书原创的文字、图片和代码采用 MIT 许可证；数据集和第三方软件另有各自的许可证。
  not_found: 找不到页面
  not_found_help: 这个地址没有对应的页面。
  home: 返回首页
nav:
  part_one: 第一部分：手工搭建
  part_two: 第二部分：从数据中学习
  at_hand: 工具与参考
api:
  "Attributes:": 属性：
  "Examples:": 示例：
  "Parameters:": 参数：
  "Returns:": 返回值：
  "default:": 默认值：
notices:
  title: 致谢与许可
  about: 本书原创的文字、图片和代码，都可以按照 MIT 许可证复制、修改和分享。本站还包含他人的作品，下面逐一列出，并附上许可声明的英文原文。
  data: 数据
  data_about: 库里自带下列数据集。图中如果有取自数据集的样本，这张图就沿用该数据集的许可证。
  pages: 各页通用的资源
  pages_about: 样式、图标和公式字体。字体只保留了本书用到的符号，并放大了撇号。
  python: 浏览器里的 Python
  python_about: 运行或编辑代码，以及保存本书时，才会下载这些软件。网页用不到的文件已经去掉。源代码可以通过各项的链接获取。
search:
  asking: 什么是 是什么意思 是什么 什么叫 为什么 有什么用 什么 何谓 如何 怎么 怎样 的意思 的定义 的作用 的 吗 呢
script:
  copy: 复制
  copied: 已复制
  enlarge: 放大
  close: 关闭
  zoom: 放大细看
  download_png: 下载 PNG
  found: "找到 {count} 条结果"
  none_found: 没有找到结果。请减少关键词，或换个词试试。
  search_failed: 搜索索引加载失败。请检查网络连接后重新输入。
  offline:
    save: 保存以供离线使用
    remove: 删除离线副本
    saving: 正在保存…
    saved: 已保存
    partly: 目前只保存了一部分。再保存一次，就会接着完成。
    failed: 保存没有完成。请检查网络连接后重试。
    no_room: 设备空间不足，保存没有完成。请腾出空间后重试。
    not_saved: 离线副本中没有这项内容。请联网后重试。
    impossible: 当前无法保存副本。请使用 https 地址，并在非无痕窗口中打开。
