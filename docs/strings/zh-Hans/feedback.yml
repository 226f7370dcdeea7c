feedback:
  right: 答对了。
  missing: 你的代码还没有给 {name} 赋值。
  crashed: "检查答案时出错了。{error}"
  raised: "检查答案时，你的代码第 {line} 行出错了。{error}"
  exited: 检查还没完成，你的代码第 {line} 行就结束了程序。要退出函数，请用 return。
  kind: 在这道题中，{name} 必须是一个 {kind}。
