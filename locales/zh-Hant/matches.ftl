kind-match = 番棋
new-match = 新增番棋
start-match = 開始番棋
field-stronger = 上手或年長一方
field-weaker = 下手或年輕一方
field-step = 棋份
step-from-ranks = 依段級位，未填則分先
step-as-it-stands = 維持現狀：{ $step }
step = { $name ->
        [even] 分先
        [sen-ai-sen] 先相先：{ $cycle }
        [sen] 讓先：{ $cycle }
        [sen-ni-sen] 先二先：{ $cycle }
        [sen-ni] 先二：{ $cycle }
        [ni-sen-ni] 二先二：{ $cycle }
       *[other] 依{ $cycle }輪換
    }
even = 分先
field-cycle = 或自訂輪換順序
hint-cycle = 依序填寫下手各局的條件，如「B B W」或「2 3」：B 為執黑，W 為執白，數字為受子數。
field-favoured = 受讓方
fold-series = 局數、黑白和棋份升降
fold-match-more = 自訂輪換順序和可見範圍
fold-match-about = 姓名、段級位和可見範圍
field-length = 局制
length-open = 不限局數
length-best-of = 先勝過半局數者勝
length-fixed = 下滿固定局數
length-words = { $length ->
        [best-of] { $games }番勝負
       *[fixed] 共{ $games }局
    }
field-match_games = 局數
series-colours-nigiri = 每局猜子
series-colours-lots = 每局抽籤
series-colours-winner-stays = 上局勝者執白
series-colours-alternate = 首局猜子，之後輪流
field-beat_down = 淨勝幾局改變棋份
hint-beat_down = 通常為4局。留空則棋份不變。
field-in_a_row = 依連勝計，不依淨勝計
field-scale = 升降級距
scale-every = 所有棋份
scale-edo = 江戶時代棋份
scale-1924 = 1924年棋份
scale-stones = 依整子升降
game-n = 第{ $n }局
games = 對局
next-game-terms = { $black }執黑。{ $terms }。
next-game-undrawn = { $terms }。黑白待定。
cycle-of = { $name }依序為：
beat-down-state = { $way ->
        [run] 連勝
       *[lead] 淨勝
    }{ $needed }局即改變棋份。{ $lead ->
        [0] 目前棋份下無人領先。
       *[other] { $name }已達{ $lead }局。
    }
kadoban = 升降關鍵局
kadoban-explained = 因此本局可能改變棋份，稱為升降關鍵局（角番）。
step-over-time = 各局棋份變化
match-won = { $name }贏得本次番棋。
match-drawn = 本次番棋打成平手。
two-phones = 雙方各用手機操作
two-phones-hint = 棋手可憑各自的連結，在自己的手機上猜子和輸入結果。
draw-story-sealed-lot = 籤已封存，單數則{ $name }執黑：
favoured-as-it-stands = 保持現狀：{ $name }
after-the-end = 番棋勝負已定之後的對局，不計入
warning-agreed-step-moves = 本局之後商定的棋份將從第{ $n }局起生效：{ $step }。如只需更正勝方並保留本局條件，請直接輸入新結果，不要清除。
warning-step-turns = 棋份將反轉，受讓方變為{ $name }：{ $step }。
warning-same-names = 兩名棋手都叫{ $name }，點選勝方的兩個按鈕將難以區分。
error-no-guess = 猜子須猜「odd」（單）或「even」（雙）。
