terms = { $handicap ->
        [0] 分先
        [1] 讓先
       *[other] 讓{ $handicap }子
    }，{ $komi }
komi-none = 不貼目
komi-plain = 貼{ $komi }目
komi-in-zi = 貼{ $komi }目（{ $zi }子）
komi-reverse = 白方倒貼{ $komi }目
amount-points = { $amount }目
amount-one-point = 1目
amount-zi = { $amount }子
terms-heading = 對局條件
fixed-points = 讓子位置：{ $points }
change-terms = 修改對局條件
save-terms = 儲存對局條件
field-black = 黑方
field-handicap = 讓子數
hint-handicap = 0為分先。1為讓先：黑方先下，不另擺子。
hint-game-komi = 以目為單位。留空時，分先為{ $even }，其他為{ $handicap }。
field-table = 桌號
colours = 黑白
colour-black = 黑方
colour-white = 白方
colour-undrawn = 未定
side-first = 甲方
side-second = 乙方
colours-to-draw = 黑白待定
colours-not-drawn = 黑白尚未確定。請當面猜子（猜單雙），或洽裁判。
colours-not-noted = 未記錄誰執黑。
start-nigiri = 握子猜子
draw-lots = 抽籤
parity-odd = 單
parity-even = 雙
record-colours = 或記錄現場已確定的黑白
has-black = { $name }執黑
stones-n = { $n }子
draw-hidden = 已握子
draw-revealed = 已揭曉
draw-abandoned = 已作廢
draw-story-hidden = 已握好棋子，由{ $name }猜單雙。事後可用此驗證碼證明子數未被更改：
draw-story-nigiri = { $name }猜{ $guess ->
        [odd] 單
       *[even] 雙
    }，所握為{ $stones }。{ $winner }{ $next ->
        [chooses] 選擇黑白。
       *[black] 執黑。
    }
draw-story-lots = 抽籤：單數則{ $name }執黑，抽得{ $stones }。{ $winner }執黑。
draw-story-abandoned = 此次猜子在猜單雙之前已作廢。
warning-draw-abandoned = 尚未揭曉的猜子將作廢且無法恢復，由{ $name }執黑。
draw-story-earlier = 這是兩人在一局已刪除的對局中的猜子紀錄。
check-draw = 驗證此次猜子
check-draw-hint = 第一行含有子數，其 SHA-256 值即第二行，已於{ $when }鎖定。
error-not-your-guess = 應由{ $name }來猜。
error-not-your-choice = { $name }贏得猜子，應由他選擇黑白。
error-already-drawn = 此局已確定黑白，或已結束。
error-no-hidden-stones = 沒有待猜的棋子。只能猜一次。
