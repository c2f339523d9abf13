## The clock

clock = 棋钟
open-clock = 打开棋钟
clock-needs-script = 棋钟需要 JavaScript。
clock-start = 开始
clock-pause = 暂停
clock-resume = 继续
clock-back = 撤销按钟
clock-more = 更多
clock-move = 第{ $n }手
clock-calls = 报时方式
calls-voice = 语音
calls-tones = 提示音
calls-vibration = 振动
calls-silent = 静音
clock-no-voice = 这部手机没有可离线使用的本语言语音，因此改用提示音。
clock-swap = 两侧互换
clock-give = 给{ $colour }加一分钟或一次读秒
clock-referee-hint = 如需更正时间，请暂停棋钟并叫裁判。裁判可在对局页面设置。
clock-with-recorder = 同时记谱
clock-close-menu = 返回棋钟
clock-game-over = 对局结束
clock-may-sleep = 此浏览器无法保持屏幕常亮，请关闭手机的自动锁屏。即使锁屏，计时也不会丢失。
clock-offline = 没有连接。棋钟照常工作，恢复连接后再发送按钟记录。
clock-out-of-step = 棋钟也在别处被按过，请核对双方时间。
clock-was-corrected = 裁判已更正时间。
clock-other-turn = 棋盘与棋钟显示的行棋方不一致。请按钟，或撤销一手。
clock-taken-over = 棋钟已从另一部手机转来，现已暂停。请核对双方时间后继续。
clock-flag-reported = 超时已上报，确认后生效。

## What it says aloud

call-overtime = 开始读秒
call-periods = 还有{ $n }次
call-last-period = 最后一次
call-moves = 还需{ $n }手
call-penalty = 罚{ $n }点
call-minute = 还有一分钟
call-seconds = { $n }秒
call-seconds-used = { $n }秒
call-flag = 时间到

## On a game's page, and at the desk

clock-times = 黑 { $black }，白 { $white }，第{ $n }手
clock-times-stopped = 黑 { $black }，白 { $white }，停在第{ $n }手
clock-unheard = 自第{ $n }手起未收到手机的消息，可能已离线或关闭。
clock-other-system = 棋钟启动后对局条件被修改。棋钟仍按以下设置计时：{ $time }，{ $colour }先行。
flag-fell = { $name }已超时。确认后：{ $result }。
clock-has-gap = 部分时间不确定，请查看记录。
confirm-flag = 确认超时负
clock-log = 棋钟记录
clock-took = 用时
clock-log-at = 第{ $n }手：{ $what }
clock-log-pause = 暂停
clock-log-back = 撤销了上一次按钟
clock-log-gap = 出现空档：手机休眠或被更换，时间无法核对，计入{ $time }
clock-log-set = 裁判将{ $colour }的时间设为{ $time }
correct-clock = 更正棋钟
field-clock_colour = 哪一方
field-clock_left = 剩余时间
hint-clock_left = 分和秒，例如 4:30。
clock-count-periods = 或读秒中剩余的次数
clock-count-moves = 读秒中，该时间内还需的手数
clock-count-ing = 延时中，已进入的延时次数
set-clock = 设置
reset-clock = 作废棋钟
done-clock-corrected = 棋钟已更正，手机将在几秒内显示。
journal-clock-corrected = 更正棋钟
journal-clock-reset = 作废棋钟
journal-clock-replaced = 替换棋钟记录
journal-flag-fell = 棋钟超时
desk-clocks = 棋钟（剩余时间多的在前）：{ $n }
slip-result-hint = 对局结束后，请交回成绩单，或在个人页面上报。

## Warnings and refusals

warning-clock-taken-over = 本局棋钟已启动。棋钟将移到这里，并在其他手机上停止工作；那部手机尚未发送的按钟记录将丢失。
warning-clock-replaced = 棋钟记录（包括超时）将被替换，持有棋钟的手机将停止计时。
warning-clock-reset = 棋钟及其记录将被永久作废，持有它的手机将停止计时。
warning-clock-ends = 第{ $table }台的棋钟已启动，将会停止。
warning-clock-keeps-colours = 本局棋钟已启动。用时和行棋方仍按黑白保留。裁判可在对局页面将其作废。
error-cannot-time = 确定黑白之后、录入结果之前才能打开棋钟。
error-clock-ended = 此棋钟已不在这里运行，未发送的按钟记录已丢失。它已被另一部手机或裁判接管，或对局已不存在。
error-clock-on-a-phone = 本局棋钟在手机上或已超时，只有裁判可以替换。
error-clock-running = 棋钟正在走。请先在手机联网时将其暂停。
error-clock-moved-on = 棋钟在此期间被按过。请查看时间后重新提交。
error-clock-time = “{ $text }”不是时间。请写成 4:30 的形式。
error-time-and-periods = 请只填基本用时或读秒次数之一。还有基本用时的一方拥有全部读秒次数。
error-no-time-left = 这样将没有任何剩余时间。
error-no-main-time = 本局的用时设置没有任何时间，可由裁判长在设置中修改。
error-reserve-too-long = 保留的读秒包含在此时限内，但比它更长。
error-no-flag = 该棋手目前没有超时，请重新查看棋钟。
error-referee-corrects = 只有裁判可以更正棋钟。
error-in-press = 第{ $n }次按钟：{ $cause }
error-press-time = “{ $text }”不是 0 至 { $hours } 小时之间的整毫秒数。
error-too-many-presses = 按钟次数超过了一局最多的 { $most } 次。

## A quick game

quick-game = 快速对局
quick-lead = 把手机放在棋盘旁，猜先、计时、计算结果都交给它。不保存任何内容。
quick-player = 棋手{ $n }
quick-ranks-hint = 按双方段级位确定让子；不填则为分先。
quick-own-terms = 规则、棋盘、让子和贴目
quick-stones-hint = 0 为分先，1 为让先。由段级位较低者受让，否则由第一位棋手受让。
quick-begin = 开始
quick-guess = { $other }抓了一把白子。{ $name }，猜单还是双？
quick-how-to-check = 如何核验
quick-check-hint = 猜之前先显示校验码，使子数无法更改。它是一行含有棋子数的文字的 SHA-256；该行文字在猜之后显示。
quick-no-clock = 不计时，直接计算
quick-count = 计算胜负
quick-again = 再来一局
quick-work-out = 算出结果
