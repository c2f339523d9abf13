## Claiming a place

link-for = 为{ $name }生成链接
place-link = 请将此链接发给{ $name }。30天内有效，仅可使用一次，并取代此前的链接或认领。
claim = 我是{ $name }
claim-intro = 此链接供{ $name }使用。认领后，您可用自己的手机录入本人的对局结果。
claim-sign-in = 如有账号，请登录

## Clubs

kind-club = 俱乐部
new-club = 新建俱乐部
create-club = 创建俱乐部
club-role = { $role ->
        [director] 负责人：全部权限
       *[referee] 助理：录入对局
    }
ladder = 天梯
play = 下棋
members = 会员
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
undo = 撤销
download-csv = 下载 CSV
field-ladder = 天梯
hint-ladder-replays = 修改后，当前赛季将按新规则重新计算。
ladder-position = 名次制：战胜排名更高者，即取得其名次
ladder-rung = 阶梯制：胜升一阶，负降一阶
ladder-points = 点数制：按点数差定让子和贴目
ladder-rating = 不设天梯：只计等级分
fold-club-more = 规则、地点和可见范围
fold-club-about = 名称、地点和可见范围
fold-position = 挑战
fold-rung = 阶梯
fold-points = 点数
field-class = 每局在等级分中的权重
class-a = 全额，同 EGF A 类
class-b = ¾，同 B 类
class-c = ½，同 C 类
class-d = ¼，同 D 类
field-range = 最多可向上挑战几名
field-days = 挑战须在几天内完成
field-rest_days = 相隔几天再战才计入
field-most_open = 每人可同时发起或接受的挑战数
field-casual_games_count = 符合挑战条件的对局即视为挑战
field-timeout_removes = 应战方逾期未赛，同时退出天梯
field-rungs = 每个段级位的阶数（{ $band ->
        [0] 段位
        [1] 1级至6级
        [2] 7级至16级
       *[3] 17级至30级
    }）
field-komi_a_rank = 超出最多让子数后，每差一级倒贴黑方的目数
field-per_stone = 每让一子对应的点数
field-level_komi = 点数相同时的贴目
field-points_step = 每局升降的点数
field-double_below = 低于此值时升降加倍
field-games_a_day = 与同一对手每天计入的局数
field-white_wins_draws = 和棋算白胜
hint-no-stones = 填0则全部分先。
club-colours-alternate = 两人之间轮流执黑
club-colours-winner-stays = 两人上局的胜者执白
club-colours-nigiri = 猜先
club-colours-lots = 抽签
rung = 阶位
climbed = 升幅
wins-of-games = 胜局
moved-up = 上升{ $n }
moved-down = 下降{ $n }
moves-since = 箭头表示自{ $day }（含当天）以来的升降。
past-seasons = 往届赛季
season-title = { $name }：最终排名（{ $day }）
my-page = 我的页面
event-from-roster = 用会员名册创建赛事
add-from-roster = 从俱乐部名册添加棋手
roster-hint = 请勾选参赛者。将按各人在俱乐部的段级位和等级分报名。
field-counts_for_club = 对局计入俱乐部的天梯和等级分

add-members = 添加会员
add-member-or-guest = 添加一名会员或访客
members-hint = 名次制天梯以此名单的顺序为初始名次。
field-guest = 访客：可对局并计等级分，但不列入天梯
status-left = 已退会
status-away = 请假中
status-guest = 访客
status-off-ladder = 不在天梯
status-claimed = 已有账号
suggested-rank = 建议段级位
recent-games = 近期对局
opponents = 对手
won-lost = 战绩
next-terms = 下一局
rival-terms = { $colour ->
        [black] 执黑。
        [white] 执白。
       *[other] {""}
    }{ $terms }
absence-or-leaving = 请假或退会
absence-hint = 请假期间保留名次，挑战期限暂停。退会即放弃所有未完成的挑战，重新入会时从末位排起。
start-absence = 请假
end-absence = 销假
leave-club = 退出俱乐部
edit-member = 修改、邀请或合并
edit-member-hint = 此处是最初的段级位和等级分。如需升段或升级，请调整天梯。
field-into = 与以下会员重复
hint-into = 其对局和挑战将转到该会员名下。此操作无法撤销。
merge = 合并

challenges = 挑战
challenge = { $challenger }挑战{ $defender }
make-challenge = 发起挑战
challenge-button = 挑战
range-hint = 最多可向上挑战{ $range }名。
challenge-deadline = 最迟于{ $day }对局。
challenge-paused = 一方请假期间，期限暂停。
challenge-unseen = 期限从{ $name }看到此挑战时起算。
challenge-told = 开始计算期限
challenge-concede = 认输
ending-won = { $challenger }战胜{ $defender }，取得其名次。
ending-lost = { $defender }战胜{ $challenger }，守擂成功。
ending-drawn = { $challenger }与{ $defender }战和，名次不变。
ending-timed-out = { $defender }逾期未赛，{ $challenger }挑战成功。
ending-conceded = { $defender }认输，{ $challenger }挑战成功。
ending-withdrawn = { $challenger }撤回了对{ $defender }的挑战，名次不变。
ending-defender-left = { $defender }退出天梯，{ $challenger }挑战成功。
ending-challenger-left = { $challenger }退出天梯，{ $defender }保住名次。
refusal-no-challenges = 只有名次制天梯才有挑战。
refusal-off-ladder = { $name }不在天梯上。
refusal-away = 须等{ $name }销假。
refusal-lower = { $name }的天梯名次更低。
refusal-too-far = { $name }的名次高出{ $range }名以上，超出挑战范围。
refusal-already-open = 两人之间已有未完成的挑战。
refusal-resting = 两人近期交过手，{ $day }起可再下天梯对局。
refusal-too-many-made = 须等{ $name }发起的挑战结束一场：上限为{ $most }场。
refusal-too-many-received = 须等{ $name }收到的挑战结束一场：上限为{ $most }场。

enter-game = 录入对局
pick-first = 请选择两名棋手
pick-opponent = { $name }的对手是……
games-today = 两人今天已有{ $n }局对局。
not-for-ladder = 此局计等级分，但不影响天梯。
other-terms = 其他条件、其他日期或和棋
other-terms-hint = 修改后点选胜方。如需猜先、数棋或棋谱，请先开始对局。
start-game = 开始对局，稍后录入结果
field-day = 日期
hint-day = 留空即今天。
field-rated = 计入天梯和等级分
field-another = 这是另一局
unrated = 不计分
counting-events = 以下赛事的对局也计入：
hint-add_unknown = 姓名后写有段级位的（如“王芳 10级”）按该段级位加入，否则暂无段级位。
no-games = 尚未录入对局。
awaiting-result = 等待结果
awaiting-hint = 点选胜方以确认或更正。
report = { $name }报告：{ $result }
no-winner = 无胜方
disputed = 双方说法不一，由负责人裁定
correct-game = 修改棋手或日期，或删除此局
remove-game = 删除此局
propose-games = 安排本次活动的对局
propose-hint = 请勾选到场者。优先安排挑战，其次是水平相近且近期未交手的棋手。
propose = 生成对阵
proposed-games = 建议对阵
proposed-waits = { $name }等候最先空出的一台。
winner-stays-on = 打擂台
board-holder = { $name }守擂，已胜{ $wins }局。
board-empty = 擂台需要两人排队。
queue = 排队名单
join-queue = 加入排队
longest-runs = 最长连胜
close-board = 结束擂台

adjust = 调整天梯或结束赛季
adjust-heading = 调整天梯
adjust-hint = 只需填写要改的项。灰色数字为当前值。
hint-adjust-day = 留空即现在。如填更早的日期，则在当天的对局之前生效。
field-shift = 全体升降幅度
close-season = 结束赛季
close-season-hint = 将保存一份最终排名。天梯继续，对局数和胜局数重新统计。
field-season = 赛季名称
field-last_day = 赛季最后一天
hint-last_day = 留空即现在。
latest-changes = 最近变动
fact-leave = { $name }退会
fact-concede = 一场挑战以认输结束
fact-withdraw = 一场挑战已撤回
fact-close-season = 赛季“{ $name }”结束
fact-adjust = 调整：{ $changes }
load-games = 导入以往对局
load-games-hint = 每行一局，首行为表头：date（日期）、black（黑方）、white（白方）和 result（结果），或 date、winner（胜方）和 loser（负方）。stones（让子数）和 komi（贴目）可选。已有的对局会跳过。
field-sheet = CSV、Excel 或 OpenDocument 文件
field-games = 或粘贴单元格
field-add_unknown = 将新姓名添加为会员

ladder-rules = 天梯规则
ladder-rule = { $label }：{ $value }
points-gap = { $first }有{ $first_points }点，{ $second }有{ $second_points }点，相差{ $gap }点。
challenge-reported = 结果已报告，等待对手或负责人确认。
game-waits-today = 今天有一局尚在等待结果，点选胜方将算作该局的结果。如果这是另一局，请先勾选：
hidden-event-games = 另有{ $n }局赛事对局已计入，但不在此公开。
unmatched-members = { $event }中有与会员同名的棋手，其对局尚未计入：{ $names }
roster-outsiders = 未对应会员的棋手
roster-outsiders-hint = 他们的对局不计入俱乐部。如果其中有会员，请指明是哪一位。
roster-player = 这名棋手
roster-is-member = 即会员
journal-member-linked = 已对应到俱乐部会员

## Warnings

warning-season-changes = 赛季“{ $name }”已于{ $day }结束，其最终排名将会改变。
warning-season-empty = 赛季“{ $name }”将在没有任何对局的情况下结束。
warning-season-leaves-out = 以下会员在{ $day }不在天梯上，不会列入该赛季的排名：{ $names }。
warning-leaver-resigns = { $name }将放弃与{ $opponent }之间未完成的挑战。
warning-leaver-loses-place = { $name }将失去第{ $place }名，重新入会时从末位排起。请假则可保留名次。
warning-rank-keeps-points = { $name }将改为{ $rank }，但点数仍为{ $points }，而让子按点数计算。{ $rank }的初始点数是{ $start }；如需调整点数，请一并填写。
warning-rank-keeps-rating = { $name }将改为{ $rank }，但等级分仍为{ $rating }，因此仍按{ $playing }计算让子。如需调整等级分，请一并填写。
warning-claim-ends = 已认领{ $name }的账号将失去该认领。
warning-report-replaced = 这将取代一份待确认的报告（{ $name }报告：{ $result }）。如果这是第二局，请返回并勾选“这是另一局”。
warning-games-start-counting = 本赛事的{ $n }局对局将开始计入俱乐部，天梯和等级分（包括已结束的赛季）将随之变动。
warning-games-stop-counting = 本赛事的{ $n }局对局将不再计入俱乐部，天梯和等级分（包括已结束的赛季）将随之回退。
warning-names-exposed = { $event }将向{ $listed ->
        [0] 任何持有链接的人
       *[other] 所有人
    }显示会员姓名，而俱乐部并未如此公开。
warning-not-members = 以下棋手未对应到会员，其对局不会计入俱乐部：{ $names }。负责人可在“从俱乐部名册添加棋手”中对应。
warning-entered-by-name = { $name }已经报名。该棋手将视为这名会员，不会重复添加。

## Refusals

error-place-already-held = 您的账号已在此认领了另一名棋手。
error-not-a-member = { $name }不是{ $club }的会员。
error-against-oneself = 对局双方不能都是{ $name }。
error-future-date = { $day }尚未到来。
error-member-has-games = { $name }已有对局，只能退会或合并，不能移除。
error-merge-opponents = { $first }与{ $second }是同一条记录，或曾相互对局。
error-challenge-ended = 此挑战已结束。
error-pair-just-entered = 刚有人为这两人录入了另一个结果。如果这是第二局，请再次点选胜方。
error-pair-entered-today = 这两人当天已有一局。如果这是另一局，请勾选此项。
error-nothing-adjusted = 未填写任何内容。
error-namesakes = 有多名会员叫{ $name }。请填写以下之一：{ $choices }。
error-season-closed = 赛季“{ $name }”已于{ $day }结束。如需重新结束，请先撤销。
error-member-matched = { $player }或{ $name }已对应到他人。
warning-taken-for-members = 以下棋手与会员同名，其对局将计入相应会员：{ $names }。如果不是同一人，请用更完整的姓名录入。
warning-game-in-closed-season = 本赛事计入俱乐部成绩，而此局所在的赛季已经结束。该赛季的最终排名可能改变。
note-black-by-rank = 有 { $n } 局有让子但未写黑白，按段级位较低者执黑处理。
note-games-known = 有 { $n } 局已经存在，不再重复添加。
done-games-known = 已经存在的对局没有重复添加。
note-new-members = 以下棋手将成为会员：{ $names }。
error-stones-without-black = 这局有让子，但从这一行和段级位都看不出谁受子。请加一列“黑方”，填写受子一方的姓名。
field-skip_faults = 跳过无法读入的行
error-games-faults = 有 { $rows } 行需要处理，因此未添加任何对局。
past-game-won = { $name } 胜
past-game-undecided = 无胜者
past-game-black = { $name } 执黑
past-game-stones = { $name } 执黑，受 { $n } 子
past-game-known = 已存在
withdraw-challenge = 撤回
