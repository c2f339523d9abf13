## A person's page

people = 人物
people-narrow = 可能还有更多结果。请输入更完整的姓名。
events = 赛事
in-play = 进行中
person-link = 全部成绩
person-in-and-more = { $name }及另外{ $n }项
person-not-public = 访客不可见
person-no-public-page = 此人没有公开页面：已隐藏或已清除，或此人是儿童。您只能看到自己管理或参加的比赛。
person-also-in = 还参加了
person-against = 查找交手战绩…
person-score = { $won }胜{ $lost }负{ $drawn ->
    [0] {""}
   *[other] { $drawn }和
    }。
person-had = 本局为{ $colour }
person-won = { $played ->
    [0] 不战胜
   *[other] 胜
    }
person-lost = { $played ->
    [0] 弃权负
   *[other] 负
    }
person-hide-own = 隐藏我的页面
warning-hides-own-page = 您的页面将对访客隐藏，也无法再搜索到。各赛事仍会显示您的成绩。只有管理员能恢复显示此页面。
no-next-game = 您暂无待下的对局。
enter-as = 以{ $name }的身份报名
enter-otherwise = 或填写报名表
field-is_own = 这是我本人：在我的账号中显示这些对局

## Merging, parting and erasing

person-edit = 合并、拆分、隐藏或清除
person-entries = 此人的报名记录
person-part = 勾选的是另一个人
person-merge = 与他人合并
person-is-same = 是同一人
person-no-namesake = 没有其他人叫这个名字。
person-erase = 清除此人
field-person_page = 公开页面
person-page-usual = 显示，已知是儿童的除外
person-page-shown = 显示，即使是儿童
person-page-hidden = 隐藏
done-people-merged = 已合并为一人。
done-person-parted = 已拆分为两人。
done-person-erased = 此人已清除。
warning-merges-people = { $first }和{ $second }将合并为一人，只有一个页面，在每项巡回赛中只占一行。以后可以再拆分。
warning-both-entered = 两者都报名了{ $name }，因此可能是两个人。
warning-erases-person = { $name }的姓名、编号、联系方式和链接将从{ $n }项比赛中永久清除。其对局、名次、段级位、单位和出生年份将以“N.N.”的名义保留。
warning-erasing-leaves = 其账号、棋谱文件、此前的备份，以及手动输入的相关文字（如番棋名称或公告）均保持不变。
error-same-person = 两者已经是同一人。
error-part-some = 请勾选此人的部分报名记录，但不要全选。
error-person-gone = 此人已不在列表中。请重新查找。
error-people-kept-apart = 管理员已确定这些人的身份。如需合并，请联系管理员。
journal-person-answered = 确认棋手身份
journal-player-erased = 清除个人信息

## Who a player is

questions-title = 在其他比赛中出现过的棋手
questions-hint = 确认棋手身份后，其成绩会汇总到同一页面，在巡回赛中也合为一行。对阵和名次不受影响。没有把握的可以不答。
questions-open = 待确认：{ $n }
questions-none = 没有需要确认的内容。
questions-answered = 已回答：{ $n }
questions-take-back = 重新询问
doubt-shared-id = 这里另有一名棋手使用相同的编号。是同一人吗？
doubt-typed-id = 此编号尚未经工作人员确认。
doubt-other-name = 此编号属于另一位姓名不同的棋手，目前暂按该棋手计。是同一人吗？
doubt-namesake = 有同名棋手参加过其他比赛。是同一人吗？
doubt-id-is-right = 编号无误
doubt-someone-else = 不，是另一个人
warning-id-shared = { $first }和{ $second }的协会编号相同。在您更正编号或确认是同一人之前，仍视为两人。

## Circuits

kind-circuit = 巡回赛
new-circuit = 新建巡回赛
create-circuit = 创建巡回赛
circuit-hint = 巡回赛（又称大奖赛）累计棋手在多项赛事中的成绩。
field-points_by = 积分方式
circuit-basis-place = 按名次
circuit-basis-wins = 按胜局数
field-place_points = 各名次的积分，从第一名起
field-win_points = 每胜一局的积分
field-best = 计入的成绩数
hint-best = 每名棋手只计最好的这几次成绩。留空则全部计入。
field-tables_by = 类别
hint-tables_by = 每行一个，如“级位组: 30k-1k”“段位组: 1d+”，或按出生年份写“少年组: 2009+”。每个类别各有一张成绩表。
fold-circuit-about = 简介、网址和可见范围
error-place-points = 请填写最多{ $most }个数字，每个都不能大于前一个。
circuit-overall = 总排名
circuit-empty = 暂无计入的成绩。赛事在所有轮次结束或确定最终成绩后计入。
circuit-to-come = 未开始
circuit-in-play = 结束后计入
circuit-place = 第{ $n }名
circuit-wins = { $wins }胜
circuit-by-place = 各名次积分：{ $points }。名次并列者均获得该名次的积分。
circuit-by-wins = 每胜一局得{ $n }分。
circuit-best = 每名棋手只计最好的{ $n }次成绩，其余成绩以括号标出。
circuit-category-rule = 棋手的类别按其参加首项赛事时的段级位或年龄确定，积分与总排名中的相同。
circuit-namesakes = 以下姓名不止占一行。如为同一人，可由赛事的裁判长在“棋手”页面确认，或由管理员合并：
circuit-unseen = 本巡回赛中有一项赛事已删除或不再公开，不予计入。
circuit-no-events = 尚未添加赛事。
circuit-add-event = 添加赛事
circuit-add-hint = 任何公开赛事都可添加，不论由谁主办。
circuit-find-event = 名称、地点或年份
circuit-add = 添加
circuit-one-section = 只添加一个组别
circuit-weight = 权重（%）
circuit-no-ages = 该赛事棋手的出生年份不公开，因此不计入任何年龄类别。如需计入，须由该赛事的工作人员添加此赛事。
error-no-public-event = “{ $text }”处没有公开赛事。
error-too-many-events = 一项巡回赛最多有{ $most }项赛事。
warning-replaces-section = { $name }已在巡回赛中，此操作将替换其计入的部分。
warning-every-section-counts = { $name }有{ $n }个组别。每个组别都按独立赛事计算，各有自己的第一名。
doubt-id-is-wrong = 不是：这个编号不属于该棋手
error-people-ids-differ = { $name } 的协会编号与那个人的不同。请更正编号，或请管理员合并两人。
swipe-for-events = 左右滑动表格可查看各项赛事。
circuit-also-as = 亦作{ $name }
