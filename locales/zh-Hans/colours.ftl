## Terms and colours

terms = { $handicap ->
        [0] 分先
        [1] 让先
       *[other] 让{ $handicap }子
    }，{ $komi }
komi-none = 不贴目
komi-plain = 贴{ $komi }目
komi-in-zi = 贴{ $komi }目（{ $zi }子）
komi-reverse = 白方倒贴{ $komi }目
amount-points = { $amount }目
amount-one-point = 1目
amount-zi = { $amount }子
terms-heading = 对局条件
fixed-points = 让子位置：{ $points }
change-terms = 修改对局条件
save-terms = 保存对局条件
field-black = 黑方
field-handicap = 让子数
hint-handicap = 0为分先。1为让先：黑方先行，不摆让子。
hint-game-komi = 以目为单位。留空时，分先为{ $even }，其他为{ $handicap }。
field-table = 台号
colours = 先后手
colour-black = 黑方
colour-white = 白方
colour-undrawn = 未定
side-first = 甲方
side-second = 乙方
colours-to-draw = 先后手待定
colours-not-drawn = 先后手尚未确定。请当面猜先，或联系裁判。
colours-not-noted = 未记录谁执黑。
start-nigiri = 握子猜先
draw-lots = 抽签
parity-odd = 单
parity-even = 双
record-colours = 或记录现场已确定的先后手
has-black = { $name }执黑
stones-n = { $n }子
draw-hidden = 已握子
draw-revealed = 已揭晓
draw-abandoned = 已作废
draw-story-hidden = 已握好棋子，由{ $name }猜单双。以下校验码可在事后证明子数未被更改：
draw-story-nigiri = { $name }猜{ $guess ->
        [odd] 单
       *[even] 双
    }，所握为{ $stones }。{ $winner }{ $next ->
        [chooses] 选择黑白。
       *[black] 执黑。
    }
draw-story-lots = 抽签：单数则{ $name }执黑，抽得{ $stones }。{ $winner }执黑。
draw-story-abandoned = 此次猜先在猜单双之前已作废。
warning-draw-abandoned = 尚未揭晓的猜先将作废且无法恢复，由{ $name }执黑。
draw-story-earlier = 这是两人在一局已删除的对局中的猜先记录。
check-draw = 验证此次猜先
check-draw-hint = 第一行含有子数，其 SHA-256 值即第二行，已于{ $when }锁定。

## Refusals

error-not-your-guess = 应由{ $name }来猜。
error-not-your-choice = { $name }猜先获胜，应由其选择黑白。
error-already-drawn = 此局已确定先后手，或已结束。
error-no-hidden-stones = 没有待猜的棋子。只能猜一次。
