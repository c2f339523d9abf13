## Asking for mail

mail-title = 邮件通知
mail-me = 用邮件通知我
mail-of-account = 邮箱：通知与找回密码
mail-link-hint = 您的对局编排好或有结果待您确认时，会收到邮件。邮箱地址仅本站可见。
mail-account-hint = 您的对局编排好、有结果待您确认、收到挑战或挑战即将过期时，会收到邮件。此邮箱也可用于重置密码。
field-mail_address = 邮箱地址
mail-send-confirmation = 给我发送确认邮件
mail-back = 返回
mail-awaits = 邮件正发往 { $address }。打开其中的链接即可开启通知。
mail-is-on = 通知将发送至 { $address }。
mail-is-off = 不会向 { $address } 发送通知。
mail-give-again = 如需开启，请重新填写邮箱地址。
mail-remove = 移除此邮箱
mail-confirm-question = 要将通知发送至 { $address } 吗？
mail-turn-on = 向我发送通知
mail-turn-off = 停止通知
error-mail-address = “{ $text }”不是有效的邮箱地址。
error-mailed-enough = 已向此邮箱发送过多封此类邮件。请查收，或在8小时后重试。
lost-password = 忘记密码？
lost-link = 找不到个人页面的链接？
lost-title = 找回密码或链接
lost-hint = 请填写您报名赛事时所用的邮箱，或已确认用于接收通知的邮箱。
lost-send = 给我发送找回邮件
done-lost-mailed = 如果本站有此邮箱的记录，邮件将很快送达。
chime = 我的对局公布时响铃
headline-table = 第{ $n }轮，第{ $table }台
headline-opponent = 第{ $n }轮：{ $name }
headline-confirm = { $name }已报告结果

## The mails

mail-confirm-subject = 请确认您的邮箱
mail-confirm = 有人请求 { $site } 向此邮箱发送围棋对局通知。如非您本人操作，请忽略。如需开启通知，请打开：
mail-stop = 如不想再收到此类邮件，请打开：
mail-paired = 第{ $n }轮：{ $name }对{ $opponent }
mail-reported = { $name }已报告结果
mail-challenged = { $challenger }向{ $defender }发起挑战
mail-lapsing = { $challenger }对{ $defender }的挑战最迟须于{ $date }完成
mail-several = { $n }盘对局
mail-own-page = 请在您的个人页面报告结果。如链接遗失，可在此找回：
mail-lost-subject = 找回您的密码或链接
mail-lost-password = 如需为账号 { $name } 设置新密码，请在一天内打开：
mail-lost-link = 您在{ $name }中的个人页面：
mail-lost-unasked = 如果您没有请求此邮件，请忽略。

## Webhooks

webhooks = Webhook
webhooks-hint = 供您自己的网站或机器人使用。每个地址都会收到已发布的各轮对阵、结果、公告及最终名次，内容与公众所见相同。
webhooks-private = 本赛事不公开，改为“公开”或“仅凭链接”之前不会发送任何内容。
field-url = 接收地址
add-webhook = 添加 Webhook
webhook-secret = 每次推送都用此密钥签名。请立即复制，之后不再显示。
delivery-none = 尚未发送任何内容。
delivery-waiting = 发送中
delivery-retry = 第{ $n }次尝试失败；下次尝试：{ $time }
delivery-failed = 已放弃
delivery-done = 已送达
error-webhook-url = “{ $text }”不是有效的网址。须以 https:// 或 http:// 开头。
error-webhook-private = 该地址位于私有网络。只有网站运维人员能通过 --webhook-networks 允许使用。
error-too-many-webhooks = 一项赛事最多有{ $most }个 Webhook。
journal-webhook-added = 添加 Webhook
journal-webhook-removed = 删除 Webhook

## Sharing

share = 分享或嵌入
share-text = 第{ $n }轮的群聊文本
share-frames = 嵌入您的网站
share-frames-hint = 请将此代码粘贴到您网站的页面中。内容会自动更新，且只显示访客在这里能看到的部分。
share-private = 不公开的内容无法在其他网站上显示。
share-current-round = 正在进行的轮次
share-preview = 预览
copy = 复制
copied = 已复制

## Online leagues

fold-play-by = 网络对局的截止日期
play-by-hint = 设有截止日期的轮次不分配台号。棋手自行约棋，并可看到对方的网名。
field-play_by = 第{ $n }轮的截止日期
play-by = 最迟于{ $date }完成对局
overdue = 已逾期
desk-overdue = 已逾期：{ $n }
field-handle = 对弈平台网名
hint-handle = 仅对手和工作人员可见。
column-handle = 对弈平台网名
field-shares_contact = 允许我的对手看到此联系方式
own-online = 您的对手能看到的信息
own-shared-contact = 供对手联系您的方式（选填）
opponents-handle = 对方网名：
opponents-contact = 对方联系方式：
error-handle-taken = 已有另一位棋手使用网名“{ $handle }”。
journal-contact-shared = 修改对手可见的联系方式
any-round-link = 上传任意轮次的棋谱
any-round-hint = 可一并上传不同轮次的棋谱。每份棋谱会按棋手姓名或网名匹配对局。
offers = 棋谱给出的结果
offers-none = 无法确定结果的棋谱
accept-offers = 录入勾选的结果
leftovers-any-round = 这些棋谱没有找到尚无棋谱的对局。请选择对局，再点击对应棋谱旁的“上传”。如果棋手还没有网名，请填写后重新上传。要替换已有的棋谱，请打开该对局。
leftovers-game = 选择对局
offers-none-hint = 打开对局可查看原因（例如执黑执白与对阵不符），也可以照样采用棋谱中的结果。
error-due-earlier = 此日期早于第{ $n }轮的截止日期。
