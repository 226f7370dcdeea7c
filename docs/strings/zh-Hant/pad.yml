script:
  pad:
    canvas: 手寫板，可以用手指、觸控筆或滑鼠書寫。
    placeholder: 在這裡寫
    answer: 答案
    clear: 清除
    inputs: 28 × 28 個輸入
    outputs: 輸出
    loading: 正在載入網路…
    code_error: 網路的程式碼發生錯誤。請檢查你修改過的地方，再執行一次。{error}
    model_error: 無法使用這個模型。{error}
    diverged: 計算中出現非有限的數值，無法作答。請調低學習率，重新訓練看看。
    waiting: 正在等你的程式執行完畢…
    slow: 正在等網路算出答案…
    retry: 再試一次
  pad_networks:
    network: 網路
    tests: 也可以試試測試影像（再按一次換一張）：
    test: 這張測試影像的正確答案是 {digit}。
    book: 本書的網路
    run: 你的執行結果：{title}
    using_book: 目前使用本書的網路，它是用本章的程式碼事先訓練好的。
    untrained: 執行上方的訓練範例後，就會換成你的網路。
    using_run: 目前使用你在「{title}」一節訓練的網路（執行於 {time}）。
    using_file: 目前使用檔案 {name} 裡的模型，以及本書的 prepare。
    book_prepare: 那次執行還沒有定義到 prepare，所以 prepare 用的是本書的。
    missing: 那次執行沒有定義 {names}，手寫板無法作答。請改回原來的名稱，再執行一次。
    edited: 之後「{title}」一節的程式碼有變動，這裡並未採用。
    unfinished: 你上一次在「{title}」一節的執行失敗或被停止，所以並未採用。
    other_run: 你上一次在「{title}」一節的執行訓練得比較少，所以沒有切換；可以從清單選擇。
    unavailable: 你先前選的網路已不在這個瀏覽器裡。
    unsaved: 瀏覽器無法儲存它，重新整理後就會消失。
  drawings:
    name: 類別名稱
    add: 新增類別
    too_few: 請新增至少兩個類別。
    instruction: 寫好後按下它的類別，就會儲存。
    stored: 已儲存為 {name}。
    deleted: 已刪除。
    review: 檢視與刪除（{count}）
    review_help: 按一下筆跡即可刪除。
    delete_drawing: 刪除 {name} 的第 {number} 個筆跡
    delete_class: 刪除類別
    confirm: 要刪除類別 {name} 和它的 {count} 個筆跡嗎？
    duplicate: 已經有同名的類別。
    limit: 上限是 {classes} 個類別、{drawings} 個筆跡和 {megabytes} MB。請先刪除一些。
    damaged: '{file} 已損毀，或不是筆跡檔。檔案沒有更動。需要的話請先下載，刪除後就能重新開始。'
    newer: '{file} 來自較新版本的網站。請重新整理頁面再試一次。'
