error-throttled = 嘗試次數過多。請等一分鐘再試。
error-disk = 伺服器無法寫入磁碟（可能已滿），未儲存任何內容。
error-unanswered = 資料庫中途停止回應，此操作可能沒有儲存。請稍後先確認，再重新送出。
error-too-slow = 請求傳輸時間過長。請重試。
reset-title = 為{ $name }設定新密碼
offer-reset = 產生重設密碼的連結
reset-link = 請把此連結交給對方。一天內有效，僅限一次：
