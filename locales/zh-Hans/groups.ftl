# Sections
whole-event = 全部组别
format-as-the-event = 与其他组别相同
field-inherits = 跟随整个比赛的设置、奖项和赛程
hint-inherits = 在本组单独改过的项目保持不变。
reach-hint = 此处的修改适用于跟随比赛设置的全部{ $n }个组别。如只改一组，请先在上方选择该组。
warning-section-keeps = { $section }保留自己的设置。{ $field }：{ $value }
warning-section-keeps-prizes = { $section }没有这个奖项，保留其原有奖项。
error-section-cannot-follow = 此修改与该组自己的设置冲突。请先修改该组，或取消其跟随。
deletes-all-sections = 这将删除整个比赛及其全部组别。
field-keep_clubs_apart = 同单位（学校）回避
section-playing = 第{ $n }轮进行中（共{ $rounds }轮）
section-between = 第{ $n }轮已结束（共{ $rounds }轮）
section-finished = 已结束
find = 查找
find-in-any-section = 输入姓名，在所有组别中查找
nobody-found = 没有找到这个姓名。可以只输入其中一部分。
more-found = 另有{ $n }人未显示。请输入更完整的姓名。

# One desk for all sections
sections-ready = { $sections }个组别中有{ $ready }个可以编排。
pair-sections = 编排第{ $n }轮（{ $sections }个组）
pair-sections-next = 编排下一轮（{ $sections }个组）
done-sections-paired = 已编排{ $count }个组。
sections-unpaired = 其他组已编排，以下组别未能编排：
sections-drafted = 草稿仅工作人员可见。可点击下方组别核对。
section-of-one = 只有一名棋手，无法编排。如需并组，请打开另一组的“棋手”页，从其他组别选入。
publish-sections = 发布（{ $sections }个组）
desk-unlisted = 另有{ $n }局未列出。可直接输入台号，或在上方选择组别。
field-tables = 负责台号
hint-tables = 如 101-120，该裁判只录入这些台。留空为全部。
tables-range = { $tables }台
your-tables = 您负责：{ $tables }台
error-table-range = “{ $text }”不是台号范围。请写起止台号，如 101-120。
error-tables-for-referees = 只有比赛的裁判可以指定台号。
error-not-your-table = 第{ $n }台不在您负责的范围内。

# Lists with groups
column-group = 组别
column-fee-class = 收费类别
column-private = 保密信息
list-sheets = { $n }张工作表及其各列
keep-private = 将未使用的列保存为保密信息
keep-private-hint = 仅裁判长可见，并随联系方式一起清除。
warning-private-replaced = { $name }：“{ $field }”将由{ $before }改为{ $after }。
fold-grouping = 分组
field-group_by = 分组依据
group-by-column = 名单中的组别列（如有）
group-by-sheet = 工作表或文件的名称
group-by-rules = 段级位或出生年份
group-by-nothing = 不分组，全部加入本组
field-group_rules = 分组规则，每行一条
hint-group_rules = 如“幼儿组：2020+”“段位组：1段+”“级位组：10级-1级”“其他：*”。按顺序取第一条符合的。
field-largest_group = 每组最多人数
hint-largest_group = 超过则平均分为几组，同单位的棋手分散到各组。
field-club_from_file = 没有填写单位时，用文件名作为单位
field-list_club = 未填写单位的行，单位为
group-new = { $name }：新组别，{ $n }人
group-known = { $name }：载入后共{ $n }人
row-move = 移到本组
row-elsewhere-regraded = 已在{ $section }（{ $old }）。这份名单写的是{ $group }（{ $new }）。
row-no-group = { $name }没有对应的组别。
row-listed-twice = { $name }重复出现：同一单位已在{ $group }报名。
row-two-clubs = { $name }同时出现在两个单位的名单中：{ $first }、{ $second }。
row-taken-as = { $name }：{ $doubt } → { $choice }
note-group-of-one = { $group }只有一名棋手，无法编排。
note-no-longer-listed = 以下棋手不在这份名单上，但同单位的其他人在。除非您为其办理退赛，否则仍保留报名：{ $names }
note-group-not-split = { $group }将有{ $n }人。已有的组别不会被拆分。
note-no-groups = 名单中没有组别，所有人都加入同一组。
note-all-into = 名单没有写组别，所有人将进入{ $section }。如需分组，请展开分组选项。
note-groups-unused = 未指定 sections=true，名单中的组别未被使用。
error-group-rule = “{ $text }”不是分组规则。请写组名、冒号，再写段级位或年份，如“级位组：10级-1级”。
journal-private-fields-kept = 已保存保密信息
entries-sheet = 报名信息

# Promotion
promotions = 晋级名单
merit-promotion-wins = 按胜局数升级升段
merit-promotion-place = 按名次升级升段
field-grades = 晋升级数
promotion-by-wins = 胜{ $n }局及以上：升{ $grades }级
promotion-by-share = 前{ $n }%：升{ $grades }级
promotion-by-place = 前{ $n }名：升{ $grades }级
add-promotion = 添加晋级规则
promotions-hint = 规则适用于所有组别；如在上方选择了某一组，则只适用于该组。同时符合多条规则时，按级数最多的一条晋升。
promoted-n = 晋级{ $n }人
promoted-so-far = 比赛尚未全部结束，名单可能还会变化。
shift-of-promotion = { $name }{ $section }：由升{ $from }级变为升{ $to }级
promoted-from = 原段级位
promoted-to = 新段级位
promoted-from-nothing = 升{ $grades }级，但未填写业余段级位
download-promotions = 下载 Excel 表格
error-promotion-rule = wins、share、place 必须且只能提供一个。
warning-rule-out-of-reach = 比赛只有{ $n }轮，没有人能达到这个胜局数。
criterion-warnings = 警告：次数少者列前
heading-warnings = 警告
field-warnings = 警告次数
give-warning = 记一次警告
take-warning-back = 撤销一次（现有{ $n }次）
error-warnings-changed = 警告次数刚被他人修改，现为{ $n }次。
clubs-table = 团体成绩
clubs-table-hint = 每组取各单位成绩最好的{ $n }人，累计胜局数。胜局相同时，名次和小者列前。
clubs-table-change = 如需改变计入人数，请添加团体奖。
clubs-table-empty = 还没有填写了单位的棋手完成对局。
clubs-wins-of-best = 胜局（每组前{ $n }人）
clubs-places = 名次和

# Certificates and cards
certificate-design = 证书文字与编号
certificate-fields-hint = 以下字段会自动填入每张证书。名次只是数字（如1），奖项是完整的文字（如第1名）。只有姓名的一行用大字打印。
field-certificate_title = 标题
field-wording = 获奖证书正文
field-promotion_wording = 晋级证书正文
field-issuer = 颁发单位
field-first_number = 起始编号
hint-first_number = 如 2027-0001，其余依次递增。留空则不编号。
error-first-number = 编号中须有可递增的数字，且连续不超过30位。
error-wording-field = “{ $text }”不是可用的字段。请使用上面列出的字段，并加花括号。
wording-name = 姓名
wording-club = 单位
wording-event = 赛事
wording-group = 组别
wording-place = 名次
wording-grade = 段级位
wording-award = 奖项
certificate-usual-title = 证书
certificate-usual-wording =
    { $name }
    在{ $event }{ $group }中获得
    { $award }
    特发此证，以资鼓励。
certificate-usual-promotion =
    { $name }
    在{ $event }{ $group }中成绩合格
    { $award }
    特发此证。
certificate-promoted = 由{ $from }晋升为{ $to }
certificate-number = 编号：{ $number }
certificates-not-final = 成绩确认之前，更正结果可能改变获证者及编号。
certificates-ungraded = 以下棋手获得晋级，但没有登记原段级位，证书上无法写明新段级位：{ $names }
emblems = 标志和其他图片
emblems-hint = 须为 PNG 或 JPEG 图片，每张不超过5 MB。标志用于赛事页面和证书，印章用于证书，赞助单位标志显示在大屏幕上。未缴费的棋手会看到收款码。
emblem-logo = 标志
emblem-seal = 印章
emblem-pay-code = 收款码
error-not-a-picture = 此文件不是 PNG 或 JPEG 图片。
journal-emblem-set = 已上传图片
journal-emblem-removed = 已删除图片
cards-links-hint = 每张参赛证都可以印上专属链接的二维码。此前发出的链接仍然有效。
add-card-links = 加上二维码
cards-have-links = 请现在打印：这些二维码只显示这一次。
card-hint = 扫码查看台号和成绩，请勿给他人使用。
journal-cards-issued = 为参赛证生成专属链接
end-links = 作废其所有链接
done-links-ended = 其专属链接已全部失效。
journal-links-ended = 专属链接已作废

# Fees
fees = 收费
fold-fees = 收费类别和缴费方式
field-fee_classes = 收费类别，每行一个
hint-fee_classes = 如“会员：80”。未指定类别的棋手按第一个收费。
field-fee_class = 收费类别
field-pay_link = 缴费链接
hint-pay_link = 主办方自己的缴费页面。款项不经过 Teai。
error-pay-link = 请填写一个以 https:// 开头的网址，不超过1000个字符。
error-fee-class = “{ $text }”不是收费类别。请写名称、冒号和金额，如“会员：80”。
error-fee-class-twice = 有两个名为{ $name }的类别。
warning-unknown-fee-class = 以下棋手的收费类别不存在，其费用未计入合计：{ $names }
warning-fee-changes = { $name }已缴{ $amount }，合计中将按另一金额计算。
fees-need-classes = 如需统计金额，请先设置收费类别。
fees-players-paid = 已缴人数
fees-due = 应收
fees-received = 已收
fees-owed = 未收
fees-total = 合计
mark-all-paid = 全部已缴
pay-fee = 缴纳报名费
pay-fee-hint = 费用直接付给主办方，之后由裁判台在此确认。
