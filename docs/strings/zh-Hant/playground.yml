playground:
  retry: 再試一次
  train: 訓練
  pause: 暫停
  step: 跑一回合
  restart: 重設
  input_space: 輸入空間
  hidden_space: 隱藏空間
  direction: 主要方向 {number}
  test_key: 外框較粗的是測試樣本。
  curves: 各個回合的訓練損失與測試損失。
  units_picture: 網路圖。每個方格呈現一個單元在整個輸入空間中的輸出。
  network_title: 網路
  weights_title: 權重與偏差項
  arithmetic_title: 單一點的計算過程
  point_title: 輸入座標來新增或查看點
  table_title: 貼上自己的表格
  share_title: 分享與匯出
  layer: 第 {number} 層
  tool: 點選圖面時的動作
  probe: 點選：查看
  place: 點選：新增 {label}
  erase: 點選：刪除
  probe_help: 在輸入空間中任意點一下，就能追蹤那個點通過網路的過程。
  answer: 答案：{answer}
  point_help: 效果等同於在輸入空間的該處點一下。
  apply: 套用
  clear: 移除所有的點
  table_help: 請貼上試算表的儲存格、CSV 文字，或 Python、R 印出的表格。內容不會離開你的瀏覽器。
  column: 第 {number} 欄
  answer_column: 答案
  use: 使用這個表格
  share: 複製連結
  export: 匯出
  python: 下載程式碼
  json: 下載 JSON
  more_settings: 更多設定
  between: 、
  preview: 讀取到的表格
  row: 第 {number} 列
  row_column: 列
  outcome_column: 略過的原因
  use_row: 使用第 {number} 列
  header: 表頭
  no_header: 無
  kind: 答案的類型
  decimal: 小數點
  more: 顯示更多列
  row_counts: 將使用 {used} 列，略過 {left_out} 列。
  class_list: 類別：{labels}。
  merge_case: 只差大小寫的標籤
  merge_choices:
    merge: 同一個類別
    separate: 不同類別
  merged_labels: 已合併：{groups}。
  readouts:
    epoch: 回合
    train-accuracy: 訓練準確率
    test-accuracy: 測試準確率
    train-loss: 訓練損失
    test-loss: 測試損失
    train-r2: 訓練 R²
    test-r2: 測試 R²
  settings:
    data: 資料集
    classes: 類別數
    noise: 雜訊
    test: 測試集比例
    depth: 隱藏層數
    hidden: 每層單元數
    features: 輸入
    activation: 激活函數
    loss: 損失函數
    optimizer: 最佳化器
    rate: 學習率
    batch: 批次大小
    l2: L2
    seed: 亂數種子
  choices:
    gate: XOR 閘
    xor: XOR 點群
    circles: 同心圓
    blobs: 點群
    moons: 雙月
    spirals: 螺旋
    waves: 波浪（迴歸）
    own: 自訂
    step: 步階函數
    relu: ReLU
    tanh: tanh
    sigmoid: Sigmoid
    identity: 恆等函數
    cross_entropy: 交叉熵
    hinge: 鉸鏈損失
    adam: Adam
    sgd: SGD
    squared: 平方損失
  kinds:
    classes: 類別
    quantity: 數值（迴歸）
  marks:
    choose: 請選擇
    point: 句點（1,234.5）
    comma: 逗號（1.234,5）
  instead:
    no-hidden: 沒有隱藏層，輸出直接讀取輸入。
    no-network: 請在輸入空間中點選，新增兩種類別的點，或在下方貼上表格。
    no-loss: 開始訓練後就會出現曲線。
  notices:
    softened: 步階函數的導數是 0，無法學習，所以各單元已改用 Sigmoid 函數，權重不變。按瀏覽器的「上一頁」就能換回步階函數。
    diverged: 訓練發散了：學習率 {rate} 讓每一步都衝過頭。權重已退回發散之前的狀態，請調低學習率再訓練。
    too_few_classes: 請先新增至少兩種類別的點。
    no_classes: 只有在答案是類別時，才能新增或刪除點。
    no_features: 網路至少需要一個輸入。
    weight: 權重必須是 ±{most} 以內的數。
    point: 一個點需要兩個 ±{most} 以內的數。
    link_copied: 已複製連結，其中包含設定、權重，以及你自訂的資料。
    link_damaged: 連結不完整或已損毀。
    link_too_long: 連結太長了。
    link_version: 這個連結來自較新版的實驗場，請重新整理網頁來更新。
    table_used: 已使用 {count} 列資料。
    table_used_in_part: 已使用 {count} 列資料。略過第 {rows} 列。
    no_table: 找不到表格。請貼上含有數值的欄。
    too_few_columns: 表格需要兩欄數值，再加上一欄答案。
    too_many_rows: 列數太多，上限是 {most} 列。
    too_many_columns: 欄數太多，上限是 {most} 欄。
    too_many_classes: 答案有 {count} 種不同的值，但類別最多只能有 {most} 種。
    text_too_long: 文字太長，上限是 {most} 個字元。
    unclosed_quotation_mark: 第 {row} 列：引號只有開頭，沒有結尾。
    hopeless: 權重太大，無法從這裡繼續訓練。請按「重設」。
    started_afresh: 原來的網路不適用於這些點，所以換了一個新的。按瀏覽器的「上一頁」就能找回來。
    settings_changed: 已配合這份資料調整設定：{settings}。
    range: 「{setting}」必須是 {low} 到 {high} 之間的數。
    whole_range: 「{setting}」必須是 {low} 到 {high} 之間的整數。
    no_such_choice: 「{setting}」不能設為「{value}」。
    no_such_setting: 沒有名為「{name}」的設定。
    network_size: 網路最多可有 {layers} 個隱藏層，每層 1 到 {units} 個單元。
    weight_count: 這個網路一共需要 {count} 個權重與偏差項。
    too_small: 這些數值太小，無法用來訓練。請改用較小的單位。
    opening_instead: 無法開啟連結，改為顯示初始畫面。
    same_column: 請選擇不同的三欄。
    no_rows: 在所選的欄中，沒有任何一列同時有兩個數值和答案。
    ambiguous_number: 第 {row} 列：「{cell}」可能是 {low}，也可能是 {high}。請選擇「小數點」。
    title: 標題
    repeated_header: 重複的表頭
    note: 沒有數值
    summary: 合計或統計值
    elided: 印出時省略了這裡的資料
    other_table: 另一個表格
    too_many_cells: 儲存格太多
    subheader: 單位，或表頭的一部分
    too_few_cells: 儲存格太少
    different_unit: 「{cell}」的單位與其他不同
    no_header_row: 原本當作表頭的第 {row} 列現在是空的，請重新貼上表格。
    unticked: 手動略過
    gap: 缺少數值
    not_a_number: 「{cell}」不是數值
    too_large: '{cell} 太大'
