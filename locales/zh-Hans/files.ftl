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
export-disqualified = OpenGotha 无法标记取消资格，会照常给以下棋手排名：{ $names }。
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
check-disqualified = 以下棋手已取消资格，列在其他棋手之后。文件无法注明原因，其对局仍会计入等级分：{ $names }。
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
error-id-entered = 已有人用此{ $id }报名。请向裁判台索取您的链接。
row-repeated = 姓名、段级位和俱乐部与第 { $line } 行相同。
check-other-grade = 导入的文件申报了另一段级位，在您修改棋手段级位之前将按其上报：{ $names }。
