## Running a server

error-throttled = 尝试次数过多。请等一分钟再试。
error-disk = 服务器无法写入磁盘（可能已满），未保存任何内容。
error-unanswered = 数据库中途停止响应，此操作可能没有保存。请稍后先确认，再重新提交。
error-too-slow = 请求传输时间过长。请重试。
reset-title = 为 { $name } 设置新密码
offer-reset = 生成重置密码的链接
reset-link = 请把此链接交给对方。一天内有效，仅限一次：
