volume:
  online: "在网站上，示例可以运行，图可以交互，练习也能自动判题：<{url}>"
  authorship: 本书各语言版本的文字均由语言模型撰写，未经母语人士审校。示例的输出经过测试验证，插图由代码绘制。
  exercise: "练习：{title}"
  to_solution: 提示与解答
  answers: 提示与解答
  hint: "提示：{title}"
  solution: "解答：{title}"
  answer: "答案：{title}"
  credits: 来源与许可证
  data: 数据集
  data_about: 示例和插图用到了以下数据集。展示其中样本的图片，沿用相应数据集的许可证。
  type: 字体
  type_about: 公式使用 STIX Two Math。PDF 版还用到了 STIX、DejaVu、Liberation 和 Noto CJK 字体，其中 DejaVu 采用 Bitstream Vera 许可证，其余采用 SIL Open Font License 1.1。
  notices: "[网站所含软件的许可声明]({url})见网站。"
  not_built: "{text}（本次构建未包含）"
