## Rounds

pair-round = 编排第{ $n }轮
pair-anyway = 仍然编排第{ $n }轮
pair-anyway-hint = 没有结果的对局，在录入结果前双方均不得分。
pair-again = 重新编排
discard-draft = 放弃草稿
not-paired-yet = 本轮尚未编排。
draft-hint = 此对阵表仅工作人员可见。
publish-round = 发布第{ $n }轮
edit-hint = 要调整对阵，请勾选棋手。要改让子、贴目、先后手或台号，请打开该局的对局条件。
edit-swap = 两人互换
edit-pair = 两人配对
edit-bye = 设为轮空
edit-unpair = 取消配对
edit-pairing = 调整对阵
back-to-round = 返回第{ $n }轮
change-round = 修改或撤回本轮
take-back = 撤回第{ $n }轮
take-back-hint = 撤回将删除本轮的对局、结果和棋谱，以便重新编排。
take-back-sure = 确认删除
replace-detailed-result = 现有结果记有获胜方式。要替换吗？
has-withdrawn = { $name }已退赛
tap-the-winner = 请点选胜方。
result-keys = 也可用键盘：↓ 和 ↑ 移动，B 黑胜，W 白胜，D 和棋，X 清除。
turn-bye = 轮空
turn-absent = 不参赛
turn-unpaired = 未编排
turn-unopposed = 对方该台无人上场，不战而胜
warning-wish-unmet = 未能满足编排要求：“{ $wish }”。
warning-no-partner = { $name }本轮凑不齐两人。
warning-qualifier-missing = { $name }按当前成绩应晋级，但未列入名单。
stray-heading = 因此前的结果已更正，与对阵图不再相符
pairs-by-pins = 要调整对阵，请锁定对阵后重新编排。
swipe-for-bracket = 左右滑动对阵图可查看其他轮次。
swipe-for-grid = 左右滑动表格可查看各局胜负。
level-match-hint = 两队局分相同时，胜局台次最靠前的一队获胜。
follow-live = 观看直播
done-draw-closed = 已添加，但对阵已经排定，该棋手没有对局。如需将其排入，请撤回各轮。
turn-free = 本轮无对局
turn-reserve = 替补
warning-outdated = 编排之后有以下变动：{ $steps }。请重新编排以更新草稿。
warning-kept-apart = 第{ $table }台：{ $first }与{ $second }本应回避。
warning-no-team = { $name }不属于任何队伍，未参加编排。
warning-blocked = 无论如何编排，都会出现重复相遇或再次轮空。{ $names }可选的对手太少。
compromises = 本轮编排的不理想之处
compromise = { $flaw }：第{ $tables }台
compromise-bye = 没有对手（轮空）：{ $name }
compromise-high-bye = 轮空者不是可轮空棋手中积分最低的
flaw-rematch = 重复相遇
flaw-second-bye = 再次轮空
flaw-kept-apart = 应回避者相遇
flaw-categories = 跨类别对局
flaw-high-bye = 轮空者高出最低分的分数
flaw-gap = 对局双方的积分差
flaw-club = 同单位相遇
flaw-near = 同国家、地区或关联单位相遇
flaw-redrawn = 再次对阵积分更高者，或再次对阵积分更低者
flaw-colour = 先后手不平衡
edit-better = 有所改善。{ $flaw }：由{ $before }降至{ $now }。
edit-worse = 有所变差。{ $flaw }：由{ $before }升至{ $now }。
edit-neutral = 就积分、单位回避和先后手而言，优劣不变。
edit-pin = 配对并锁定
edit-hint-teams = 要换上替补或调整台次，请勾选同队两人并互换。
league-hint = 发布时将一并发布联赛的所有轮次。
take-back-league = 这将删除联赛的所有轮次及其结果和棋谱。
why-heading = 为什么这样配对？
warning-rematch = 第{ $table }台：{ $first }与{ $second }已相遇过。
warning-second-bye = { $name }已轮空过。
warning-unpaired = { $name }应参加本轮，但没有对局。
warning-no-rank = { $name }没有段级位，按最低水平编排，对局为分先。
warning-absent = { $name } 已排入对阵，但不参加第 { $n } 轮。

## Why a game was paired

why-only-two = 积{ $score }分的只有这两人。
why-group = 两人同积{ $score }分，在该组{ $size }人中分列第{ $high }和第{ $low }位。{ $seeding ->
    [fold] 首位对末位，依次向中间配对
    [slip] 上半区与下半区按顺序配对
   *[random] 上半区与下半区随机配对
    }{ $detour }。
detour-none = {""}
detour-met = ，但{ $name }与原定对手已相遇过
detour-wish = ，但裁判长对{ $name }另有编排要求
detour-near = ，但{ $name }与原定对手来自同一单位、国家或地区
detour-colours = ，但{ $name }与原定对手本轮应执同色
detour-others = ，并因其他对局略作调整
why-drawn = { $name }积{ $from }分，但对手积{ $to }分：{ $cause }{ $choice }。
cause-alone = 积{ $score }分的没有其他人可配对
cause-odd = 在{ $score }分一档配对的人数为单数，多出一人
cause-met-all = 与其他积{ $score }分的棋手都已相遇过
cause-later = 若分差更小，本轮或以后将不得不重复相遇
cause-others = 若分差更小，会出现重复相遇，或有更多应回避者相遇
choice-only = {""}
choice-others-drawn = ，且其他人都已对阵过积分更低者
choice-repays = ，同时补偿此前对阵积分更高者的一局
choice-fits = ，且本轮没有更合适的人选
why-categories = 有一个类别无法在本类别内完成编排，因此两人跨类别对局。
why-rematch = 两人已相遇过，但本轮无法避免重复相遇。
why-pinned = 裁判长指定这两人对局。
why-by-hand = 此局由裁判长手动编排。
why-schedule = 按循环赛轮次表，本轮{ $first }号对{ $second }号。
why-series = { $title }，{ $best_of }番棋第{ $game }局
why-replay = { $title }，加赛决胜
title-last = { $n ->
    [2] 决赛
    [4] 半决赛
    [8] 四分之一决赛
   *[other] { $n }强赛
    }
title-third-place = 三四名决赛
title-winners = 胜者组第{ $n }轮
title-losers = 败者组第{ $n }轮
title-grand-final = 总决赛
title-second-final = 总决赛加赛

## Wishes

wishes = 编排要求
wishes-link = 指定谁必须相遇、谁须回避，以及固定台号
wishes-hint = 仅工作人员可见。各项要求从下次编排起生效。
field-wish = 要求
wish-kind-apart = 家人或任意两人回避
wish-kind-game = 锁定对阵：这两人必须相遇
wish-kind-bye = 指定轮空
wish-kind-table = 为棋手固定每轮的台号
wish-kind-stand-by = 机动棋手，仅在人数为单数时上场
field-who = { $n ->
    [1] 棋手
   *[other] 与
    }
field-wish_round = 轮次
add-wish = 添加要求
wish-apart = 回避：{ $names }
wish-game = 第{ $n }轮：{ $first }对{ $second }{ $table ->
    [0] {""}
   *[other] ，第{ $table }台
    }
wish-bye = 第{ $n }轮：{ $name }轮空
wish-table = { $name }固定在第{ $table }台
wish-stand-by = { $name }仅在人数为单数时上场
done-wish-made = 已保存。如该轮已有草稿，请重新编排。
error-named-twice = 同一棋手或队伍出现了两次。
error-pinned-but-away = { $name }不参加第{ $n }轮。
error-wish-contradicts = 与另一项要求“{ $other }”冲突。请先删除该要求。
warning-drops-edits = 对此草稿的手动修改将丢失：{ $steps }。
warning-recording-ends = 第 { $table } 台正在记谱，记录将随对局一并丢失。
warning-seats-leaver = { $name } 已退赛，将被恢复参加第 { $n } 轮。
warning-forfeit-outdated = 第 { $table } 台被记为判负，但双方都没有退赛。
warning-no-shows-paired = 上一轮未到：{ $names }。请在裁判台确认是否继续参赛。
warning-not-a-qualifier = { $name } 已列入，但按目前名次并未晋级。
warning-tie-miscounted = 晋级线上并列者的名额：{ $places }。已列入：{ $chosen }。
warning-drops-qualifiers = 将不再参加本阶段：{ $names }。
warning-drops-draft = 第 1 轮的草稿将被丢弃。
seated-but-absent = 已排入对阵但不参加本轮：{ $names }。
mend-before-publishing = 请先修正草稿，再发布。
mend-draft = 修正草稿
done-mended = 草稿现在只包含参加本轮的棋手。
error-draft-seats-absentee = 第 { $n } 轮无法发布，因为排入了不参加本轮的棋手：{ $names }。请先修正草稿。
error-no-draft = 第 { $n } 轮没有草稿。
error-seated-but-removed = 第 { $n } 轮将排入已不在名单中的棋手。
error-seated-twice = { $name } 在第 { $n } 轮将有两个座位。
error-table-shared = 第 { $n } 轮第 { $table } 台将有两盘棋。请先移动其中一盘。
error-table-is-ambiguous = 本轮第 { $table } 台有两盘棋。请在对局页面录入结果，或移动其中一盘。
warning-no-games = 第 { $n } 轮没有任何对局。
left-out-not-checked-in = 因未签到而未编排：{ $n }
left-out-waiting = 因在候补名单而未编排：{ $n }
warning-draft-unpublished = 第 { $n } 轮仍是草稿，不计入成绩。
pair-other-teams = 编排尚无对阵的队伍
