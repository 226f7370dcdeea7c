feedback:
  right: 答對了。
  missing: 你的程式碼還沒有指定 {name} 的值。
  crashed: 檢查答案時發生錯誤。{error}
  raised: 檢查答案時，你的程式碼第 {line} 行發生錯誤。{error}
  exited: 檢查還沒完成，你的程式碼第 {line} 行就結束了程式。要離開函式，請用 return。
  kind: 在這一題中，{name} 必須是一個 {kind}。
