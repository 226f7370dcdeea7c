block:
  output: 輸出
  needs: 這個範例需要 {library}。
  download: 下載
  source: 程式碼
  hint: 提示
  solution: 解答
  taught: 詳細說明
  figure: "圖 {number}"
  derivation: "推導：{title}"
  pencil: "紙筆練習：{title}"
  answer: "答案"
  tolerance: "你得到的小數可能與這裡不同，最多相差 {tolerance}。"
  moved: "這部分內容已移到〈{link}〉。"
  online: "到網站上試試"
  unsolved: "不含解答的筆記本"
