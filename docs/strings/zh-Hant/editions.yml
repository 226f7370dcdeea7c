volume:
  online: "在網站上，範例可以執行，圖可以操作，練習也會自動批改：<{url}>"
  authorship: 本書各語言版本的文字都由語言模型撰寫，未經母語人士審閱。範例的輸出經過測試檢查，圖則由程式繪製。
  exercise: "練習：{title}"
  to_solution: 提示與解答
  answers: 提示與解答
  hint: "提示：{title}"
  solution: "解答：{title}"
  answer: "答案：{title}"
  credits: 出處與授權
  data: 資料集
  data_about: 範例與圖用到下列資料集。畫出其中樣本的圖，沿用該資料集的授權。
  type: 字型
  type_about: 數學式使用 STIX Two Math。PDF 版另外用到 STIX、DejaVu、Liberation 與 Noto CJK 字型；DejaVu 採用 Bitstream Vera 授權，其餘採用 SIL Open Font License 1.1。
  notices: "[網站所附軟體的授權聲明]({url})請見網站。"
  not_built: "{text}（這次建置未包含）"
