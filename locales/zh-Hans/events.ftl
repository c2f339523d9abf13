## A new event

create-event = 创建赛事
change-later = 各项设置以后都可修改，两轮之间也可以。
new-event-more = 共{ $rounds }轮 · 修改轮数、棋盘、地点或日期
field-name = 名称
field-format = 赛制
format-mcmahon = 麦克马洪制：适合各段级位棋手
format-swiss = 瑞士制：胜局相同者相遇，分先
format-swiss-handicap = 瑞士制：胜局相同者相遇，按段级位差让足
format-round-robin = 循环赛：每两人都交手
format-league = 联赛：不限对局顺序的循环赛
format-knockout = 单败淘汰
format-double-elimination = 双败淘汰：输两场出局
format-chinese-swiss = 积分编排
format-categories = 分类别瑞士制：段位、1–9级和其他
format-mcmahon-by-wins = 麦克马洪编排，按胜局数排名
import = 导入
field-file = 赛事文件
hint-file = 来自 OpenGotha、Pairgoth、MacMahon 或 Teai 的文件，或提交给 EGF、FFG、AGA 的成绩文件。保存之前会先显示读到的内容。
event-unnamed = 未命名赛事

## An event's home

about-system = { $system }，共{ $rounds }轮
about-mcmahon = 麦克马洪制，共{ $rounds }轮，上限{ $bar }，下限{ $floor }
about-rules = { $rules }，{ $size }。{ $terms }
about-handicap = { $basis }{ $less ->
        [0] {""}
        [-1] 加1
       *[other] 减{ $less }
    }；最多让{ $most }子，{ $from }及以上不让子
round-pairings = 第{ $n }轮对阵表
next-no-players = 至少需要两名棋手才能编排。
next-not-checked-in = 每轮至少需要两名已签到的棋手。
next-ready = { $lineup ->
    [bracket] 淘汰赛对阵图
    [teams] { $players }支队伍
    [pairs] { $players }对组合
   *[singles] { $players }名棋手
    }已就绪，可编排第{ $n }轮。
next-stage = 进入{ $name }
next-qualifiers = 棋手从{ $name }晋级产生。
next-draft = 第{ $n }轮仍是草稿，仅工作人员可见。
next-review = 核对并发布
next-open = 第{ $n }轮还有{ $games }局未录入结果。
next-enter-results = 录入结果
next-finished = 所有轮次均已结束。

## Players

players-n = { $n }名棋手
no-players = 尚无人报名。
paste-list = 输入或粘贴名单
field-list = 每行一名棋手
hint-list = 如“王小明 3k 杭州”。只有姓名必填。也可粘贴电子表格中的行，带不带表头均可。
add-players = 添加棋手
add-one-player = 添加一名棋手
add-player = 添加棋手
edit-player = 修改、请假或退赛
field-last_name = 姓或全名
field-first_name = 名
field-rank = 段级位
hint-rank = 如12k（12级）或3d（3段）。暂无则留空。
field-club = 单位
field-country = 国家或地区
field-rating = 等级分
field-correction = 起始分调整
field-provisional = 尚未确认：暂不参加编排
sits-out = 请假轮次
withdraw = 退赛
rejoin = 恢复参赛
start = 起始分
starting-score = 第1轮之前的麦克马洪分，段级位越高，起始分越高
status-withdrawn = 已退赛
status-provisional = 未确认
status-joined = 第{ $n }轮起参赛
status-sits-out = 第{ $rounds }轮请假

## Schedules, teams, sections and stages

field-groups = 小组数
field-double = 双循环
field-league = 一次发布所有轮次，对局顺序不限
field-best_of = 每场对阵最多局数
field-final_best_of = 决赛最多局数
hint-final_best_of = 留空则与其他场次相同。
field-tie_colours = 番棋的先后手
field-third_place = 设三四名决赛
field-second_final = 胜者组冠军须输两场才被淘汰
about-one-final = 决赛一场定胜负，不论此前谁保持不败
field-seed = 种子序号
hint-seed = 初始排序中的位次，1为头号种子。未填者按棋力排在其后。
field-full_handicap = 按段级位差让足
field-doubled = 胜得2分，和得1分
field-first_table = 起始台号
fold-teams = 团体、联棋和台号
field-lineup = 参赛形式
lineup-singles = 个人
lineup-teams = 团体
lineup-pairs = 联棋
field-boards = 每队台数
about-teams = 团体赛，每队{ $boards }台
field-team = 队伍或组合
field-board = 队内台次
hint-board = 留空则按棋力排序。排在末台之后的为替补。
no-team = 无队伍
teams-list-hint = 每个单位为一队；如名单的表头含 Team 列，则按该列分队。
pairs-list-hint = 依次每两行为一对；如名单的表头含 Pair 列，则按该列组合。
error-team-is-fixed = 第 { $n } 轮依赖于该棋手所在的队伍，因此不能转队。队伍本身可以改名。
error-only-team-mates = 团体赛中只能互换同队的两人。要调整队伍对阵，请锁定对阵后重新编排。
error-not-by-hand = 这些对局由签位决定。第1轮发布前可以调整：在棋手页面设置种子序号，再重新编排。
error-player-in-draft = { $name }已编入第{ $n }轮的草稿。请先放弃草稿。
error-fixed-by-draw = 编排之后不能更改此项。请先撤回各轮。
error-group-too-large = 循环赛每个小组最多{ $most }人（队）。请在设置中增加小组数。
error-no-tie-ready = 对阵图中暂无可开始的场次，此前仍有对局未录入结果。
sections = 组别
main-section = 主赛
sections-link = 添加组别或后续阶段
sections-hint = 组别（如年龄组或附设比赛）有各自的赛制、规则、台号和成绩表。后续阶段由前一阶段的优胜者参加。
field-section_name = 组别或阶段名称
field-follows = 棋手来源
follows-none = 直接报名，自成一个组别
follows-stage = { $name }的优胜者
field-qualifiers = 晋级名额
about-qualifiers = { $name }的前{ $top }名
fold-section-more = 轮数、团体、让子和棋盘
add-section = 添加
remove-section = 删除{ $name }
remove-section-sure = 其中的棋手如未参加其他组别，也将从赛事中移除。
choose-from-sections = 从其他组别中选择
choose-qualifiers = 选择晋级者
tied-at-the-cut = { $names }并列最后一个晋级名次，须由裁判长选定。
enter-ticked = 为勾选者报名
move-ticked = 移至此处
no-candidates = 本赛事的所有棋手都已在此。
error-stage-unfinished = { $name }尚未结束。
error-later-stage = { $name }已开始，且取决于这些轮次。请先撤回该阶段的各轮。
error-section-in-use = 第一个组别，以及已有轮次或后续阶段的组别，不能删除。
error-too-many-sections = 一项赛事最多有{ $most }个组别和阶段。
error-table-in-other-section = 本轮第{ $n }台已被其他组别占用。
disqualify = 取消资格
reinstate = 恢复资格
warning-disqualifies = { $name } 将退赛，并在所有组别中不计名次、不得奖，所在的队伍或联棋组合亦然。已下的对局保留。
warning-reinstates = { $name } 将恢复名次和获奖资格。如需继续编排，还须恢复其参赛。
rename-team = 修改队名
field-team_name = 队名
error-team-name-taken = 已有队伍名为“{ $name }”。
warning-entered-elsewhere = { $section } 中也有名为 { $name } 的棋手。此人将作为另一人录入，两人都会被编排。
warning-stays-moved = { $name } 已移至 { $section }，不会再次录入本组。
warning-goes-public = { $name } 将不再是“不公开”：任何知道网址的人都能看到棋手姓名和成绩。
row-also-here = 同时参加本组
row-moved = 已移至 { $section }。
row-elsewhere = 已在 { $section } 参赛。
row-namesake-elsewhere = { $section } 中有同名棋手，但段级位或单位不同。
field-per_group = 每组各晋级这么多人
error-one-qualifier = 一个阶段至少需要两名棋手。
about-qualifiers-per-group = { $name } 各组前 { $top } 名
tied = 并列
tick-of-the-tied = 请从中勾选 { $n } 位。
error-nothing-to-finalise = 尚未发布任何轮次，无法确定最终成绩。
warning-withdraws-from-later = { $name } 也将退出 { $stage }。
warning-disqualified-plays = { $name } 已被取消资格：仍会被编排，但不计名次、不得奖。
warning-joins-pair = { $name } 将加入已有对阵的组合 { $pair }。组合的名称和棋力取自前两名成员，之前的轮次也是如此。
own-withdraw = 退赛
hint-format = 麦克马洪制让棋力相近的棋手对局，适合多数赛事。瑞士制则所有人同分起步。
