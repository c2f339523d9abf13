link-for = 為{ $name }產生連結
place-link = 請將此連結傳給{ $name }。30天內有效，僅可使用一次，並取代先前的連結或已綁定此棋手的帳號。
claim = 我是{ $name }
claim-intro = 此連結供{ $name }使用。綁定後，您可用自己的手機輸入本人的對局結果。
claim-sign-in = 如有帳號，請登入
kind-club = 棋會
new-club = 新增棋會
create-club = 建立棋會
club-role = { $role ->
        [director] 負責人：全部權限
       *[referee] 助理：輸入對局
    }
ladder = 天梯
play = 下棋
members = 會員
dated = { $day }：{ $what }
short-date = { $month ->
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
undo = 復原
download-csv = 下載 CSV
field-ladder = 天梯
hint-ladder-replays = 修改後，目前賽季將依新規則重新計算。
ladder-position = 名次制：戰勝排名更高者，即取得其名次
ladder-rung = 階梯制：勝升一階，負降一階
ladder-points = 點數制：依點數差定讓子和貼目
ladder-rating = 不設天梯：只計等級分
fold-club-more = 規則、地點和可見範圍
fold-club-about = 名稱、地點和可見範圍
fold-position = 挑戰
fold-rung = 階梯
fold-points = 點數
field-class = 每局在等級分中的權重
class-a = 完整計算，同 EGF A 級
class-b = ¾，同 B 級
class-c = ½，同 C 級
class-d = ¼，同 D 級
field-range = 最多可向上挑戰幾名
field-days = 挑戰須在幾天內完成
field-rest_days = 相隔幾天再戰才計入
field-most_open = 每人可同時發起或接受的挑戰數
field-casual_games_count = 符合挑戰條件的對局即視為挑戰
field-timeout_removes = 被挑戰者逾期未下，也一併退出天梯
field-rungs = 每個段級位的階數（{ $band ->
        [0] 段位
        [1] 1級至6級
        [2] 7級至16級
       *[3] 17級至30級
    }）
field-komi_a_rank = 超出最多讓子數後，每差一級倒貼黑方的目數
field-per_stone = 點數每差多少讓一子
field-level_komi = 點數相同時的貼目
field-points_step = 每局升降的點數
field-double_below = 點數低於此值時升降加倍
field-games_a_day = 與同一對手每天計入的局數
field-white_wins_draws = 和棋算白勝
hint-no-stones = 填0則全部分先。
club-colours-alternate = 兩人之間輪流執黑
club-colours-winner-stays = 兩人上局的勝者執白
club-colours-nigiri = 猜子
club-colours-lots = 抽籤
rung = 階位
climbed = 升幅
wins-of-games = 勝局
moved-up = 上升{ $n }
moved-down = 下降{ $n }
moves-since = 箭頭表示自{ $day }（含當天）以來的升降。
past-seasons = 歷屆賽季
season-title = { $name }：最終排名（{ $day }）
my-page = 我的頁面
event-from-roster = 用會員名冊建立賽事
add-from-roster = 從棋會名冊新增棋手
roster-hint = 請勾選參賽者。將依各人在棋會的段級位和等級分報名。
field-counts_for_club = 對局計入棋會的天梯和等級分
add-members = 新增會員
add-member-or-guest = 新增一名會員或訪客
members-hint = 名次制天梯以此名單的順序為初始名次。
field-guest = 訪客：可對局並計等級分，但不列入天梯
status-left = 已退會
status-away = 請假中
status-guest = 訪客
status-off-ladder = 不在天梯
status-claimed = 已有帳號
suggested-rank = 建議段級位
recent-games = 近期對局
opponents = 對手
won-lost = 戰績
next-terms = 下一局
rival-terms = { $colour ->
        [black] 執黑。
        [white] 執白。
       *[other] {""}
    }{ $terms }
absence-or-leaving = 請假或退會
absence-hint = 請假期間保留名次，挑戰期限暫停。退會者所有未完成的挑戰都算輸，重新入會時從末位排起。
start-absence = 請假
end-absence = 銷假
leave-club = 退出棋會
edit-member = 修改、邀請或合併
edit-member-hint = 此處是最初的段級位和等級分。如需晉段或晉級，請調整天梯。
field-into = 與以下會員重複
hint-into = 其對局和挑戰將轉到該會員名下。此操作無法復原。
merge = 合併
challenges = 挑戰
challenge = { $challenger }挑戰{ $defender }
make-challenge = 發起挑戰
challenge-button = 挑戰
range-hint = 最多可向上挑戰{ $range }名。
challenge-deadline = 最遲於{ $day }對局。
challenge-paused = 一方請假期間，期限暫停。
challenge-unseen = 期限從{ $name }看到此挑戰時起算。
challenge-told = 開始計算期限
challenge-concede = 認輸
ending-won = { $challenger }戰勝{ $defender }，取得其名次。
ending-lost = { $defender }戰勝{ $challenger }，守擂成功。
ending-drawn = { $challenger }與{ $defender }下成和棋，名次不變。
ending-timed-out = { $defender }逾期未賽，{ $challenger }挑戰成功。
ending-conceded = { $defender }認輸，{ $challenger }挑戰成功。
ending-withdrawn = { $challenger }撤回了對{ $defender }的挑戰，名次不變。
ending-defender-left = { $defender }退出天梯，{ $challenger }挑戰成功。
ending-challenger-left = { $challenger }退出天梯，{ $defender }保住名次。
refusal-no-challenges = 只有名次制天梯才有挑戰。
refusal-off-ladder = { $name }不在天梯上。
refusal-away = 須等{ $name }銷假。
refusal-lower = { $name }的天梯名次更低。
refusal-too-far = { $name }的名次高出超過{ $range }名，不在挑戰範圍內。
refusal-already-open = 兩人之間已有未完成的挑戰。
refusal-resting = 兩人近期交過手，{ $day }起可再下天梯對局。
refusal-too-many-made = 須等{ $name }發起的挑戰結束一場：上限為{ $most }場。
refusal-too-many-received = 須等{ $name }收到的挑戰結束一場：上限為{ $most }場。
enter-game = 輸入對局
pick-first = 請選擇兩名棋手
pick-opponent = { $name }的對手是……
games-today = 兩人今天已有{ $n }局對局。
not-for-ladder = 此局計等級分，但不影響天梯。
other-terms = 其他條件、其他日期或和棋
other-terms-hint = 修改後點選勝方。如需猜子、計算勝負或棋譜，請先開始對局。
start-game = 開始對局，稍後輸入結果
field-day = 日期
hint-day = 留空即今天。
field-rated = 計入天梯和等級分
field-another = 這是另一局
unrated = 不計分
counting-events = 以下賽事的對局也計入：
hint-add_unknown = 姓名後寫有段級位的（如「王芳 10級」）依該段級位加入，否則尚無段級位。
no-games = 尚未輸入對局。
awaiting-result = 等待結果
awaiting-hint = 點選勝方以確認或更正。
report = { $name }回報：{ $result }
no-winner = 無勝方
disputed = 雙方說法不一，由工作人員裁定
correct-game = 修改棋手或日期，或刪除此局
remove-game = 刪除此局
propose-games = 安排本次活動的對局
propose-hint = 請勾選到場者。優先安排挑戰，其次是棋力相近且近期未交手的棋手。
propose = 產生對戰
proposed-games = 建議對戰
proposed-waits = { $name }等候最先空出的一桌。
winner-stays-on = 打擂台
board-holder = { $name }守擂，已勝{ $wins }局。
board-empty = 擂台需要兩人排隊。
queue = 排隊名單
join-queue = 排隊
longest-runs = 最長連勝
close-board = 結束擂台
adjust = 調整天梯或結束賽季
adjust-heading = 調整天梯
adjust-hint = 只需填寫要改的項目。灰色數字為目前的值。
hint-adjust-day = 留空即現在。如填更早的日期，則在當天的對局之前生效。
field-shift = 全體升降幅度
close-season = 結束賽季
close-season-hint = 將儲存一份最終排名。天梯繼續，對局數和勝局數重新統計。
field-season = 賽季名稱
field-last_day = 賽季最後一天
hint-last_day = 留空即現在。
latest-changes = 最近變動
fact-leave = { $name }退會
fact-concede = 一場挑戰以認輸結束
fact-withdraw = 一場挑戰已撤回
fact-close-season = 賽季「{ $name }」結束
fact-adjust = 調整：{ $changes }
load-games = 匯入以往對局
load-games-hint = 每列一局，第一列為標題：「日期、黑方、白方、結果」，或「日期、勝者、敗者」。「讓子」和「貼目」可省略。已有的對局會略過。
field-sheet = CSV、Excel 或 OpenDocument 檔案
field-games = 或貼上儲存格
field-add_unknown = 將新姓名新增為會員
ladder-rules = 天梯規則
ladder-rule = { $label }：{ $value }
points-gap = { $first }有{ $first_points }點，{ $second }有{ $second_points }點，相差{ $gap }點。
challenge-reported = 結果已回報，等待對手或負責人確認。
game-waits-today = 今天有一局尚在等待結果，點選勝方將算作該局的結果。如果這是另一局，請先勾選：
hidden-event-games = 另有{ $n }局賽事對局已計入，但不在此公開。
unmatched-members = { $event }中有與會員同名的棋手，其對局尚未計入：{ $names }
roster-outsiders = 未對應會員的棋手
roster-outsiders-hint = 他們的對局不計入棋會。如果其中有會員，請指明是哪一位。
roster-player = 這名棋手
roster-is-member = 即會員
journal-member-linked = 已對應到棋會會員
warning-season-changes = 賽季「{ $name }」已於{ $day }結束，其最終排名將會改變。
warning-season-empty = 賽季「{ $name }」將在沒有任何對局的情況下結束。
warning-season-leaves-out = 以下會員在{ $day }不在天梯上，不會列入該賽季的排名：{ $names }。
warning-leaver-resigns = { $name }將放棄與{ $opponent }之間未完成的挑戰。
warning-leaver-loses-place = { $name }將失去第{ $place }名，重新入會時從末位排起。請假則可保留名次。
warning-rank-keeps-points = { $name }將改為{ $rank }，但點數仍為{ $points }，而讓子依點數計算。{ $rank }的初始點數是{ $start }；如需調整點數，請一併填寫。
warning-rank-keeps-rating = { $name }將改為{ $rank }，但等級分仍為{ $rating }，因此仍依{ $playing }計算讓子。如需調整等級分，請一併填寫。
warning-claim-ends = 已綁定{ $name }的帳號將解除綁定。
warning-report-replaced = 這將取代一份待確認的回報（{ $name }回報：{ $result }）。如果這是第二局，請返回並勾選「這是另一局」。
warning-games-start-counting = 本賽事的{ $n }局對局將開始計入棋會，天梯和等級分（包括已結束的賽季）將隨之變動。
warning-games-stop-counting = 本賽事的{ $n }局對局將不再計入棋會，天梯和等級分（包括已結束的賽季）將隨之回復。
warning-names-exposed = { $event }將向{ $listed ->
        [0] 任何持有連結的人
       *[other] 所有人
    }顯示會員姓名，而棋會並未如此公開。
warning-not-members = 以下棋手未對應到會員，其對局不會計入棋會：{ $names }。負責人可在「從棋會名冊新增棋手」中對應。
warning-entered-by-name = { $name }已經報名。該棋手將視為這名會員，不會重複新增。
error-place-already-held = 您的帳號已綁定這裡的另一名棋手。
error-not-a-member = { $name }不是{ $club }的會員。
error-against-oneself = 對局雙方不能都是{ $name }。
error-future-date = { $day }尚未到來。
error-member-has-games = { $name }已有對局，只能退會或合併，不能移除。
error-merge-opponents = { $first }與{ $second }是同一筆資料，或曾相互對局。
error-challenge-ended = 此挑戰已結束。
error-pair-just-entered = 剛有人為這兩人輸入了另一個結果。如果這是第二局，請再次點選勝方。
error-pair-entered-today = 這兩人當天已有一局。如果這是另一局，請勾選此項。
error-nothing-adjusted = 未填寫任何內容。
error-namesakes = 有多名會員叫{ $name }。請填寫以下之一：{ $choices }。
error-season-closed = 賽季「{ $name }」已於{ $day }結束。如需重新結束，請先復原。
error-member-matched = { $player }或{ $name }已對應到他人。
warning-taken-for-members = 以下棋手與會員同名，其對局將計入該會員名下：{ $names }。如果不是同一人，請用更完整的姓名輸入。
warning-game-in-closed-season = 本賽事計入棋會成績，而此局所在的賽季已經結束。該賽季的最終排名可能改變。
note-black-by-rank = 有{ $n }局有讓子但未寫黑白，依段級位較低者執黑處理。
note-games-known = 有{ $n }局已經存在，不再重複新增。
done-games-known = 已經存在的對局沒有重複新增。
note-new-members = 以下棋手將成為會員：{ $names }。
error-stones-without-black = 這局有讓子，但從這一列和段級位都看不出誰受子。請加一欄「黑方」，填寫受子一方的姓名。
field-skip_faults = 略過無法載入的列
error-games-faults = 有{ $rows }列需要處理，因此未新增任何對局。
past-game-won = { $name }勝
past-game-undecided = 無勝者
past-game-black = { $name }執黑
past-game-stones = { $name }執黑，受{ $n }子
past-game-known = 已存在
withdraw-challenge = 撤回
