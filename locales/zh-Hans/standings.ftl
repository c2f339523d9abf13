## Standings

final-standings = 最终名次
standings-at-start = 第1轮之前
standings-during = 第{ $n }轮进行中
standings-after = 第{ $n }轮结束后
standings-open = 还有{ $games }局没有结果。
category = { $top }至{ $bottom }
line = 序号
swipe-for-rounds = 左右滑动表格可查看各轮。
cross-legend = 5+b2 表示执黑受2子，胜5号。− 为负，= 为和，∅ 为无胜负，? 为未结束，! 为弃权，0+ 为轮空，· 为无对局。
exported-legend = 5+/b2 表示执黑（w 为执白）受2子，胜第5行的棋手。- 为负或无胜负，= 为和，? 为未结束或黑白未定，! 为弃权，0+ 为轮空，空格为无对局。
exported-round-legend = B+3.5 表示黑胜3.5目，W+R 表示白中盘胜。T 为超时，F 为弃权。只有一个名字的一行表示轮空。
criterion-mms = 麦克马洪分（MMS）
criterion-sosm = 对手分（SOS）：对手的麦克马洪分之和
criterion-sosm1 = 对手分-1：麦克马洪对手分去掉最低一项
criterion-sosm2 = 对手分-2：麦克马洪对手分去掉最低两项
criterion-sodosm = 所胜对手分（SODOS）：所胜对手的麦克马洪分之和
criterion-sososm = 二次对手分（SOSOS）：对手的麦克马洪对手分之和
criterion-cussm = 累进分（CUSS）：本人每轮后的麦克马洪分之和
criterion-nbw = 胜局：获胜局数，和棋计½
criterion-sosw = 对手分（SOS）：对手的胜局数之和
criterion-sosw1 = 对手分-1：按胜局计的对手分去掉最低一项
criterion-sosw2 = 对手分-2：按胜局计的对手分去掉最低两项
criterion-sodosw = 所胜对手分（SODOS）：所胜对手的胜局数之和
criterion-sososw = 二次对手分（SOSOS）：各对手按胜局计的对手分之和
criterion-cussw = 累进分（CUSS）：本人每轮后的胜局数之和
criterion-countback = 逆减：对手分先减去第1轮，再减去第2轮，依此类推
criterion-total = 总得分：积分 + 对手分 ÷ 最高积分的一半 − 轮数
criterion-mutual = 相互成绩：同分者之间对局的得分
criterion-bdw = 局分：各台胜局总数
criterion-bdw3u = 前三台：前三台的胜局数
criterion-bdw2u = 前两台：前两台的胜局数
criterion-bdw1u = 第一台：第一台的胜局数
criterion-reach = 淘汰赛晋级轮次
criterion-ext = EXT：挑战强手分
criterion-exr = EXR：战胜强手分
criterion-sdc = 简单直胜（SDC）：同分者均已相遇时，所胜同分者的人数
criterion-dc = 直胜（DC）：同分者之间的胜负关系
criterion-rank = 段级位
criterion-rating = 等级分
criterion-cat = 组别
heading-mms = MMS
heading-sosm = 对手分
heading-sosm1 = 对手分-1
heading-sosm2 = 对手分-2
heading-sodosm = 所胜对手分
heading-sososm = 二次对手分
heading-cussm = 累进分
heading-nbw = 胜局
heading-sosw = 对手分
heading-sosw1 = 对手分-1
heading-sosw2 = 对手分-2
heading-sodosw = 所胜对手分
heading-sososw = 二次对手分
heading-cussw = 累进分
heading-countback = 逆减
heading-total = 总得分
heading-mutual = 相互成绩
heading-bdw = 局分
heading-bdw3u = 前三台
heading-bdw2u = 前两台
heading-bdw1u = 第一台
heading-reach = 晋级轮次
points-heading = 积分
points-label = 积分：胜得2分，和得1分。按胜局计的各项小分也照此计算
countback-without = 减去{ $n ->
    [1] 第1轮
   *[other] 第1至{ $n }轮
    }后的对手分
separation = { $what }，{ $high }比{ $low }
ahead-of = 排在{ $name }之前：{ $how }。
behind = 排在{ $name }之后：{ $how }。
marked-legend = 标出的数字是使该行排在下一行之前的小分。
grid-legend = 各列的编号即对手的序号：+ 为胜，− 为负，= 为和，? 为未赛。
group = { $name }组
not-in-draw = 未列入对阵
members-results = 个人成绩
stray-game = 第{ $n }轮：因此前的结果已更正，{ $first }对{ $second }一局与对阵图不再相符。
heading-ext = EXT
heading-exr = EXR
heading-sdc = 简单直胜
heading-dc = 直胜
heading-rank = 段级位
heading-rating = 等级分
heading-cat = 组别
