# Model-translated, and not yet checked by a native speaker.
“ ” ‘ ’: “ ” ‘ ’
'{name} et al.': '{name} 等'
'{first} and {second}': '{first}和{second}'
Messages: 消息
Dismiss: 关闭
Loading Python: 正在加载 Python
Not now: 暂不
Note {n}: 注 {n}
More: 更多
Copy link to figure {n} as it is now: 复制图 {n} 当前状态的链接
Copy link: 复制链接
Restore original: 恢复原状
This is still the author’s version. The one that you opened needs Python, and will follow.: 这仍是原始版本。你打开的版本需要 Python，稍后就会显示。
Figure {n}: 图 {n}
'{n} of {all}': 第 {n} 步，共 {all} 步
Link to this step: 链接到这一步
Go to the figure: 转到图
Link to this exercise: 链接到这道练习
Exercise {n}: 练习 {n}
Done: 已完成
Continue: 继续
Start: 开始
Show me: 演示解法
See the code of figure {n}: 查看图 {n} 的代码
Clear progress: 清除进度
Guess first: 先猜一猜
Check yourself: 自测
Yes.: 对。
Not this time.: 这次不对。
Not quite.: 不太对。
'Answer:': 答案：
Equation {n}: 式 {n}
Light up {part}: 高亮显示 {part}
Contents: 目录
From {title}: 出自《{title}》
Scroll for the next step: 滚动查看下一步
Where you are: 当前位置
The figures here are stills. To use them takes a browser from 2023 or later, with scripts turned on.: 这里的图是静止的。要操作它们，需要 2023 年或更新的浏览器，并启用脚本。
References: 参考文献
Cite this: 引用本文
Download the essay as one file: 将全文下载为单个文件
({n} MB). It works with no network.: （{n} MB）。无需联网即可使用。
Licences and notices: 许可与声明
Put a figure in your own page: 把图嵌入你的网页
Escape, then Tab, leaves it.: 先按 Escape，再按 Tab 即可离开。
Back to yours: 回到你的版本
Undo: 撤销
Stop: 停止
To move this, slide sideways, or hold it a moment first.: 要移动它，请横向滑动，或先按住片刻。
Copied.: 已复制。
Keep your finger on it.: 请一直按住。
Text to copy: 要复制的文本
'The browser would not copy this. Here it is to select:': 浏览器不允许复制。请在此手动选择：
That link was cut off or changed, so its figure has not been changed.: 该链接被截断或改动过，所以图没有变化。
That link comes from a newer version of this essay, so its figure has not been changed.: 该链接来自本文的较新版本，所以图没有变化。
'Copied, but it opens only on this computer: this file does not know the essay’s web address.': 已复制，但只能在这台电脑上打开：此文件不知道本文的网址。
The figure is still working. Copy the link once it has finished.: 图仍在计算。请等它完成后再复制链接。
Your changes are waiting for Python. Copy the link once they appear.: 你的更改正在等待 Python。请等更改显示后再复制链接。
This figure now holds too much to fit in a link.: 此图现在的内容太多，无法放入链接。
Link copied.: 链接已复制。
That part is still on its way. You will be taken there.: 那一部分还在加载，稍后会自动跳转。
That link points to no place in this essay.: 该链接没有指向本文中的任何位置。
Starting Python: 正在启动 Python
Your changes will follow.: 你的更改稍后就会显示。
Data saving is on. The figures need Python ({n} MB) to answer your touch.: 省流量模式已开启。图需要 Python（{n} MB）才能响应操作。
Load Python: 加载 Python
Python is not running, so the figures cannot answer.: Python 没有运行，所以图无法响应。
Try again: 重试
Loading this figure’s files: 正在加载此图的文件
A figure needs a file before it can answer.: 有一幅图还缺少文件，无法响应。
That figure met an error, and has kept its last state.: 该图出现了错误，已保留最后的状态。
This figure has done it already. Start again to earn it.: 此图已经达到目标。请重新开始，才能算作完成。
That was the answer. To earn it, press Start and do it yourself.: 以上是解法。请按“开始”自己做一遍，才能算作完成。
Start again: 重新开始
Exercise done.: 练习已完成。
The outcome is under the figure.: 结果在图的下方。
Progress cleared.: 进度已清除。
The {n} lamp is lit: '{n} 指示灯亮'
The {n} lamp is dark: '{n} 指示灯灭'
over range: 超出量程
The meter reads {n}: 仪表读数为 {n}
'{point}, at {x}, {y}': '{point}，位于 {x}，{y}'
Chart. Use the arrow keys to read its values.: 图表。可用方向键读取数值。
movable point: 可移动的点
WebAssembly is turned off in this browser.: 此浏览器已禁用 WebAssembly。
Its worker stopped unexpectedly.: 工作线程意外停止。
Its worker could not be loaded.: 无法加载工作线程。
It stopped answering.: 它不再响应。
Loading stalled.: 加载停滞了。
One of its files arrived damaged.: 有一个文件在传输中损坏。
It could not be downloaded.: 下载失败。
If the essay was just updated, reload.: 如果本文刚刚更新，请刷新页面。
One of its files is missing (error {n}).: 缺少一个文件（错误 {n}）。
This browser could not run its WebAssembly.: 此浏览器无法运行其 WebAssembly。
Theorem {n}: 定理 {n}
Lemma {n}: 引理 {n}
Corollary {n}: 推论 {n}
Proposition {n}: 命题 {n}
Definition {n}: 定义 {n}
Example {n}: 例 {n}
Table {n}: 表 {n}
Note: 注
Tip: 提示
Important: 重要
Warning: 警告
Caution: 注意
Proof: 证明
PhD thesis: 博士学位论文
Master’s thesis: 硕士学位论文
Technical report: 技术报告
Thesis: 学位论文
Arrows move the pen; Home, End and Page keys go diagonally. Space lowers or lifts it.: 方向键移动画笔；Home、End 和翻页键沿对角线移动。空格键落笔或抬笔。
Arrows move. Space lowers or lifts the pen.: 方向键移动。空格键落笔或抬笔。
drawing pad: 画板
Side trip {n}: 支线 {n}
"{n} min": "{n} 分钟"
End of side trip {n}: 支线 {n} 结束
Close it and read on: 收起并继续阅读
Route: 路线
Back: 上一站
Next: 下一站
Leave: 退出
Finish: 完成
You have left the route.: 已退出路线。
That is the end of the route. The contents lead to all the rest.: 路线到此结束。其余内容请见目录。
