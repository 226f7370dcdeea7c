site:
  name: 感知機入門
  description: 搭配圖解和能執行的程式碼，一步一步看感知機如何變成神經網路。
  permalink: 本節的連結
  menu: 目錄
  language: 語言
  dark: 深色模式
  search: 搜尋
  edit: 編輯本頁
  notebook: 下載為 Jupyter 筆記本
  licence: 本書自己的文字、圖片與程式碼採用 MIT 授權條款；資料集與第三方軟體則各有各的授權。
  not_found: 找不到網頁
  not_found_help: 這個網址沒有對應的網頁。
  home: 回到首頁
nav:
  part_one: 第一部：手動設定權重
  part_two: 第二部：從資料中學習
  at_hand: 工具與參考資料
api:
  "Attributes:": 屬性：
  "Examples:": 範例：
  "Parameters:": 參數：
  "Returns:": 回傳值：
  "default:": 預設值：
notices:
  title: 致謝與授權
  about: 本書自己的文字、圖片與程式碼，都可以依 MIT 授權條款複製、修改和分享。本站也收錄了他人的作品，以下逐一列出，並附上授權聲明的英文原文。
  data: 資料
  data_about: 函式庫內附下列資料集。圖中若有取自資料集的樣本，該圖沿用那個資料集的授權。
  pages: 每一頁都會用到的
  pages_about: 樣式、圖示，以及數學式的字型。字型只保留本書用到的符號，並放大了撇號。
  python: 瀏覽器裡的 Python
  python_about: 執行或編輯程式碼，以及儲存本書時，才會下載這些軟體。網頁用不到的檔案已經省略。原始碼可以從各項的連結取得。
search:
  asking: 什麼是 是什麼意思 是什麼 什麼叫 為什麼 有什麼用 什麼 何謂 如何 怎麼 怎樣 的意思 的定義 的作用 的 嗎 呢
script:
  copy: 複製
  copied: 已複製
  enlarge: 放大
  close: 關閉
  zoom: 放大細看
  download_png: 下載 PNG
  found: "找到 {count} 筆結果"
  none_found: 找不到結果。請減少關鍵字，或換個說法。
  search_failed: 無法載入搜尋索引。請檢查網路連線後重新輸入。
  offline:
    save: 儲存以供離線使用
    remove: 移除離線副本
    saving: 儲存中…
    saved: 已儲存
    partly: 目前只存了一部分。再儲存一次，就會接著完成。
    failed: 儲存沒有完成。請檢查網路連線後再試一次。
    no_room: 裝置的空間不足，儲存沒有完成。請清出空間後再試一次。
    not_saved: 離線副本裡沒有這項內容。請連上網路後再試一次。
    impossible: 目前無法儲存副本。請用 https 網址，並在非無痕視窗中開啟。
