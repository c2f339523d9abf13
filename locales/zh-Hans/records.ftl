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
