about = 簡介
account = 帳號
admin = 管理
archived = 已封存
as-it-is = { $text }
clear = 清除
delete = 刪除
details = 詳細資料
draft = 草稿
find-name = 尋找姓名
name = 姓名
none = 無
not-given = 未填寫
older = 更早
place = 名次
players = 棋手
remove = 移除
rounds = 輪次
round-n = 第{ $n }輪
save = 儲存
search = 搜尋
settings = 設定
standings = 成績表
table-n = 第{ $n }桌
date = { $year }年{ $month ->
        [1] 1月
        [2] 2月
        [3] 3月
        [4] 4月
        [5] 5月
        [6] 6月
        [7] 7月
        [8] 8月
        [9] 9月
        [10] 10月
        [11] 11月
       *[12] 12月
    }{ $day }日
days = { $start }至{ $end }日
dates = { $first }至{ $last }
moment = { $date } { $time }（{ $zone }）
home-title = 圍棋比賽
home-own = 我的
home-others = 公開的比賽
home-empty = 尚無內容。
home-nothing-found = 沒有找到與「{ $words }」相關的內容。
search-hint = 賽事、棋會或棋手
new-event = 新增賽事
import-file = 匯入檔案
kind-event = 賽事
badge-visibility = { $visibility ->
        [unlisted] 僅憑連結
       *[private] 不公開
    }
to-front-page = 返回首頁
refusal-title = { $status ->
        [401] 請登入
        [403] 沒有權限
        [404] 頁面不存在
        [413] 內容過大
        [500] 發生錯誤
        [503] 暫時無法使用
       *[other] 無法執行此操作
    }
refusal-sign-in-hint = 將開啟新分頁。登入後請重新整理本頁，再次送出表單。
sign-in = 登入
sign-out = 登出
create-account = 註冊帳號
set-up-title = 建立首位管理員
change-password = 變更密碼
field-username = 帳號名稱
field-password = 密碼
field-old_password = 目前密碼
field-new_password = 新密碼
hint-new-password = 至少8個字元。
hint-reset-password = 留空則不變更密碼。設定新密碼後，該帳號將在所有裝置上登出，其 API 權杖也將作廢。
tokens = API 權杖
tokens-hint = 程式可憑權杖在您的比賽中執行您有權執行的所有操作。
token-shown-once = 請立即複製此權杖，之後不再顯示。
field-token_label = 權杖用途
create-token = 建立權杖
revoke = 撤銷
accounts = 帳號
add-account = 新增帳號
invite = 邀請他人
invitation-shown-once = 請傳送此連結。七天內有效，可註冊一個帳號。
field-administrator = 管理員
hint-administrator = 可管理帳號，並在所有比賽中擁有裁判長權限。
field-disabled = 停用
hint-disabled = 不能登入，也不能使用 API。
field-sign_up = 誰可以註冊帳號
sign-up-open = 開放：任何人
sign-up-invited = 邀請：持邀請連結者
sign-up-closed = 關閉：僅由管理員新增帳號
staff = 工作人員
staff-and-archive = 工作人員、封存、刪除
add-staff = 新增工作人員
hint-staff-name = 對方須先有帳號，可由管理員邀請註冊。
field-role = 職務
role-referee = 裁判：輸入結果
role-director = 裁判長：全部權限
archive = 封存
unarchive = 取消封存
archive-hint = 封存後仍可查看和搜尋，但不能修改。
field-sure = 確認刪除，包括所有棋手和對局
done-saved = 已儲存。
done-system-changed = 已儲存。積分和輔分已依新賽制計算，瑞士制依段級位讓子。請檢查下方的讓子設定。
done-deleted = 已刪除。
done-password = 密碼已變更，其他裝置已登出。
done-revoked = 權杖已撤銷。
done-player-added = 已新增棋手。
done-player-removed = 已移除棋手。
done-players-added = 已新增{ $count }名棋手。
done-players-known = 已報名的棋手不會重複新增。
done-withdrawn = 已退出後續輪次。
done-published = 本輪已發布。
done-taken-back = 本輪已撤回。
done-result = 結果已儲存。
done-record-attached = 棋譜已上傳。
done-ruled = 裁定已儲存。
done-record-removed = 棋譜已刪除。
done-claimed = 您現在可以用這名棋手的身分操作。
done-reported = 已回報。經對手或負責人確認後生效。
done-disputed = 對手回報的結果不同，已交由負責人裁定。
done-already-entered = 此局已輸入過，只計一次。
done-game-removed = 對局已刪除。
done-games-added = 已新增{ $count }局。
done-imported = 賽事已匯入。
done-rules-guessed = 檔案未註明規則，已依貼目選定。請在設定中核對。
done-teams = 檔案中的對局並非都是隊際比賽，因此依個人編排和排名。隊伍只保留名稱。
done-criterion = 檔案中有一項 Teai 不支援的排名依據，已略去。請在設定中核對輔分。
done-rounds-added = 檔案中有超出所設輪數的對局，輪數已隨之增加。
done-tables-moved = 部分對局沒有桌號或桌號重複，已分配空的桌號。
done-bye-with-game = 有棋手在同一輪既輪空又有對局，已保留對局。
language = 語言
language-name = 繁體中文
rank-kyu = { $n }級
rank-dan = { $n }段
rank-professional = 職業{ $n }段
day-and-time = { $date } { $time }
done-repeated = 此表單已經送出過，沒有重複執行。
lost-touch = 與伺服器的連線已中斷，本頁可能不是最新的。正在重試。
