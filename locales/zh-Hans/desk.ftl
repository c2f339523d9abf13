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
done-entered = 报名已收到。请收藏本页，以后须凭此链接返回。
waiting-list = 候补名单
error-entered-already = 此链接下已有同名棋手。
entry-rules = 报名设置
field-entry_open = 任何人都可通过公开报名表报名
field-closes_on = 报名截止日期
field-cap = 人数上限
hint-cap = 各组别分别计算。额满后报名者列入候补。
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
private-link-for = 这是{ $name }的专属链接。
erase-contact = 清除联系方式
erase-all-contacts = 清除所有人的联系方式
done-erased = 联系方式已清除。
error-ask-the-desk = 请到裁判台咨询。

## A player's own page

own-entered = 您已报名。您的对局将显示在这里。
own-waiting = 您在候补名单中。递补成功后，本页会有提示。
own-withdrawn = 您已退赛。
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
own-disputed = 双方说法不一致，已通知裁判台。请更正您的报告，或前往裁判台。
own-missing = 对手未到场
own-missing-noted = 裁判台已知道 { $name } 未到。
own-next = 第{ $n }轮于{ $time }开赛。
own-results = 我的成绩
own-away = 请假或退赛
own-sit-out = 第{ $n }轮请假
own-sits-out = 第{ $n }轮已请假。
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
is-here-but-waiting = { $name } 已到场，仍在候补名单上。
warning-over-the-cap = { $cap } 个名额已满，{ $name } 将超出人数上限。
warning-loses-place = { $name } 将回到候补名单。
warning-entered-twice = { $name } 已经报名。如果是您本人，请不要重复报名：请使用您的链接，或向裁判台索取新链接。只有同名的另一个人才应继续。
warning-ends-link = { $name }现有的所有链接都将对其失效。
warning-ends-shared-link = { $name } 与他人共用的链接将对所有人失效。
warning-erases-contact = { $name } 的联系方式和回答将被清除，且无法撤销。
warning-erases-contacts = 所有人的联系方式和回答（{ $n } 份）将被清除，且无法撤销。
error-alias-taken = 已有人以“{ $alias }”显示。如果是您本人，请不要重复报名；否则请换一个化名。
noted-missing = { $name } 未到
own-missed = 对手正在第{ $table }台等您。
own-missed-until = 请在 { $time } 前到场，否则按弃权判负。
own-missed-go-now = 请立即前往，否则可能按弃权判负。
own-waiting-until = 对方将于 { $time } 被判弃权。
own-other-says = { $name } 报告：{ $result }。
own-disqualified = 您已被取消资格。
own-next-is-closed = 已无法自行更改第 { $n } 轮。如需请假或退赛，请联系裁判台。
warning-table-shared = 第 { $n } 轮第 { $table } 台有两盘棋。请在对局条件中为其中一盘另设台号。
desk-later = 后续轮次尚未进行的对局：{ $n }
own-later-games = 后续对局，按轮次排列（{ $n }）
not-saved = 未保存。
not-saved-yet = 尚未保存：服务器没有响应，正在重试。
entered-before = 您已报名。如果找不到专属链接，请向裁判台索取新链接。
