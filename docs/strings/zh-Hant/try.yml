try:
  online: 這一頁要在網站上使用：<{url}>
  unavailable: 開啟模型需要 JavaScript，網站也必須內含 Python。在自己的電腦上，可以用 `Classifier.load`、`Regressor.load` 或 `Network.load` 開啟。
  open: 開啟模型檔案
  drop: 也可以把檔案拖放到這一頁。
  stored: 這個瀏覽器裡的模型：
  loading: 正在開啟 {name}…
  retry: 再試一次
  not_stored: 模型已開啟，但重新整理後得再開啟一次。{reason}
  input: 輸入 {number}
  output: 輸出 {number}
  unnamed: 這個模型的輸入沒有名稱。每一項代表什麼，請詢問傳給你的人。
  example: 例如 {value}
  optional: （可留空）
  choose: 請選擇
  unknown: 不知道
  predict: 看答案
  answer: 答案
  probabilities: 機率
  share: 分享
  download: 下載
  delete: 刪除模型
  confirm_delete: 要從這個瀏覽器刪除 {name} 嗎？
  address: 要分享這個模型，請把檔案和這個網址一起傳出去：
  share_text: 來試試我的模型。把檔案存起來，再到這裡開啟：{url}
  share_failed: 無法分享。請下載檔案後自行傳送。
  errors:
    unreadable: 無法讀取 {name}。請先存到這台裝置，再開啟一次。
    too_large: "{name} 太大了。這一頁只能開啟 {megabytes} MB 以內的模型。"
    not_model: "{name} 不是儲存好的模型。請找找對方傳來、檔名以 .json 或 .txt 結尾的檔案。"
    damaged: "{name} 已損壞或不完整。請對方重新儲存，再傳一次。"
    newer: "{name} 是用本書較新的版本儲存的。請連上網路，重新整理這一頁後再試一次。"
    too_many_inputs: "{name} 有 {count} 個輸入。這一頁的表單最多 {limit} 個輸入，手寫板則必須剛好 784 個。"
    too_many_outputs: "{name} 有 {count} 個輸出。這一頁最多只能顯示 {limit} 個。"
    number_required: 請輸入數值。
    choice_required: 請選擇一項。
    not_a_number: 請只輸入數值，例如 12.5。
    not_a_number_in_unit: 請輸入以 {unit} 為單位的數值，例如 12.5。
    ambiguous: 這個寫法有兩種讀法。請寫成 1250 或 1.2500 這樣的形式。
    not_finite: 計算過程中數值變得太大，模型給不出答案。請檢查輸入的內容。
