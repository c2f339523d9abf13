## Results

result = 结果
enter-result = 录入结果
correct-result = 更正结果
save-result = 保存结果
field-outcome = 结果
outcome-draw = 和棋
outcome-void = 无胜负（三劫循环等）
outcome-both-win = 双方判胜
outcome-both-lose = 双方判负
outcome-none = 未结束
field-how = 获胜方式
how-unknown = 未记录
how-resignation = 中盘胜
how-count = 数子或比目
how-time = 超时
how-main-time = 基本用时内超时
how-byo-yomi = 读秒超时
how-forfeit = 对方被判负
how-default = 弃权：对方未到场
field-margin = 胜负差
field-unit = 单位
unit-points = 目（点）
unit-zi = 子
field-why = 判负原因
forfeit-absent = 缺席
forfeit-late = 迟到
forfeit-left = 中途离场
forfeit-illegal-move = 违规着手
forfeit-conduct = 违反赛场纪律
clock-main = 基本用时
clock-byo-yomi = 读秒
field-unplayed = 此局未实际进行
field-confirmed = 确认胜负差无误
wins = { $winner }胜
wins-by-count = { $winner }胜{ $margin }
wins-by-resignation = { $winner }中盘胜
wins-on-time = { $winner }胜（对方{ $clock ->
        [main] 基本用时内
        [byo-yomi] 读秒
       *[other] {""}
    }超时）
wins-by-forfeit = { $winner }胜（对方被判负）
wins-by-forfeit-because = { $winner }胜（对方因{ $why }被判负）
wins-by-default = { $winner }胜（对方弃权）
not-played = { $result }，未实际对局
margin-queried = 胜负差与贴目不符
count-area = 数得{ $colour }{ $area }
count-territory = 目数加提子：黑方{ $black } + { $by_black }，白方{ $white } + { $by_white }
enter-count = 由数棋数据计算结果
work-out-result = 保存算出的结果
area-hint = 活子与所围空点之和，不计贴子。填一方即可。
territory-hint = 不计贴目。提子若已回填，则提子数留空。
field-black_area = 黑方
field-white_area = 白方
field-black_territory = 黑方目数
field-white_territory = 白方目数
field-black_prisoners = 黑方提子数
field-white_prisoners = 白方提子数
warning-no-show-forfeits = { $name } 被记为未到，因此本局按弃权处理，不计等级分。如果确实下了，请先在裁判台点“双方已到齐”。
warning-no-show-played = { $name } 被记为未到，但本局将按已下处理，并计等级分。
warning-forfeit-is-rated = 这次判负将按已下的对局处理，并计等级分。如果 { $name } 没有到场，请选择“缺席”为原因，或标记为未下。
warning-marked-unplayed = 本局虽在棋盘上结束，但被标记为未下，因此不计等级分。
warning-early-forfeit = { $name } 本可在 { $time } 前到场，现在将被提前判弃权。
warning-stones-to-stronger = { $name } 将被让子，但 { $other } 才是较弱的一方。
warning-becomes-played = 本局记为未实际进行，现将改为 { $name } 获胜的已下对局，并计等级分。
