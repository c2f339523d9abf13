## Words used on many pages

about = 概况
account = 账号
admin = 管理
archived = 已归档
as-it-is = { $text }
clear = 清除
delete = 删除
details = 详情
draft = 草稿
find-name = 查找姓名
name = 姓名
none = 无
not-given = 未填写
older = 更早
place = 名次
players = 棋手
remove = 移除
rounds = 轮次
round-n = 第{ $n }轮
save = 保存
search = 搜索
settings = 设置
standings = 成绩表
table-n = 第{ $n }台

## Dates

date = { $year }年{ $month ->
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
days = { $start }至{ $end }日
dates = { $first }至{ $last }
moment = { $date } { $time }（{ $zone }）

## Front page

home-title = 围棋比赛
home-own = 我的
home-others = 公开
home-empty = 暂无内容。
home-nothing-found = 没有找到与“{ $words }”相关的内容。
search-hint = 名称、地点或年份
new-event = 新建赛事
import-file = 导入文件
kind-event = 赛事
badge-visibility = { $visibility ->
        [unlisted] 仅凭链接
       *[private] 不公开
    }
to-front-page = 返回首页
refusal-title = { $status ->
        [401] 请登录
        [403] 没有权限
        [404] 页面不存在
        [413] 内容过大
        [500] 出错了
        [503] 暂时无法使用
       *[other] 无法执行此操作
    }
refusal-sign-in-hint = 将打开新标签页。登录后请刷新本页，重新提交表单。

## Accounts

sign-in = 登录
sign-out = 退出登录
create-account = 注册账号
set-up-title = 创建首位管理员
change-password = 修改密码
field-username = 账号名
field-password = 密码
field-old_password = 当前密码
field-new_password = 新密码
hint-new-password = 至少8个字符。
hint-reset-password = 留空则不改密码。设置新密码后，该账号将在所有设备上退出，其令牌也将撤销。
tokens = API 令牌
tokens-hint = 脚本可凭令牌在您的比赛中执行您有权执行的所有操作。
token-shown-once = 请立即复制此令牌，之后不再显示。
field-token_label = 令牌用途
create-token = 创建令牌
revoke = 撤销
accounts = 账号
add-account = 添加账号
invite = 邀请他人
invitation-shown-once = 请发送此链接。七天内有效，可注册一个账号。
field-administrator = 管理员
hint-administrator = 可管理账号，并在所有比赛中拥有裁判长权限。
field-disabled = 停用
hint-disabled = 不能登录，也不能使用令牌。
field-sign_up = 谁可以注册账号
sign-up-open = 开放：任何人
sign-up-invited = 邀请：持邀请链接者
sign-up-closed = 关闭：仅由管理员添加账号

## Staff

staff = 工作人员
staff-and-archive = 工作人员、归档、删除
add-staff = 添加工作人员
hint-staff-name = 对方须先有账号，可由管理员邀请注册。
field-role = 职务
role-referee = 裁判：录入结果
role-director = 裁判长：全部权限
archive = 归档
unarchive = 取消归档
archive-hint = 归档后仍可查看和搜索，但不能修改。
field-sure = 确认删除，包括所有棋手和对局

## A new event

create-event = 创建赛事
change-later = 各项设置以后都可修改，两轮之间也可以。
new-event-more = 共{ $rounds }轮 · 修改轮数、棋盘、地点或日期
field-name = 名称
field-format = 赛制
format-mcmahon = 麦克马洪制：适合各段级位棋手
format-swiss = 瑞士制，分先
format-swiss-handicap = 瑞士制，按段级位差让足
format-round-robin = 循环赛：每两人都交手
format-league = 联赛：不限对局顺序的循环赛
format-knockout = 单败淘汰
format-double-elimination = 双败淘汰
format-chinese-swiss = 积分编排
format-categories = 分组瑞士制：段位组、1–9级组和其他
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

## Settings

fold-about = 名称、地点、日期和可见范围
fold-game = 棋盘、规则、贴目和用时
fold-rules = 违规着手和规则调整
fold-scores = 起始分、轮空和缺席
fold-handicap = 让子
fold-tables = 各差距的让子数和贴目
fold-places = 同分排名和组别
fold-pairing = 编排细则
field-place = 城市或对弈平台
field-venue = 赛场
field-description = 简介
field-starts_on = 开始日期
field-ends_on = 结束日期
field-time_zone = 时区
hint-time_zone = 如 Asia/Shanghai 或 Europe/Paris。
field-visibility = 可见范围
visibility-public = 公开：列在首页，所有人可见
visibility-unlisted = 仅凭链接：有链接者可见
visibility-private = 不公开：仅工作人员可见
field-slug = 网址
hint-slug = 链接的最后一段。修改后旧链接将失效。
field-system = 赛制
system-mcmahon = 麦克马洪制
system-round-robin = 循环赛
system-knockout = 单败淘汰
system-double-elimination = 双败淘汰
system-swiss = 瑞士制（积分编排）
field-rounds = 轮数
field-colours = 分先对局的先后手
colours-assigned = 由编排决定
colours-lots = 抽签决定
colours-nigiri = 猜先：猜中者执黑
colours-nigiri-choice = 猜先：胜方选择黑白
field-rules = 规则
rules-japanese = 日本规则
rules-korean = 韩国规则
rules-chinese = 中国规则
rules-chinese-classic = 中国规则（贴2¾子）
rules-aga = 美国（AGA）规则
rules-ing = 应氏规则
rules-nz = 新西兰规则
field-size = 棋盘路数
field-komi = 贴目
field-handicap_komi = 让子棋贴目
hint-blank-komi = 以目为单位。留空则按规则。
field-restate = 棋盘、规则、贴目和用时也适用于已结束的对局
hint-restate = 尚无结果的对局始终随设置更新。由数棋数据算出的结果将重新计算。
field-time = 用时
time-sudden-death = 包干制
time-byo-yomi = 读秒
time-canadian = 加拿大读秒
time-fischer = 费舍尔加秒制
time-ing = 应氏延时罚点
field-main_minutes = 基本用时（分钟）
field-time_count = 读秒次数，或加拿大读秒的手数
field-time_seconds = 每次读秒或每手加秒（秒）
time-words-sudden-death = 每方{ $main }分钟包干
time-words-byo-yomi = 每方{ $main }分钟，{ $seconds }秒读秒{ $count }次
time-words-canadian = 每方{ $main }分钟，之后每{ $period }须下{ $count }手
time-words-fischer = 每方{ $main }分钟，每手加{ $seconds }秒
time-words-ing = 每方{ $main }分钟，可延时3次，每次{ $period }，罚2点
as-the-rule-set = 按所选规则
field-ko_penalty = 未找劫材即回提
field-forbidden_penalty = 其他违规着手
penalty-loss = 判负
penalty-foul = 记犯规一次，并停一手
field-losing_foul = 第几次犯规判负
hint-losing_foul = 填2表示第二次。留空则不判负。
field-counting = 胜负计算
counting-territory = 比目
counting-area = 数子，以目（点）计
counting-zi = 数子，以子计
field-compensation = 数子时，让N子应还白方的目数
compensation-nothing = 不还
compensation-each-stone = N
compensation-all-but-one = N − 1
field-placement = 让子摆放位置
placement-fixed = 固定星位
placement-free = 任意位置
field-repetition = 同形再现
repetition-simple-ko = 仅禁止立即回提劫
repetition-positional = 禁止全局同形
repetition-situational = 禁止轮到同一方的全局同形
field-suicide = 两子及以上的自杀
suicide-forbidden = 禁止
suicide-allowed = 允许
field-bar = 上限
hint-suggested-bar = 此段级位及以上的棋手起始分相同。根据参赛棋手，建议设为{ $bar }，留空即采用建议值。第1轮发布后，建议值不再变动。
field-floor = 下限
hint-floor = 此段级位及以下的棋手和无段级位者起始分相同。
field-bye_mcmahon = 轮空所得麦克马洪分
field-absence_mcmahon = 缺席一轮所得麦克马洪分
field-bye_wins = 轮空所计胜局数
field-absence_wins = 缺席一轮所计胜局数
field-round_down = 以上得分合计后向下取整
field-unplayed_as_half = 计算对手分时，对手未下的每一轮按½计
field-basis = 让子
basis-never = 不让子
basis-rank = 按段级位差
basis-score = 按麦克马洪分差
field-none_from = 此段级位及以上不让子
field-reduction = 从差距中减去
field-most_stones = 最多让子数
tables-hint = 每行一档：差距、让子数、贴目（可省略），如“4 2 -3.5”。每行适用到下一行的差距之前。让1子即让先。
field-criterion = 排名依据{ $n }
field-categories = 组别
hint-categories = 各组的最低段级位，如“1d, 9k”。留空则不分组。
field-club_gap = 为回避同单位可接受的分差
hint-club_gap = 留空时，麦克马洪制为3，瑞士制为0。
field-country_gap = 为回避同国家或地区可接受的分差
hint-country_gap = 留空时，麦克马洪制为1，瑞士制为0。
field-ignore_geography_at_top = 最高分组不回避同单位、同国家或地区
field-club_groups = 关联单位
hint-club_groups = 每行一组，单位之间用半角逗号（,）分隔。关联单位的回避力度为同单位的一半。
field-early_seeding = 前几轮的配对方式
field-early_rounds = 前几轮的轮数
field-late_seeding = 后续轮次的配对方式
seeding-fold = 首尾配对：首位对末位
seeding-slip = 拦腰配对：首位对中间
seeding-random = 上半区与下半区随机配对
field-drawn_down_from = 下调棋手选自
field-drawn_up_from = 上调棋手选自
part-top = 同分组的前部
part-middle = 同分组的中部
part-bottom = 同分组的后部
field-repay_draws = 上调过的以下调补偿，反之亦然
field-within_categories = 在各组别内编排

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
starting-score = 麦克马洪起始分
status-withdrawn = 已退赛
status-provisional = 未确认
status-joined = 第{ $n }轮起参赛
status-sits-out = 第{ $rounds }轮请假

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
done-draw-closed = 已添加，但签位已定，未列入对阵。如需重新抽签，请撤回各轮。
turn-free = 本轮无对局
turn-reserve = 替补
warning-outdated = 编排之后，结果、棋手、编排要求或设置已有变动。请重新编排以反映变动。
warning-kept-apart = 第{ $table }台：{ $first }与{ $second }本应回避。
warning-no-team = { $name }不属于任何队伍，未参加编排。
warning-blocked = 无论如何编排，都会出现重复相遇或再次轮空。{ $names }可选的对手太少。
compromises = 未能兼顾之处
compromise = { $flaw }：第{ $tables }台
compromise-bye = 轮空：{ $name }
compromise-high-bye = 轮空者不是可轮空棋手中积分最低的
flaw-rematch = 重复相遇
flaw-second-bye = 再次轮空
flaw-kept-apart = 应回避者相遇
flaw-categories = 跨组别对局
flaw-high-bye = 轮空者高出最低分的分数
flaw-gap = 积分差
flaw-club = 同单位相遇
flaw-near = 同国家、地区或关联单位相遇
flaw-redrawn = 重复上调或下调
flaw-colour = 先后手不平衡
edit-better = 有所改善。{ $flaw }：由{ $before }降至{ $now }。
edit-worse = 有所变差。{ $flaw }：由{ $before }升至{ $now }。
edit-neutral = 就积分、单位回避和先后手而言，优劣不变。
edit-pin = 配对并锁定
edit-hint-teams = 要换上替补或调整台次，请勾选同队两人并互换。
league-hint = 发布时将一并发布联赛的所有轮次。
take-back-league = 这将删除联赛的所有轮次及其结果和棋谱。
why-heading = 编排说明
warning-rematch = 第{ $table }台：{ $first }与{ $second }已相遇过。
warning-second-bye = { $name }已轮空过。
warning-unpaired = { $name }应参加本轮，但没有对局。
warning-no-rank = { $name }没有段级位，按最低水平编排，对局为分先。
warning-absent = { $name }已被编排，但本轮并不参赛。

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
hint-handicap = 0为分先，1为让先。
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
record-colours = 或记录现场已确定的先后手：
has-black = { $name }执黑
stones-n = { $n }子
draw-hidden = 已握子
draw-revealed = 已揭晓
draw-abandoned = 已作废
draw-story-hidden = 已握好棋子，由{ $name }猜单双。以下校验码已锁定子数：
draw-story-nigiri = { $name }猜{ $guess ->
        [odd] 单
       *[even] 双
    }，所握为{ $stones }。{ $winner }{ $next ->
        [chooses] 选择黑白。
       *[black] 执黑。
    }
draw-story-lots = 抽签：单数则{ $name }执黑，抽得{ $stones }。{ $winner }执黑。
draw-story-abandoned = 此次猜先在猜单双之前已作废。
draw-story-earlier = 这是两人在一局已删除的对局中的猜先记录。
check-draw = 验证此次猜先
check-draw-hint = 第一行含有子数，其 SHA-256 值即第二行，已于{ $when }锁定。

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

## Records

record = 棋谱
no-record = 无棋谱
no-record-long = 此局没有棋谱。
attach-record = 上传棋谱
replace-record = 替换棋谱
attach = 上传
download-record = 下载
remove-record = 删除棋谱
field-record = SGF、GIB、NGF 或 UGF 文件
field-records = SGF、GIB、NGF 或 UGF 文件，或其 zip 压缩包
field-ruling_reason = 理由（所有人可见）
records = 棋谱
round-records = 第{ $n }轮棋谱
send-records = 上传本轮棋谱
records-attached = { $n ->
    [0] 没有新棋谱匹配到对局。
   *[other] { $n }份棋谱已匹配到对局。
  }
leftovers = 待匹配
leftovers-hint = 这些棋谱中的姓名与各局均不符，或该局已有棋谱。请逐一指定台号。
discard = 丢弃
needs-a-look = 以下对局需要核查
board = 棋盘
move = 手数
move-back = 上一手
move-on = 下一手
mark-dead = 将{ $point }处的棋标为死棋
mark-alive = 将{ $point }处的棋标为活棋
mark-hint = 点击一块棋可标记死活。死活不明的棋已圈出。
penalties = 罚点
penalties-hint = 罚点从数棋数据和棋谱的计算结果中扣除。直接填写的胜负差不受影响。
save-penalties = 保存罚点
field-black_fouls = 黑方犯规罚点（目）
field-white_fouls = 白方犯规罚点（目）
field-black_periods = 黑方延时次数
field-white_periods = 白方延时次数
sum-territory-black = 黑方：围空{ $territory } + 提子{ $prisoners } = { $total }
sum-territory-white = 白方：围空{ $territory } + 提子{ $prisoners } + 贴目{ $komi } = { $total }
sum-zi = 黑方{ $black }子，须超过{ $level }子方可获胜。
sum-area = 黑方{ $black }点。白方{ $white }点，另得贴还{ $given }点。
sum-penalty = { $colour }被罚{ $amount }。
sum-winner = { $winner }胜{ $margin }
rule-on-game = 裁定此局
accept-count = 采用计算结果：{ $counted }
let-stand = 维持原结果
ruling-accepted = 裁判采用了计算结果。
ruling-stands = 裁判维持原结果。
ruling-lapsed = 已失效
error-no-count-to-accept = 此局未以数棋结束。
error-no-result-to-stand = 此局尚无结果。
error-no-such-table = 本轮没有第{ $n }台。
error-table-has-record = 第{ $n }台已有棋谱。请到该局页面替换。
error-zip-damaged = 无法打开压缩包：{ $cause }。
error-zip-too-large = 压缩包解压后超过{ $megabytes } MB。
error-too-many-files = 文件超过{ $most }个。
verdict-verified = 已核实
verdict-unconfirmed = 未能确认
verdict-mismatch = 不一致
verdict-ruled = 已裁定
verdict-illegal = 违规着手
illegal-ko = 未找劫材即回提
illegal-superko = 造成全局同形再现
illegal-suicide = 下在禁着点上
illegal-occupied = 下在已有棋子的点上
illegal-out_of_turn = 未轮到该方行棋
illegal-off_board = 下在棋盘之外
finding-point = 下于{ $point }
finding-pass = 停一手
finding-illegal = 第{ $number }手（{ $colour }{ $point }）{ $kind }。{ $penalty ->
        [loss] 应判负。
       *[foul] 记犯规一次，对局继续。
    }
finding-all-well = 全局{ $moves }手均合规，棋谱与结果没有矛盾。
finding-legal = 全局{ $moves }手均合规。
finding-own-handicap = 棋谱注明让{ $stated }子，但摆了{ $placed }子。
finding-size = 棋谱的棋盘为{ $recorded }，但对局条件为{ $agreed }。
finding-stones = 棋谱摆了{ $placed }颗黑子，但对局条件为{ $agreed }颗。
finding-stones-of-both-colours = 棋谱开局前盘上已有白子。
finding-stones-off-fixed-points = 让子未摆在规定的星位上。
finding-komi = 棋谱的贴目为{ $recorded }，但对局条件为{ $agreed }。
finding-colours-swapped = 棋谱中双方的黑白相反。
finding-other-result = 棋谱记载的结果不同：{ $recorded }。
finding-not-played = 结果显示此局未进行，但棋谱中有着手。
finding-time-of-winner = 结果为{ $loser }超时负，但当时轮到{ $winner }行棋。
finding-winner-out-of-time = 棋谱显示，到第{ $number }手时{ $winner }自己已超时。
finding-other-time-system = 第{ $number }手时，{ $colour }的剩余时间超出了用时规定。
finding-time-left = 结果为{ $loser }超时负，但按棋谱，该手还剩{ $minutes }分钟。
finding-no-moves = 棋谱中没有着手。
finding-edited = 开局后曾手动添加或移除棋子。
finding-not-counted = 未计算终局局面，胜负差未经确认。
finding-count-agrees = 终局局面的计算结果为{ $counted }。
finding-count-contradicts = 终局局面的计算结果为{ $counted }，与所录结果不符。
finding-count-differs = 终局局面的计算结果为{ $counted }。差异可能来自棋谱中未定型之处。
finding-too-close = 此局极为细微，棋谱漏记一手就可能改变胜负。
finding-unfinished = 棋谱在双方停着之前结束，计算时已补收剩余单官。
finding-in-doubt = { $points }处的棋死活不明。
finding-unknown-name = 棋谱中{ $colour }的姓名不同，常见原因是用了网名或其他写法。
finding-no-result = 尚无结果可与棋谱比对。
finding-no-colours = 未记录谁执黑，无法比对结果。
finding-no-cycle = 结果为无胜负，但棋谱中没有同形再现。
finding-repetition = 第{ $number }手造成全局同形再现。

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

## Claiming a place

link-for = 为{ $name }生成链接
place-link = 请将此链接发给{ $name }。30天内有效，仅可使用一次，并取代此前的链接或认领。
claim = 我是{ $name }
claim-intro = 此链接供{ $name }使用。认领后，您可用自己的手机录入本人的对局结果。
claim-sign-in = 如有账号，请登录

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
hint-add_unknown = 新会员没有段级位，请随后设置。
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

## What the last request did

done-saved = 已保存。
done-system-changed = 已保存。积分和小分已按新赛制计算，瑞士制按段级位让子。请检查下方的让子设置。
done-deleted = 已删除。
done-password = 密码已修改，其他设备已退出登录。
done-revoked = 令牌已撤销。
done-player-added = 已添加棋手。
done-player-removed = 已移除棋手。
done-players-added = 已添加{ $count }名棋手。
done-players-known = 已报名的棋手不会重复添加。
done-withdrawn = 已退出后续轮次。
done-published = 本轮已发布。
done-taken-back = 本轮已撤回。
done-result = 结果已保存。
done-record-attached = 棋谱已上传。
done-ruled = 裁定已保存。
done-record-removed = 棋谱已删除。
done-claimed = 您已认领此棋手身份。
done-reported = 已报告。经对手或负责人确认后生效。
done-disputed = 对手报告的结果不同，已交由负责人裁定。
done-already-entered = 此局已录入过，只计一次。
done-game-removed = 对局已删除。
done-games-added = 已添加{ $count }局。
done-imported = 赛事已导入。
done-rules-guessed = 文件未注明规则，已按贴目选定。请在设置中核对。
done-teams = 文件中的对局并非都是队际比赛，因此按个人编排和排名。队伍只保留名称。
done-criterion = 文件中有一项 Teai 不支持的排名依据，已略去。请在设置中核对同分排名。
done-rounds-added = 文件中有超出所设轮数的对局，已相应增加轮数。
done-tables-moved = 部分对局没有台号或台号重复，已分配空闲台号。
done-bye-with-game = 有棋手在同一轮既轮空又有对局，已保留对局。

## Refusals

error-not-found = 此网址没有内容，或内容不公开。
error-sign-in-needed = 请先登录，或提供有效的令牌。
error-forbidden = 您的账号无权执行此操作。
error-internal = 请求失败，未作任何更改。原因见服务器日志。
error-unavailable = 数据库没有响应，请稍后重试。
error-unsaved = 未保存：服务器没有响应，请重试。
error-wrong-method = 此网址不接受这类请求。
error-foreign-origin = 此请求来自其他网站，已被拒绝。
error-bad-request = 请求不完整或已损坏，请重新发送。
error-too-many-fields = 表单字段超过{ $most }个。
error-request-too-large = 内容超过{ $megabytes } MB 的上限。
error-json = 请求体不是此接口所需的 JSON：{ $detail }。
error-archived = 已归档。如需修改，请先取消归档。
error-stale = 您打开页面后，他人修改了此内容。请核对，如要继续，请再次提交。
error-saved-as = { $field }：当前保存的是“{ $value }”。
ticked = 已勾选
not-ticked = 未勾选
error-stale-winner = 此局刚被修改，现在的胜方是{ $name }。请刷新查看。
error-stale-game = 此局刚被修改。请刷新查看。
error-event-busy = 编排期间赛事数据不断变动，请重试。

error-in-field = { $field }：{ $cause }
error-required = 此项必填。
error-choose = 请选择一项。
error-not-sure = 请勾选此项以继续。
error-too-long = 不能超过{ $most }个字符。
error-number = “{ $text }”不是{ $least }至{ $most }之间的整数。
error-date = “{ $text }”不是有效日期。请按 2026-04-30 的格式填写。
error-ends-before-start = 不能早于开始日期。
error-time-zone = “{ $text }”不是有效时区。
error-unknown-value = “{ $text }”不在可选值之列。
error-rank = “{ $text }”不是有效的段级位。请用 30k–1k（级）、1d–9d（段）或 1p–9p（职业段位）。
error-komi = “{ $text }”不是有效的贴目。请填 -400 至 400 之间的整目或半目数，如 6.5。
error-amount = “{ $text }”不是有效数值。请写成 3.5、184 或 1¾ 这样的形式。
error-slug = 只能使用字母 a 至 z、数字和不连续的连字符，如“{ $suggestion }”。
error-slug-taken = “{ $slug }”已被占用。
error-bar-below-floor = 上限不能低于下限。
error-too-many-categories = 最多可设{ $most }个组别。
error-handicap-row = “{ $text }”格式有误。应依次为差距（1至99）、让子数（0至{ $most }）和贴目（可省略）。
error-handicap-row-twice = 差距{ $gap }出现了两次。
error-fewer-rounds = 第{ $n }轮已编排，请先撤回。

error-wrong-credentials = 账号名或密码错误。
error-wrong-password = 当前密码不正确。
error-password-length = 密码须为{ $least }至{ $most }个字符。
error-name-taken = 已有名为“{ $name }”的账号。
error-no-such-account = 没有名为“{ $name }”的账号。
error-sign-up-closed = 本站未开放注册。请向网站管理员申请账号。
error-link-spent = 此链接已使用或已过期。请索取新链接。
error-last-administrator = 网站至少需要一名管理员。
error-last-director = 至少须有一人负责。请先添加另一人。

error-list-empty = 名单中没有棋手。
error-list = 有{ $rows }行需要修改，因此未添加任何人。
error-row-without-name = 此行缺少姓名。
error-too-many-rows = 名单最多{ $most }行。
error-too-many-players = 棋手最多{ $most }名。
error-player-has-games = { $name }已编入第{ $n }轮，只能退赛，不能移除。

error-step = “{ $text }”不是有效的棋份。请填棋份名称、2至{ $stones }的让子数，或不超过{ $games }局且对下手有利的轮换顺序，如“B B W”。
error-no-guess = 猜先须猜“odd”（单）或“even”（双）。
error-not-your-guess = 应由{ $name }来猜。
error-place-already-held = 您的账号已在此认领了另一名棋手。
error-not-a-member = { $name }不是{ $club }的会员。
error-against-oneself = 对局双方不能都是{ $name }。
error-future-date = { $day }尚未到来。
error-member-has-games = { $name }已有对局，只能退会或合并，不能移除。
error-merge-opponents = { $first }与{ $second }是同一条记录，或曾相互对局。
error-challenge-ended = 此挑战已结束。
error-ask-an-officer = 现在只有负责人能修改此局。
error-pair-just-entered = 刚有人为这两人录入了另一个结果。如果这是第二局，请再次点选胜方。
error-pair-entered-today = 这两人当天已有一局。如果这是另一局，请勾选此项。
error-nothing-adjusted = 未填写任何内容。
error-games-header = 缺少表头。表头须含 date、black、white 和 result，或 date、winner 和 loser。
error-row-without-result = 此行缺少结果。
error-row-two-winners = 结果与胜方不一致。
error-yes-or-no = “{ $text }”既不是 yes（是）也不是 no（否）。
error-date-ambiguous = 无法分辨“{ $text }”中的月和日。请按 2026-04-30 的格式填写。
error-namesakes = 有多名会员叫{ $name }。请填写以下之一：{ $choices }。
error-workbook = 无法读取工作簿：{ $detail }。
error-already-paired = 第{ $n }轮已编排。
error-already-drafted = 第{ $n }轮已有编排草稿。请在该轮页面发布或放弃。
error-earlier-round = 须先编排并发布第{ $n }轮。
error-later-round = 须先撤回第{ $n }轮。
error-too-few-players = 第{ $n }轮至少需要两名棋手。
error-open-games = 第{ $n }轮还有{ $games }局没有结果。
error-round-is-draft = 第{ $n }轮仍是草稿，请先发布。
error-pick-two = 此操作须恰好勾选两名棋手。
error-pick-one = 此操作须勾选一名棋手。
error-game-is-settled = 第{ $table }台已有结果或棋谱，请先清除。
error-handicap-needs-black = 让子棋须指定执黑一方。
error-handicap-fills-board = 棋盘摆不下这么多子。
error-already-drawn = 此局已确定先后手，或已结束。
error-no-hidden-stones = 没有待猜的棋子。只能猜一次。
error-colours-unknown = 此局尚未记录先后手，无法确定黑方和白方是谁。
error-result = “{ $text }”不是有效结果。请用 B+R、W+3.5、B+T、W+F、B+、Draw、Void、BothWin 或 BothLose。
error-no-margin = 请填写胜负差，或将获胜方式选为“未记录”。
error-margin-too-large = 胜负差超出了棋盘的可能范围。
error-margin-and-komi = 贴{ $komi }目时不可能数出此胜负差。请核对，或确认无误。
error-count-empty = 请填写黑方或白方的数目。
error-count-not-in-halves = 数子结果须为整数或半数（如184.5）。
error-count-too-large = 棋盘只有{ $board }个交叉点，不可能数出此结果。
error-count-total = 双方合计{ $total }，但棋盘有{ $board }个交叉点。

## Files that cannot be read

error-at-line = 第{ $line }行：{ $cause }
error-in-file = { $file }：{ $cause }
error-in-file-at-line = { $file }，第{ $line }行：{ $cause }
error-no-file = 请选择文件。
error-file-too-large = 文件超过{ $megabytes } MB 的上限。
error-xml = XML 已损坏：{ $detail }。
error-xml-cut-short = 文件不完整。
error-xml-too-large = 文件内容远超正常赛事的规模。
error-player-unknown = 棋手名单中没有“{ $text }”。
error-player-ambiguous = “{ $text }”对应不止一名棋手。
error-paired-twice = { $name }在第{ $n }轮被编排了两次。
error-not-sgf = 这不是 SGF 棋谱。
error-no-records-in-folder = 此文件夹中没有棋谱。
error-several-games = 文件中有{ $games }局棋。请只上传本局。
error-sgf-other-game = 这不是围棋棋谱。
error-sgf-size = “{ $text }”不是2×2至25×25的棋盘。
error-sgf-point = “{ $text }”不是棋盘上的点。
error-sgf-cut-short = 棋谱不完整：缺少右圆括号。
error-sgf-open-bracket = 棋谱不完整：此方括号未闭合。
error-sgf-too-long = 棋谱内容远超正常对局的规模。
error-sgf-too-many-moves = 对局超过{ $most }手的上限。
error-sgf-too-many-games = 文件中的对局超过{ $most }局的上限。
error-not-record = 这不是 SGF、GIB、NGF 或 UGF 棋谱。
error-record-lacks = 棋谱不完整或已损坏：缺少“{ $part }”。
error-record-header-cut-short = 棋谱不完整：在文件头处中断。
error-record-too-few = 棋谱不完整：应有{ $stated }手，只记到第{ $found }手。
error-record-move = “{ $text }”不是此棋盘上的有效着手。
error-record-move-order = 此处应为第{ $n }手。有一行缺失或顺序有误。
error-record-second-game = 此处开始了第二局。请将每局分别保存为一个文件。

## The recorder

field-recorder = 允许棋手和观众用手机记谱
hint-recorder = 开启后，每局页面都提供记谱棋盘，任何人都可观看。
recorder = 记谱
start-recording = 为此局记谱
go-on-recording = 继续记谱
take-over-recording = 接手记谱
discard-recording = 放弃记谱
being-recorded = 此局正在记谱，新的着手会实时显示。
recorder-needs-script = 记谱需要启用 JavaScript。
recorder-board = 棋盘。方向键选点，回车键落子，退格键撤销一手。
recorder-placing = 请先点击摆放让子。
recorder-undo = 撤销
recorder-pass = 停一手
recorder-illegal = 第{ $number }手（{ $point }）{ $kind }。
recorder-out-of-step = 另一个窗口刚记录了其他着手。请先核对棋盘，再记下一手。
recorder-too-long = 一次记谱最多可点击{ $most }次。
recorder-tap-again = 请点击正确的位置，或选择：
recorder-keep = 实战如此
recorder-drop = 不记此手
recorder-waiting = 网络已断开。请继续记谱，恢复后会显示提子。本机暂存的点击数：
recorder-over = 对局结束后
recorder-finish = 完成并上传棋谱
recorder-finish-hint = 如果此局以数棋结束，请先为双方各点一次“停一手”。
done-recording-finished = 记谱已完成。
done-recording-discarded = 已放弃记谱。
error-taps = 无法读取这些点击。
error-cannot-record = 此局现在不能记谱。
error-being-recorded = 已有他人在为此局记谱。
error-recording-ended = 此次记谱已结束，或已由他人接手。
error-has-other-record = 此局刚上传了另一份棋谱。您记的着手已保留，删除那份棋谱后即可上传。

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
why-drawn = { $name }由{ $from }分组下调至{ $to }分组：{ $cause }{ $choice }。
cause-alone = { $score }分组没有其他人可配对
cause-odd = { $score }分组连同调入者，人数为单数
cause-met-all = 与{ $score }分组的其他人都已相遇过
cause-later = 若分差更小，本轮或以后将不得不重复相遇
cause-others = 若分差更小，会出现重复相遇，或有更多应回避者相遇
choice-only = {""}
choice-others-drawn = ，且其他人都已下调过
choice-repays = ，同时补偿此前的一次上调
choice-fits = ，且本轮没有更合适的人选
why-categories = 有一个组别无法在组内完成编排，因此两人跨组别对局。
why-rematch = 两人已相遇过，但本轮无法避免重复相遇。
why-pinned = 此局由裁判长锁定。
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
hint-seed = 种子棋手排在前面，其余按棋力排序。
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
error-team-is-fixed = 第{ $n }轮的编排取决于该棋手所在的队伍，因此不能更改。
error-only-team-mates = 团体赛中只能互换同队的两人。要调整队伍对阵，请锁定对阵后重新编排。
error-not-by-hand = 这些对局由签位决定。第1轮发布前可以调整：在棋手页面设置种子序号，再重新编排。
error-player-in-draft = { $name }已编入第{ $n }轮的草稿。请先放弃草稿。
error-fixed-by-draw = 编排之后不能更改此项。请先撤回各轮。
error-group-too-large = 循环赛每个小组最多{ $most }人（队）。请在设置中增加小组数。
error-no-tie-ready = 对阵图中暂无可开始的场次，此前仍有对局未录入结果。
sections = 分项
main-section = 主赛
sections-link = 添加分项或后续阶段
sections-hint = 分项（如年龄组或附设比赛）有各自的赛制、规则、台号和成绩表。后续阶段由前一阶段的优胜者参加。
field-section_name = 分项或阶段名称
field-follows = 棋手来源
follows-none = 直接报名，作为分项
follows-stage = { $name }的优胜者
field-qualifiers = 晋级名额
about-qualifiers = { $name }的前{ $top }名
fold-section-more = 轮数、团体、让子和棋盘
add-section = 添加
remove-section = 删除{ $name }
remove-section-sure = 其中的棋手如未参加其他分项，也将从赛事中移除。
choose-from-sections = 从其他分项中选择
choose-qualifiers = 选择晋级者
tied-at-the-cut = { $names }并列最后一个晋级名次，须由裁判长选定。
enter-ticked = 为勾选者报名
move-ticked = 移至此处
no-candidates = 本赛事的所有棋手都已在此。
error-stage-unfinished = { $name }尚未结束。
error-later-stage = { $name }已开始，且取决于这些轮次。请先撤回该阶段的各轮。
error-section-in-use = 第一个分项，以及已有轮次或后续阶段的分项，不能删除。
error-too-many-sections = 一项赛事最多有{ $most }个分项和阶段。
error-table-in-other-section = 本轮第{ $n }台已被其他分项占用。

## Wishes

wishes = 编排要求
wishes-link = 锁定对阵、固定台号和回避
wishes-hint = 仅工作人员可见。各项要求从下次编排起生效。
field-wish = 要求
wish-kind-apart = 家人或任意两人回避
wish-kind-game = 锁定对阵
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
wish-stand-by = { $name }为机动棋手
done-wish-made = 已保存。如该轮已有草稿，请重新编排。
error-named-twice = 同一棋手或队伍出现了两次。
error-pinned-but-away = { $name }不参加第{ $n }轮。
error-wish-contradicts = 与另一项要求“{ $other }”冲突。请先删除该要求。

## Languages

language = 语言
language-name = 简体中文
rank-kyu = { $n }级
rank-dan = { $n }段
rank-professional = 职业{ $n }段
day-and-time = { $date } { $time }

## Entry

enter-event = 报名参赛
send-entry = 提交报名
entry-closed = 报名已截止。
entry-closes = 报名截至{ $date }（含当天）。
places-left = { $n ->
    [0] 名额已满，报名后将列入候补名单。
   *[other] 还剩{ $n }个名额。
    }
fee-is = 报名费：{ $fee }
entry-hint = 无需账号。报名后会得到一个专属链接，整个赛事期间都可凭它打开您的页面。
enter-another = 用此链接再为一名棋手报名
fold-alias = 使用化名
field-alias = 化名
hint-alias = 填写后，对外只显示化名。工作人员可看到真实姓名。
field-born = 出生年份
hint-born = 用于按年龄评奖，不会公开。
field-contact = 邮箱或电话
hint-contact = 仅裁判长可见，您可自行清除。
done-entered = 报名已收到。请收藏本页，此链接就是您的凭证。
waiting-list = 候补名单
error-entered-already = 此链接下已有同名棋手。
entry-rules = 报名设置
field-entry_open = 任何人都可通过公开报名表报名
field-closes_on = 报名截止日期
field-cap = 人数上限
hint-cap = 各分项分别计算。额满后报名者列入候补。
field-fee = 报名费
hint-fee = 如“100元，现场缴纳”。填写后，裁判台可勾选已缴费者。
field-questions = 自定义问题
hint-questions = 每行一个。
field-check_in = 只编排已签到的棋手
hint-check_in = 已参加过对局的棋手视为已签到。从赛事首日起，棋手也可通过专属链接自行签到。
error-too-many-questions = 最多可设{ $most }个问题。

## Check-in

check-in = 签到
present-of = 报名{ $entered }人，已到{ $present }人
check-in-is-off = 无论是否签到，所有人都参加编排。裁判长可在“报名设置”中更改。
is-checked-in = { $name }已签到。
is-not-checked-in = { $name }未签到。
paid = 已缴费
mark-paid = 标为已缴费
likely-duplicate = 重复报名？
admit = 递补参赛
issue-link = 生成新的专属链接
issue-group-link = 为共用此链接的所有人生成新链接
private-link-for = 这是{ $name }的专属链接。此前的链接均已失效。
erase-contact = 清除联系方式
erase-all-contacts = 清除所有人的联系方式
erase-sure = 自定义问题的回答也将一并清除，且无法撤销。
done-erased = 联系方式已清除。
error-ask-the-desk = 请到裁判台咨询。

## A player's own page

own-entered = 您已报名。您的对局将显示在这里。
own-waiting = 您在候补名单中。递补成功后，本页会有提示。
own-withdrawn = 你已退赛。
own-not-checked-in = 到场后请签到，否则不予编排。
own-check-in = 我已到场
own-bye = 您第{ $n }轮轮空。
own-no-game = 您第{ $n }轮没有对局。
own-against = 对手：{ $name }
own-colour = 您是{ $colour }。
own-won = 我赢了
own-lost = 我输了
own-you-won = 您赢了。
own-you-lost = 您输了。
own-how = 可先注明获胜方式（选填）
own-margin = 胜负差（目）
own-margin-zi = 胜负差（子）
own-reported = 您已报告：{ $result }。须经对手或裁判台确认。
own-to-confirm = { $name }报告：{ $result }。提交相同结果即为确认，提交不同结果即为提出异议。
own-disputed = 双方报告的结果不一致，已通知裁判台。请更正您的报告，或前往裁判台。
own-missing = 对手未到场
own-missing-noted = 已通知裁判台有棋手未到场。
own-next = 第{ $n }轮于{ $time }开赛。
own-results = 我的成绩
own-away = 请假或退赛
own-sit-out = 第{ $n }轮请假
own-play-after-all = 取消第{ $n }轮的请假
own-withdraw-sure = 我不再参加后续轮次。
own-link = 您的专属链接
own-link-hint = 任何人持此链接都能以您的名义操作。如有遗失，可到裁判台领取新链接。
starts-at = { $time }开赛
error-result-stands = 此局已有结果，以该结果为准。如有误，请前往裁判台。
error-past-cut-off = 该轮已过自行更改的时限，请联系裁判台。

## The desk

desk = 裁判台
desk-out = 未报结果：{ $n }台
desk-unconfirmed = 已报告，待确认：{ $n }
desk-disputes = 有争议：{ $n }
desk-missing = 未到场：{ $n }
note-no-show = 有棋手未到场
both-here = 双方已到齐
forfeit = 判负
forfeit-at = { $time }未到即判负
no-shows-question = 以下棋手第{ $n }轮未到场。如不作处理，将继续参加编排。
next-no-shows = 第{ $n }轮有棋手未到场。
next-ask = 确认是否继续参赛
field-keyed = 键盘录入结果
hint-keyed = 先输入台号，再输入 B（黑胜）、W（白胜）或 D（和棋）。
error-keyed = “{ $text }”格式有误。应为台号加 B、W 或 D。
error-table-has-result = 第{ $n }台已有结果：{ $result }。请到该轮页面修改。
announcements = 公告
field-announcement = 公告内容
announce = 发布公告
timetable = 赛程
timetable-hint = 时间以赛事所在时区（{ $zone }）为准。
field-lateness = 迟到多少分钟判负
field-cut_off = 开赛前多少分钟截止请假
hint-cut_off = 该轮编排后，请假也即截止。
field-rooms = 对局室
hint-rooms = 每行一间，先写起始台号，如“1 大厅”“21 阅览室”。
error-start = “{ $text }”不是有效的日期和时间。请按 2026-05-01 10:00 的格式填写。
error-starts-earlier = 此时间早于第{ $n }轮的开赛时间。
error-room = “{ $text }”格式有误。应为台号加简短的名称。
edit-leftovers = 编排落单棋手
mend-hint = 请勾选迟到或已离场的棋手，再编排落单棋手。其他各台不变。
why-leftovers = 因有人迟到或离场，两人落单后配对。
invite-by-link = 通过链接邀请
staff-link = 此链接7天内有效，可添加一名工作人员。
join-intro = 您受邀加入工作人员，职务为“{ $role }”。
join-staff = 接受邀请
done-joined = 您已成为工作人员。
projector = 大屏幕

## Paper

paper = 打印材料
paper-tables = 对阵表（按台号）
paper-names = 对阵表（按姓名）
paper-slips = 成绩单
paper-wall = 成绩公告表
paper-cards = 桌牌
paper-certificates = 证书
print-this = 打印
stamp = 打印于{ $when }，版本{ $version }
opponent = 对手
slip-hint = 请勾选胜方，双方签字后交到裁判台。
certificates-for-all = 为每名棋手都生成一份
certificate-place = 第{ $n }名
certificate-signer = 裁判长

## Corrections and the journal

correction-title = 更正此前轮次的结果
correction-hint = 此后各轮的对阵不变。名次变动如下：
field-correction_reason = 理由（记入操作日志）
shift = { $name }：由第{ $from }名变为第{ $to }名
no-shift = 所有人的名次都不变。
leave-as-it-is = 保持原样
journal = 操作日志
older-steps = 更早的操作
undo-step = 撤销
undone = 已撤销
done-undone = 此操作已撤销。
told = { $what }：{ $subject }{ $more ->
    [0] {""}
   *[other] ，另有{ $more }项
    }
told-game = 第{ $table }台，{ $first }对{ $second }
told-in-round = 第{ $n }轮{ $game }
told-result = { $game }，{ $result }
told-correction = { $game }，{ $result }（原为：{ $before }）
told-undo = 因撤销而产生。{ $what }
told-and = { $first }；{ $second }
error-cannot-undo = 此操作无法撤销。
error-steps-depend = 之后有{ $count }项操作依赖于此操作。请先从最近的一项起依次撤销：{ $steps }。
journal-event-created = 创建赛事
journal-settings-changed = 修改设置
journal-stage-added = 添加分项
journal-stage-changed = 修改分项
journal-stage-removed = 删除分项
journal-staff-changed = 变更工作人员
journal-staff-invited = 邀请工作人员
journal-archived-changed = 归档或取消归档
journal-competition-deleted = 删除
journal-entry-changed = 修改报名设置
journal-timetable-changed = 修改赛程
journal-prizes-changed = 修改奖项
journal-finalised = 确定最终成绩
journal-reopened = 解除成绩锁定
journal-announced = 发布公告
journal-announcement-removed = 删除公告
journal-player-added = 报名
journal-player-changed = 修改棋手信息
journal-player-withdrawn = 退赛
journal-player-returned = 恢复参赛
journal-player-removed = 移除棋手
journal-checked-in = 签到
journal-checked-out = 取消签到
journal-fee-changed = 更改缴费状态
journal-place-given = 已递补参赛
journal-link-issued = 生成新的专属链接
journal-contacts-erased = 清除联系方式
journal-wish-made = 添加编排要求
journal-wish-dropped = 删除编排要求
journal-round-paired = 编排
journal-round-published = 发布
journal-round-unpublished = 改回草稿
journal-round-edited = 调整对阵
journal-round-taken-back = 撤回
journal-round-restored = 恢复
journal-bar-settled = 确定麦克马洪上限
journal-result-entered = 录入结果
journal-result-reported = 报告结果
journal-no-show-noted = 标记或取消未到场
journal-terms-changed = 修改对局条件
journal-penalties-changed = 修改罚点
journal-draw-started = 开始猜先
journal-draw-ended = 结束猜先
journal-colours-drawn = 抽定先后手
journal-colours-recorded = 记录先后手
journal-record-attached = 上传棋谱
journal-record-removed = 删除棋谱
journal-record-checked-again = 重新核查棋谱
journal-record-left-over = 棋谱待匹配
journal-record-discarded = 丢弃棋谱
journal-recording-started = 开始记谱
journal-recording-discarded = 放弃记谱
journal-ruled = 裁定

## Prizes and the end

prizes = 奖项
add-prize = 添加奖项
field-merit = 评奖依据
merit-place = 名次
merit-wins = 胜局数
merit-ranks = 段级位范围
merit-age = 年龄组
merit-country = 国家或地区
merit-promotion = 按比例升段
merit-clubs = 单位或学校团体
field-winners = 获奖名额
field-least_wins = 最少胜局数
field-weakest = 最低段级位
field-strongest = 最高段级位
field-born_from = 出生年份不早于
field-share = 升段比例（%）
field-counted = 每单位计入成绩的人数
field-prize_name = 奖项名称（选填）
prize-wins = 胜{ $n }局及以上
prize-age = { $year }年及以后出生
prize-country = { $country }最佳棋手
prize-promotion = 升段
prize-clubs = 团体奖（各取成绩最好的{ $n }人）
no-prize-winner = 空缺
one-prize-each = 每人限获一个奖项，按此顺序评定。
allow-many-prizes = 允许兼得
allow-one-prize = 每人限获一个奖项
prizes-so-far = 还有轮次尚未结束。
finalise = 确定最终成绩
finalise-hint = 确定后，所有分项的成绩表将被锁定，获奖名单将向所有人公布。
finalised = 成绩已确定
finalised-hint = 名次和获奖名单已最终确定。
reopen = 解除锁定
copy-event = 复制为明年的赛事
done-copied = 这是复制的赛事，日期顺延52周，尚无棋手。
error-finalised = 本赛事已确定最终成绩。裁判长可在“奖项”中解除锁定。
error-cannot-finalise = 仍有对局没有结果：{ $games }。
error-too-many-prizes = 最多可设{ $most }个奖项。

## Files in and out

read-file = 读取文件
choose-another-file = 选择其他文件
preview-hint = 以下是读到的内容，尚未保存。
preview-teams = 队伍
preview-categories = 组别
preview-club-groups = 俱乐部分组
preview-games = { $rounds } 轮共 { $games } 局{ $open ->
    [0] {""}
    *[other] ，其中 { $open } 局没有结果
    }
source-opengotha = OpenGotha
source-pairgoth = Pairgoth
source-macmahon = MacMahon
source-egf = EGF 成绩文件
source-ffg = FFG 成绩文件
source-aga = AGA 成绩文件
source-teai = Teai
done-results-only = 成绩文件没有台次和等级分，设置也很少。请在设置中核对赛制、让子和用时。
done-time-guessed = 文件只给出了含读秒在内的折算用时，因此按它选了一种计时方式。请在设置中核对。
done-stones-from-grades = 有些对局未写让子数，已按 EGF 的做法根据段级位算出。
done-rounds-guessed = 文件没有分轮，对局已按顺序分到各轮。
done-games-without-result = 标有“?”的对局没有结果。OpenGotha 对和棋和弃权也这样写。
done-teams-as-players = 每支队伍或每对搭档作为一名棋手导入，不含成员。
done-other-scoring = 文件计算缺席轮次对手分的方式与 Teai 不同，小分可能有出入。
error-not-a-tournament = 这不是 Teai 能读取的比赛文件：OpenGotha、Pairgoth、MacMahon、EGF、FFG、AGA 或 Teai 自己的格式。
error-json-file = JSON 内容有误：{ $detail }。
error-newer-file = 文件的格式版本是 { $version }，当前 Teai 不认识。请升级 Teai。
error-out-of-range = 该值超出范围、过长或与其他内容矛盾。
error-unknown-member = 没有“{ $name }”这个字段。
error-cell = “{ $text }”不是 5+/b2 这样的结果。每行末尾应有 { $rounds } 个结果。
error-no-grade = 这一行没有姓名和段级位。
error-cells-disagree = 第 { $n } 轮中，{ $opponent } 号棋手没有结果、黑白和让子都相符的这一局。
error-aga-game = 每局应依次为白方编号、黑方编号、胜方颜色、让子数和贴目。
files = 文件
files-link = 等级分文件和下载
other-files = 其他文件
add-to-calendar = 添加到日历
winner = 胜者
target-xml = OpenGotha
target-h9 = EGF 成绩文件
target-tou = FFG 成绩文件
target-aga = AGA 成绩文件
target-csv = 名次表（CSV）
target-xlsx = Excel 工作簿
target-sgf = 棋谱
target-ics = 日历
target-html = 网页
target-json = Teai 文件
target-hint = { $target ->
    [xml] 可在 OpenGotha 或 Pairgoth 中继续比赛。
    [csv] 含真实姓名，可再作为棋手名单读入。
    [xlsx] 名次表和每一轮，含真实姓名。
    [sgf] 全部棋谱，SGF 压缩包。
    [ics] 每轮的开始时间。
    [html] 整个比赛合为一个文件，可放在俱乐部网站上。
    [json] 全部内容，包括联系方式。任何 Teai 都能导入。
    *[other] 发送前会先检查。
    }
error-export = 无法生成文件：{ $detail }。
error-no-schedule = 比赛既没有日期，也没有时间表。
error-no-records = 没有对局附有棋谱。
error-pairs-unrated = 等级分机构不计算双人赛。
error-no-games-to-rate = 还没有公布任何一轮，没有可计分的对局。
error-name-unwritable = 姓名“{ $name }”无法用该文件的字符写出。请改用拉丁字母输入。
export-one-section = 此文件只含一个组：{ $name }。
export-namesakes = OpenGotha 不允许同名棋手，以下棋手已加编号：{ $names }。
export-clubs-cut = OpenGotha 的俱乐部名最多四个字：{ $names }。
export-countries = OpenGotha 的国家代码为两个字母，以下棋手的国家已省略：{ $names }。
export-beyond-opengotha = OpenGotha 最多支持 { $players } 名棋手和 { $rounds } 轮，无法完整打开此文件。
export-other-system = OpenGotha 没有这种赛制，之后的轮次会用其他方式编排。
export-criteria = OpenGotha 缺少部分小分规则，名次可能不同。
export-pairs = 每对搭档写作一名棋手。
export-byes = 某轮有多人轮空，OpenGotha 只保留一人。
export-odds = OpenGotha 不保存单局贴目，让子也不超过 9 子。
export-void = 无胜负的对局写作双方皆负。
office-egf = EGF
office-ffg = FFG
office-aga = AGA
office-id = { $office ->
    [egf] EGF PIN
    [ffg] FFG 执照号
    *[aga] AGA 编号
    }
fold-ids = 等级分机构编号
check-clean = 没有需要查看的问题。
check-class = { $class } 级：{ $time }，折算用时 { $minutes } 分钟。
check-no-class = 用时太短，不属于 EGF 的任何级别：折算用时为 { $minutes } 分钟。请核对设置中的用时。
check-small-board = 棋盘不是 19 路。请向机构确认是否计分。
check-open-games = 没有结果，未写入（{ $count } 局，括号内为轮次）：{ $names }。
check-rounds-to-come = { $rounds } 轮中只公布了 { $played } 轮。
check-no-date = 比赛没有日期。
check-no-place = 比赛没有地点。
check-no-id = 没有{ $id }（{ $count } 人）：{ $names }。
check-bad-id = { $id }格式不对，未写入：{ $names }。
check-shared-id = 与其他棋手的{ $id }相同：{ $names }。
check-lapsed = 名单生成时执照或会籍未缴费：{ $names }。
check-no-rank = 没有段级位，写作 30k：{ $names }。
check-jump = 段级位比等级分高两级或以上，等级分可能被重置：{ $names }。
check-doubtful-name = 姓名未分出名字，或含有数字、符号。第一个词将作为姓发送：{ $names }。
check-namesakes = 与其他棋手同名：{ $names }。
check-respelled = 文件无法原样保存这些姓名，请核对拼写：{ $names }。
check-no-country = 没有可识别的国家代码或英文国名，写作 XX：{ $names }。
check-by-default = 弃权判定，不计等级分：{ $names }。
check-by-default-rated = 弃权判定，但按 OpenGotha 对 FFG 的做法写作正常对局。也可以不写入：{ $names }。
check-unrated = 文件无法表示这些结果，不计等级分：{ $names }。
check-many-stones = 让子超过 9 子，机构可能不接受：{ $names }。
played-online = 改为网络对局
played-at-the-board = 改为面棋对局
leave-out-by-default = 不写入弃权对局
keep-by-default = 写入弃权对局
fill-from-list = 从等级分名单补全编号
show-rating-changes = 显示预计等级分变化
hide-rating-changes = 隐藏等级分变化
rating-change = ±GoR
rating-change-legend = ±GoR：按 EGF { $class } 级公式预计的等级分变化，以机构公布为准
load-spreadsheet = 载入电子表格
field-sheet_file = CSV、Excel 或 OpenDocument 文件
field-encoding = 编码
hint-encoding = 只有出现乱码时才需要选择。
encoding-guessed = 自动识别
list-preview = 预览
list-columns = 各列的含义
list-edit = 编辑文本
list-row = 第 { $line } 行的处理方式
load-list = 载入名单
read-again = 重新读取
column-last-name = 姓
column-first-name = 名
column-rank = 段级位
column-rating = 等级分
column-club = 俱乐部
column-country = 国家
column-team = 队伍或搭档
column-born = 出生年份
column-egf-pin = EGF PIN
column-ffg-licence = FFG 执照号
column-aga-id = AGA 编号
column-other = 不使用
row-mend = 在上面的文本中修改
row-update = 更新该棋手
row-namesake = 作为另一人添加
row-skip = 不载入
row-new = 新增
row-same = 已报名
done-players-changed = 已报名棋手的资料已更新。
error-which-namesake = 有不止一名棋手叫 { $name }。请给出能区分他们的俱乐部或段级位。
error-old-workbook = 这是旧版或带密码的 Excel 工作簿。请另存为 xlsx 或 CSV。
error-not-a-sheet = 这不是 CSV、xlsx、ods 或纯文本。
error-zip-not-a-sheet = 这是 zip 压缩包，不是 xlsx 或 ods 文件。请先解压，再使用其中的名单。
error-column-twice = “{ $first }”和“{ $second }”所在的两列都被当作“{ $column }”。请去掉其中一列。
error-digits-lost = “{ $text }”已被电子表格舍入。请把该列设为文本格式，再重新保存文件。
rating-lists = 等级分名单
rating-lists-hint = 载入 EGF、FFG 或 AGA 公布的名单。之后在你主持的所有比赛中，报名和签到台都能离线补全姓名。
field-rating_list = 等级分名单
hint-rating_list = EGF 的全体棋手页面、FFG 的 échelle 文本，或 AGA 的 TDListA、TDListB。新名单会替换旧名单。
rating-list-size = { $names } 人，载入于 { $day }
done-list-loaded = 名单已载入，共 { $count } 人。
refresh-ratings = 更新棋手等级分
refresh-hint = 带勾选框的棋手只是按姓名找到的，若不是同一人请取消勾选。已填的段级位不变。
refresh-nothing = 名单没有带来任何变化。
refresh-listed-as = 名单上：{ $home }
refresh-missing = 不在名单上，或名单上有多人同名：{ $names }。
done-refreshed = 已更新 { $count } 名棋手。
error-not-a-rating-list = 这不是 EGF、FFG 或 AGA 的等级分名单。
error-list-row = “{ $text }”不是 { $office } 名单中的一行。
error-id-entered = 已有人用此{ $id }报名。请向服务台索取您的链接。
row-repeated = 姓名、段级位和俱乐部与第 { $line } 行相同。
check-other-grade = 导入的文件申报了另一段级位，在您修改棋手段级位之前将按其上报：{ $names }。

## Running a server

error-throttled = 尝试次数过多。请等一分钟再试。
error-disk = 服务器无法写入磁盘（可能已满），未保存任何内容。
error-too-slow = 请求传输时间过长。请重试。
reset-title = 为 { $name } 设置新密码
offer-reset = 生成重置密码的链接
reset-link = 请把此链接交给对方。一天内有效，仅限一次：
