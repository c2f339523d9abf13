## Running a server

error-throttled = 尝试次数过多。请等一分钟再试。
error-disk = 服务器无法写入磁盘（可能已满），未保存任何内容。
error-too-slow = 请求传输时间过长。请重试。
reset-title = 为 { $name } 设置新密码
offer-reset = 生成重置密码的链接
reset-link = 请把此链接交给对方。一天内有效，仅限一次：
