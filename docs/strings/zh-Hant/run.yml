script:
  run: 執行
  stop: 停止
  edit: 編輯
  reset: 重設
  output: 你的輸出
  loading_editor: 正在載入編輯器…
  downloading: 正在下載 Python，約 {megabytes} MB。瀏覽器會保留下來，供下次使用。
  starting: 正在啟動 Python…
  running: 執行中…
  done: 完成。
  raised: 程式碼發生錯誤。
  stopped: 已停止。你的修改都還在。
  capped: "[輸出太多，其餘省略。]"
  built_on_edits: 這次執行沿用了你對上方範例的修改。
  solved: 已完成
  editor: Python 程式碼。按 Ctrl+Enter 執行，按 Tab 縮排；要離開編輯器，請先按 Esc 再按 Tab。
  failed: 下載失敗。請檢查網路連線後再試一次。
  earlier_failed: 本頁的第 {number} 個範例必須先執行，但它發生了這個錯誤。請修正或重設那個範例。
  show: 前往該範例
  stale_output: 程式碼修改前的輸出
  book_output: 未修改上方範例時的輸出
  catching_up: 正在先執行本頁的第 {number} 個範例…
  fetching_data: 正在下載資料集。瀏覽器會保留下來，供下次使用。
  was_reset: 已換回書中的程式碼。
  undo: 復原
  capped_pictures: "[圖太多，其餘省略。]"
  no_picture: 無法畫出這張圖。請檢查網路連線後重新整理頁面。
  cannot_start: Python 無法啟動，可能是記憶體不足。請關閉其他分頁後再試一次。
  crashed: Python 意外停止，可能是記憶體不足。請再試一次。
  outdated: 開啟本頁之後，網站已經更新。請重新整理頁面再繼續。
  too_old: 這個瀏覽器太舊，無法執行 Python。需要 Safari 16.4、Chrome 112、Firefox 114 或更新的版本。
  waiting: 正在等上方的程式執行完畢…
  stopped_earlier: 已停止，當時正在執行本頁的第 {number} 個範例。你的修改都還在。
  earlier_unfinished: 本頁的第 {number} 個範例必須先執行，但它上次沒有執行完。如果裡面有無窮迴圈，請修正或重設。
  run_anyway: 仍要執行
  clear_solved: 標示為未完成
  fetching_package: 正在下載偵測文字編碼的套件。瀏覽器會存起來供下次使用。
  non_finite_legend: 損失為 inf 或 nan
  hints:
    matplotlib: "本頁沒有 matplotlib。請寫 `from nnprimer import plot`，用 `plot.curve(x, y)`、`plot.points(X, t)` 或 `plot.images(rows)` 畫圖，最後呼叫 `plot.show()`。"
    pandas: "本頁沒有 pandas。要讀取 CSV 檔，請先寫 `from nnprimer import tables`，再用 `tables.read_table(\"data.csv\")`。"
    no_module: "本頁沒有 `{name}` 這個模組，只有 NumPy、nnprimer 和大部分的標準函式庫。請檢查拼字，或改在自己的電腦上執行。"
    pip: "本頁無法安裝套件。NumPy 和 nnprimer 已經可以使用，請刪掉 `pip` 那一行。"
    input: "本頁無法用 `input()` 讀取輸入。請把值直接寫在程式碼裡，例如 `x = 3`。"
    prompt: "`>>>` 和 `...` 是 Python 的提示字元，不是程式碼的一部分。請把它們從每行開頭刪掉，輸出的那幾行也要刪掉。"
    wide: 有 Python 看不懂的字元。數字、符號和空格請用半形輸入，不要用全形。
    indent: "縮排不對。以 `:` 結尾的那一行底下，各行要多縮排四個空格，並且彼此對齊。"
    shapes: "形狀 `{left}` 和 `{right}` 對不上。從右邊比起，兩邊的大小必須相等，或其中一邊是 1。請印出各陣列的 `.shape`，看看是哪一個不對。"
    product: "矩陣相乘時，左邊最後一軸的長度必須等於右邊第一軸的長度，這裡卻是 {left} 和 {right}。請印出各陣列的 `.shape`：也許要對調順序，或加上 `.T`。"
    bare: "最後一行只算出了值，並沒有顯示。想看到它，請寫 `print({code})`。"
    name: "Python 不認得 `{name}` 這個名稱。請檢查拼字和大小寫，並確認在這一行之前已經給它值。"
    not_imported: "`{name}` 還沒有定義，也沒有匯入。要匯入的話，請在開頭加上 `{line}`。"
    syntax: "Python 讀不懂這一行。請看看 `^` 附近和上一行，是否漏了 `:`、逗號、括號或引號。比較是否相等要寫 `==`。"
    truth: "`if`、`and`、`or` 和 `max` 需要單一的值，卻拿到了整個陣列。要逐一處理元素，請用 `np.where(a > 0, 1, 0)` 或 `np.maximum(a, 0)`；要判斷整個陣列，請用 `.all()` 或 `.any()`。"
    none: "這裡有個值是 `None`。函式結束時如果沒有 `return`，就會傳回 `None`。"
    index: "這個索引的位置沒有元素。索引從 0 算起，所以 3 個元素的最後一個是 `[2]`。請印出 `len(…)` 或 `.shape`，看看有幾個。"
    axes: "本頁的 `ax` 不是 matplotlib 的物件，沒有 `{name}`。要在圖上加東西，請用 `plot.curve(x, y, ax=ax)`；要加上名稱，請寫 `ax.title = \"…\"` 或 `ax.xlabel = \"…\"`。"
    no_data: 無法下載資料集。請檢查網路連線，重新整理頁面後再執行一次。
    memory: 記憶體不足。請試試小一點的陣列。
    no_file: "本頁沒有 `{name}` 這個檔案。請用下方的「加入檔案」選取，或把檔案拖放到頁面上，再照清單上的名稱寫進程式碼。"
    no_package: "無法下載偵測文字編碼的套件。請檢查網路連線後再執行一次，或直接指定編碼，例如 `encoding=\"big5\"`。"
    loss: "損失是 `inf` 或 `nan`，表示計算已經出錯。請試著把學習率縮小為十分之一，並確認輸入大約在 0 到 1 之間、不含 `nan`，而且沒有把 0 傳給 `np.log`。"
    loss_scale: "損失變成 `inf` 或 `nan`，常常是因為輸入太大，而 `{name}` 裡的數值大到 {size}。請在訓練前把它縮放到大約 0 到 1，例如 `{name} / {size}`。如果還不夠，再調低學習率。"
    loss_gaps: "`{name}` 裡有 `nan` 或 `inf`，只要有一個這樣的輸入，損失和所有權重都會跟著壞掉。請在訓練前補上這些值或移除那幾筆資料，並檢查是否除以 0。"
  work:
    about: 你的修改、完成的練習和檔案只存在這個瀏覽器裡，而瀏覽器可能會清除它們。下載下來就能留一份備份，也能換一台裝置繼續。
    save: 下載學習紀錄
    open: 開啟學習紀錄
    opened: 已載入 {count} 個範例與練習的紀錄。
    not_work: 這不是本書的學習紀錄檔，或是檔案已損毀。沒有做任何變更。
    newer: 這個檔案來自較新版本的網站。請重新整理頁面後再試一次。
    too_large: 這個檔案超過 {megabytes} MB，不像是學習紀錄檔。沒有做任何變更。
    versions: 你先前的版本（{count}）
    restore: 改用這一版
    delete: 刪除
    delete_for_good: 要永久刪除這段程式碼嗎？
    homeless: 你修改過、但已不在本章的程式碼
    older_basis: 這是你在舊版頁面上做的修改，可能和現在的內文對不上。按「重設」會顯示書中的程式碼，你的版本也會保留。
    unsaved: 這個瀏覽器無法儲存你的修改。離開前，請使用頁尾的「下載學習紀錄」。
    opened_files: 檔案有 {count} 個。
    replaced_edits: "{names} 已換成紀錄檔裡的程式碼，原本的留在該處的「你先前的版本」裡。"
    kept_answers: 你已完成 {names}，所以保留目前的答案；紀錄檔裡的答案放在該處的「你先前的版本」裡。
    without_files: 無法讀取你的檔案，所以下載的內容只有程式碼。
  files:
    title: 你的檔案
    about: 任何一頁的程式碼都能用檔名開啟這些檔案。可以加入或拖放檔案，合計上限 {megabytes} MB。檔案只會留在這個瀏覽器裡。
    add: 加入檔案
    confirm_delete: 要永久刪除 {name} 嗎？
    saved: 已儲存 {name}。
    copied: "{name} 有兩個不同的版本，較舊的已另存為 {copyName}。"
    protected: 上方的範例也會寫入 {name}。你的檔案維持原樣，之後的程式碼讀到的是你的檔案。
    discarded: 執行未完成，所以沒有儲存對 {name} 的變更。
    too_large: 無法儲存 {name}：檔案合計上限為 {megabytes} MB。請改用較小的檔案，或刪除一些檔案。
    full: 無法儲存 {name}：瀏覽器的儲存空間已滿。請刪除一些檔案，或釋出裝置的空間。
    refused: 無法變更 {name}：瀏覽器拒絕儲存檔案。請允許網站資料，或離開私密瀏覽模式。
    unavailable: 瀏覽器拒絕存取已儲存的檔案。請允許網站資料，或離開私密瀏覽模式。
    invalid_name: 「{name}」不能當作檔名。
    unreadable: 無法讀取 {name}。請選擇檔案，而不是資料夾。
