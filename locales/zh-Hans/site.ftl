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
home-others = 公开的比赛
home-empty = 暂无内容。
home-nothing-found = 没有找到与“{ $words }”相关的内容。
search-hint = 赛事、俱乐部或棋手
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
hint-reset-password = 留空则不改密码。设置新密码后，该账号将在所有设备上退出，其 API 令牌也将撤销。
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
hint-disabled = 不能登录，也不能使用 API。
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

## Languages

language = 语言
language-name = 简体中文
rank-kyu = { $n }级
rank-dan = { $n }段
rank-professional = 职业{ $n }段
day-and-time = { $date } { $time }
done-repeated = 此表单已经提交过，没有重复执行。
lost-touch = 与服务器的连接已中断，本页可能不是最新的。正在重试。
