## Matches

kind-match = 番棋
new-match = 新建番棋
start-match = 开始番棋
field-stronger = 上手或年长一方
field-weaker = 下手或年轻一方
field-step = 棋份
step-from-ranks = 按段级位，未填则分先
step-as-it-stands = 维持现状：{ $step }
step = { $name ->
        [even] 分先
        [sen-ai-sen] 先相先：{ $cycle }
        [sen] 让先：{ $cycle }
        [sen-ni-sen] 先二先：{ $cycle }
        [sen-ni] 先二：{ $cycle }
        [ni-sen-ni] 二先二：{ $cycle }
       *[other] 按{ $cycle }轮换
    }
even = 分先
field-cycle = 或自定轮换顺序
hint-cycle = 依次填写下手各局的条件，如“B B W”或“2 3”：B 为执黑，W 为执白，数字为受子数。
field-favoured = 受让方
fold-series = 局数、先后手和升降
fold-match-more = 自定轮换顺序和可见范围
fold-match-about = 姓名、段级位和可见范围
field-length = 局制
length-open = 不限局数
length-best-of = 先胜过半局数者胜
length-fixed = 下满固定局数
length-words = { $length ->
        [best-of] { $games }番胜负
       *[fixed] 共{ $games }局
    }
field-match_games = 局数
series-colours-nigiri = 每局猜先
series-colours-lots = 每局抽签
series-colours-winner-stays = 上局胜者执白
series-colours-alternate = 首局猜先，之后轮流
field-beat_down = 净胜几局改变棋份
hint-beat_down = 通常为4局。留空则棋份不变。
field-in_a_row = 按连胜计，不按净胜计
field-scale = 升降档次
scale-every = 所有棋份
scale-edo = 江户时代棋份
scale-1924 = 1924年棋份
scale-stones = 按整子升降
game-n = 第{ $n }局
games = 对局
next-game-terms = { $black }执黑。{ $terms }。
next-game-undrawn = { $terms }。先后手待定。
cycle-of = { $name }依次为：
beat-down-state = { $way ->
        [run] 连胜
       *[lead] 净胜
    }{ $needed }局即改变棋份。{ $lead ->
        [0] 当前棋份下无人领先。
       *[other] { $name }已达{ $lead }局。
    }
kadoban = 升降关键局
kadoban-explained = 因此本局是升降关键局，可能改变棋份。
step-over-time = 各局棋份变化
match-won = { $name }赢得本次番棋。
match-drawn = 本次番棋战平。
two-phones = 双方各用手机操作
two-phones-hint = 棋手可凭各自的链接，在自己的手机上猜先和录入结果。
draw-story-sealed-lot = 签已封存，单数则{ $name }执黑：
favoured-as-it-stands = 保持现状：{ $name }
after-the-end = 番棋胜负已定之后的对局，不计入

## Warnings

warning-agreed-step-moves = 本局之后商定的棋份将从第{ $n }局起生效：{ $step }。如只需更正胜方并保留本局条件，请直接录入新结果，不要清除。
warning-step-turns = 棋份将反转，受让方变为{ $name }：{ $step }。
warning-same-names = 两名棋手都叫{ $name }，点选胜方的两个按钮将难以区分。

## Refusals

error-no-guess = 猜先须猜“odd”（单）或“even”（双）。
