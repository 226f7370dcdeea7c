block:
  output: 输出
  needs: 本示例需要 {library}。
  download: 下载
  source: 代码
  hint: 提示
  solution: 解答
  taught: 查看讲解
  figure: "图 {number}"
  derivation: "推导：{title}"
  pencil: "纸笔练习：{title}"
  answer: "答案"
  tolerance: "你得到的小数可能与这里不同，最多相差 {tolerance}。"
  moved: "这部分内容已移至“{link}”。"
  online: "到网站上试一试"
  unsolved: "不含解答的笔记本"
