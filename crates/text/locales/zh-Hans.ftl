boot-language-name = 简体中文
boot-unsupported = Fourfold需要JavaScript和WebAssembly，请使用Chrome 108、Firefox 121、Safari 16.4或更新版本。
boot-crash-title = 出错了
boot-crash = Fourfold无法继续运行。你的对局都已保存，刷新即可恢复。
boot-reload = 刷新
boot-export = 导出我的对局
boot-unreachable-title = 没有网络
boot-unreachable = 无法加载Fourfold，请检查网络。
name-connect-four = 四子棋
name-twenty48 = 2048
title-home = Fourfold：四子棋和2048
title-page = { $page } · Fourfold
home-headline = 两款经典，随时开玩
heading-review = { $game }复盘
heading-replay = { $game }回放
heading-drills = { $game }错题
heading-analysis = { $game }分析
heading-live = 和好友玩{ $game }
heading-puzzle = 四子棋谜题
heading-daily = 每日2048
heading-calendar = 日历
heading-past-games = 历史对局
heading-practice = 今日练习
heading-learn = 学习
heading-not-found = 找不到页面
no-such-page = 这个地址没有对应的页面。
go-to-the-games = 去玩游戏
menu = 菜单
site-links = 页面
settings = 设置
open-or-import = 打开或导入
move-to-device = 迁移到其他设备
keyboard-shortcuts = 键盘快捷键
loading = 加载中…
not-loaded = 加载失败，请检查网络。
retry = 重试
close = 关闭
dismiss = 知道了
link = 链接
link-copied = 链接已复制，粘贴到聊天里就行。
copy-this-link = 复制此链接
new-game = 新游戏
undo = 撤销
redo = 重做
hint = 提示
share = 分享
review = 复盘
result = 结果
play-again = 再来一局
options = 选项
rules = 规则

engine-downloading = 正在下载引擎（仅需一次）：{ $megabytes } MB
engine-download = 下载
engine-unreachable = 无法加载引擎，请检查网络。
engine-outdated = 引擎有新版本，更新页面即可使用。
engine-stopped = 引擎意外停止了。
engine-data-damaged = 下载的引擎数据已损坏。
engine-illegal-game = 这一局不符合规则。
engine-game-over = 这一局已经结束。
engine-unsupported = 引擎无法对这一局执行此操作。

board = 棋盘
cell-empty = 空
cell-disc =
    { $side ->
        [red] 红子
       *[yellow] 黄子
    }{ $winning ->
        [yes] ，已连成四子
       *[no] { "" }
    }
column-button = 第{ $column }列
column-button-valued = 第{ $column }列，{ $value } { $detail }
value-win = 胜
value-loss = 负
value-draw = 平
value-in = { $moves }步
value-estimated =
    { $leaning ->
        [poor] 劣势
        [good] 优势
       *[even] 均势
    }
value-estimate = 估算
said-took-back-column = 已撤销第{ $column }列的落子。
said-column-full = 第{ $column }列已满。
said-dropped =
    { $side ->
        [red] 红方
       *[yellow] 黄方
    }落子在第{ $column }列第{ $row }行。
said-empty-board =
    { $side ->
        [red] 空棋盘，红方先手。
       *[yellow] 空棋盘，黄方先手。
    }
slide-button =
    { $direction ->
        [left] 左滑
        [up] 上滑
        [right] 右滑
       *[down] 下滑
    }
help-discs = 选一列落子，连成四子就赢。
help-tiles = 滑动或按方向键，相同的方块会合并。

replay = 回放
update = 更新
update-ready = 新版本已就绪。
how-to-play = 玩法
said-hint = 提示：{ $hint }
status-you-win = 你赢了！
help-bring-back = 新的一局。点“找回”可回到上一局。
way-back-own = 我的对局
way-back-replaced = 找回
way-back-result = 恢复结果
help-restore-result = 撤销算作辅助。点“恢复结果”可还原。
way-back-other = 另一局
way-back-daily = 每日一局

opponent = 对手
opponent-here = 双人
opponent-computer = 电脑
match-score = 比分
match-draws = 平{ $draws }局
player-you = 你
player-friend = 好友
player-colour =
    { $side ->
        [red] 红方
       *[yellow] 黄方
    }
level-name =
    { $level ->
        [rookie] 小萌新
        [beginner] 初学者
        [casual] 爱好者
        [club] 高手
        [expert] 大师
       *[perfect] 棋神
    }
character-name =
    { $level ->
        [rookie] 啾啾
        [beginner] 苜蓿
        [casual] 呱呱
        [club] 布鲁诺
        [expert] 小火
       *[perfect] 智多星
    }
level-line =
    { $level ->
        [rookie] 适合小朋友。会连四子，但常常忘了堵你。
        [beginner] 没有计划，大约一半的时候会堵你。
        [casual] 只往后想一步，躲不过双重威胁。
        [club] 能看穿简单的陷阱，也会自己设陷阱。
        [expert] 算得很远，很少失手。
       *[perfect] 一直算到终局，只有来不及时才靠估计。
    }
whom-to-play = 你想和谁玩？
ladder-results = { $games }局{ $wins }胜
status-your-turn = 轮到你了
status-friends-turn = 轮到好友了
status-thinking = { $name }正在思考
status-name-to-move = 轮到{ $name }
status-colour-to-move =
    { $side ->
        [red] 轮到红方
       *[yellow] 轮到黄方
    }
status-you-are =
    { $side ->
        [red] 你是红方
       *[yellow] 你是黄方
    }
status-name-wins = { $name }获胜
status-friend-wins = 好友获胜
status-colour-wins =
    { $side ->
        [red] 红方获胜
       *[yellow] 黄方获胜
    }
status-draw = 平局
help-threat = 小心，对方已有三子！快堵第{ $column }列。
help-threats = 小心，对方在第{ $others }列或第{ $last }列都能连成四子！
picture-hint-win = 这里能赢
picture-hint-block = 堵这里
picture-hint-try = 试试这里
said-picture-hint = 提示：{ $words }，第{ $column }列。
help-seeking-column = 正在寻找最佳的一列…
help-valuing-columns = 正在计算每一列…
help-estimate = 没来得及算透，这一步是估算的。
help-link-move = 先落子，再用链接发给好友。
help-link-differs = 有一步与你保存的对局不同。继续下则两局都保留。
try-opponent = 挑战{ $name }
result-you-beat = 你战胜了{ $name }！
result-won =
    { $helped ->
        [yes] 连成四子，用过辅助。
       *[no] 连成四子。
    }
result-lost = 复盘看看原因吧。
result-moves = 步
result-quickest = 步，迄今最快的胜利
result-slower = 步，纪录是{ $quickest }步
result-wins-of = { $wins }/{ $games }
result-games-won = 你的胜局
result-board-full = 棋盘已满，谁也没连成四子。
result-resigned = 对局提前结束了。

score = 得分
best = 最高分
best-assisted = 辅助最高分
clock = 计时
moves-made = { $moves }步
status-game-over = 游戏结束
status-won-and-over = 你赢了！游戏结束
aim-tile = 合成{ $tile }
aim-daily = 每日一局 { $day }
aim-to-beat = 目标分数：{ $target }
aim-beaten = 你超过了{ $target }分！
help-daily = 同一天里，大家拿到的方块都一样。
help-same-tiles = 打开此链接的人方块都相同。
help-play-on = 接着玩，这局就归你了。上一局会保留。
help-seeking-move = 正在寻找最佳走法…
said-slide =
    { $direction ->
        [left] 左滑
        [up] 上滑
        [right] 右滑
       *[down] 下滑
    }{ $merged ->
        [yes] ，合成了{ $made }
       *[no] { "" }
    }；新方块{ $tile }出现在第{ $row }行第{ $column }列。
said-took-back-slide =
    { $direction ->
        [left] 已撤销左滑。
        [up] 已撤销上滑。
        [right] 已撤销右滑。
       *[down] 已撤销下滑。
    }
said-nothing-slides = 这个方向无法滑动。
said-new-board = 新的棋盘。
said-points = 得分：{ $points }。
autoplay = 自动玩
feat-goal = 你合成了{ $tile }！
feat-first-tile = 你的第一个{ $tile }！
feat-new-best = 新纪录！
feat-challenge = 你超过了好友的分数！
past-race =
    { $result ->
        [won] 竞赛获胜
        [lost] 竞赛落败
       *[drawn] 竞赛打平
    }
past-race-with =
    { $result ->
        [won] 竞赛战胜{ $name }
        [lost] 竞赛负于{ $name }
       *[drawn] 竞赛与{ $name }打平
    }
result-points = { $points }分
result-above-best =
    { $assisted ->
        [yes] 比辅助最高分多{ $gap }分
       *[no] 比原纪录多{ $gap }分
    }
result-below-best =
    { $assisted ->
        [yes] 离辅助最高分差{ $gap }分
       *[no] 离最高分差{ $gap }分
    }
result-is-best =
    { $assisted ->
        [yes] 你的辅助最高分
       *[no] 你目前的最高分
    }
result-given-tiles = 指定方块不计入最高分
result-place = 第{ $place }名
result-of-games =
    { $assisted ->
        [yes] 你的{ $games }局辅助对局中
       *[no] 你的{ $games }局中
    }
result-average = 你的平均分
result-top-tile = 最大块
keep-going = 继续玩
share-result = 分享成绩
same-tiles-again = 重玩本局
race = 竞赛

standings = 排名
standings-today = 今天的每日一局
standings-today-and-week = 今天及本周至今
standings-week = 最近7天总分
standing-own = { $name }（你）
standing-assisted = 辅助
standing-so-far = 进行中
standings-remove = 移除{ $name }
standings-removed = { $name }已从你的排名中移除。

size = 大小
sounds = 声音
invite-a-friend = 邀请好友
open-in-analysis = 在分析棋盘中打开
level = 难度
who-starts = 谁先手
starter-name =
    { $starter ->
        [you] 你
        [computer] 电脑
       *[turns] 轮流
    }
name-of-player =
    { $side ->
        [red] 红方名字
       *[yellow] 黄方名字
    }
warn-of-three = 对方连成三子时提醒
show-column-values = 分析：显示每一列的结果
name-corrected = { $old }改名为{ $new }，比分保留。
name-new-player = { $new }是另一位玩家，单独计分。
name-someone-else = 不，是另一个人
name-same-person = 不，是同一个人
new-match = 重新计分
show-clock = 计时和步数
daily-game = 每日一局
sprint = 竞速

rules-discs-aim = 双方轮流选一列投入棋子。横、竖、斜都可以，先把四子连成一线的一方获胜。棋盘下满则为平局。
rules-discs-input = 点击一列，或按对应的数字键落子。也可以用方向键选列，按回车或空格落子。
rules-discs-opponents = 在选项里选择对手：身边的人、电脑，或联机的好友。
rules-tiles-moves = 每走一步，所有方块都会滑到滑不动为止。两个相同的方块相遇会合并成一个，新的数字计入得分。随后会出现一个新的2，也有十分之一的概率是4。
rules-tiles-aim = 合成2048就赢了（最小的几种棋盘目标更低），之后还可以继续玩。所有方块都动不了时，游戏结束。
rules-tiles-input = 滑动或拖动，也可以用方向键、WASD或HJKL。
rules-tiles-assisted = 用过撤销、提示或自动玩的对局会标为“辅助”，最高分单独计算。
rules-learn = 去学一课

home-intro = 免注册，无广告，离线也能玩。
home-pitch-discs = 连成四子就赢
home-pitch-tiles = 滑动方块，合并数字
home-play-alone = 自己玩
home-continue = 继续
home-unfinished = { $games }局未结束
home-play-computer = 和电脑玩
home-play-friend = 和身边的好友玩
home-play-far-away = 和远方的好友玩
today = 今天
today-your-move = 轮到你了
today-send-move = 发送你这一步
today-link-game = 和好友对战，已下{ $moves }步
today-practice =
    { $done ->
        [0] 几道小练习
       *[other] 已完成{ $done }/{ $tasks }
    }
today-streak = 连续打卡{ $days }天
today-open-calendar = 打开日历
today-no-streak = 玩每日2048，开始打卡
today-tiles-new = 大家的方块都一样
today-tiles-begun = 目前{ $points }分
today-tiles-done =
    已完成：{ $points }分{ $assisted ->
        [yes] ，用过辅助
       *[no] { "" }
    }
today-puzzle = 每日谜题
today-puzzle-new = 找出四子棋的妙招
today-puzzle-solved = 已解出
risk-heading = 保管好你的对局
risk-about = 长时间不来，此浏览器可能会清除你的对局。请保存副本，或通过浏览器菜单安装Fourfold。在iPhone或iPad上，请随后在应用中导入副本。
unreadable-export = 保存副本

link-cannot-be-opened = 无法打开这个链接。{ $cause }。
storage-blocked =
    { $losing ->
        [yes] 此浏览器禁止存储数据，关闭页面后，你的对局不会保留。
       *[no] 此浏览器的数据库无法使用，对局不会存入其中，以前的对局也无法显示。
    }
storage-full =
    { $losing ->
        [yes] 存储空间已满，新走的几步无法保存。
       *[no] 存储空间已满，新走的几步无法和其他对局存在一起，很快就会完全无法保存。
    }请先导出，再删除一些历史对局并清空回收站。
storage-no-settings = 此浏览器拒绝存储设置，对设置的更改不会保留。
storage-damaged =
    { $kind ->
        [setting] 有一项设置
        [best] 有一项最高分
        [game] 有一局存档
        [moves] 有一局存档
        [current] 有一局存档
       *[other] 部分已存进度
    }已损坏，无法读取。它会原样保留，对它的改动不会保存。
storage-newer =
    { $kind ->
        [setting] 有一项设置
        [best] 有一项最高分
        [game] 有一局存档
        [moves] 有一局存档
        [current] 有一局存档
       *[other] 部分已存进度
    }来自更新的版本，无法读取。它会原样保留，对它的改动不会保存。
storage-export = 导出

input-not-a-move = 第{ $number }步是“{ $found }”，这不是有效的走法
input-move-after-end = 第{ $number }步之前，对局就已经结束了
input-too-many-moves = 一局最多只能有1,000,000步
input-two-values = 链接给{ $name }设了两个不同的值
input-wanted-number = 链接中的{ $name }必须是整数，不能是“{ $found }”
input-wanted-seed = 链接中的{ $name }必须是0到18446744073709551615之间的整数，不能是“{ $found }”
input-wanted-date = 链接中的{ $name }必须是2027-01-31这样的日期，不能是“{ $found }”
input-wanted-id = 链接中的{ $name }必须是对局编号，不能是“{ $found }”
input-wanted-one-of = 链接中的{ $name }必须是{ $others }或{ $last }，不能是“{ $found }”
input-missing = 缺少{ $name }
input-unknown-name = 这款游戏的链接里用不到“{ $name }”
input-no-game = 链接里没有对局
input-unknown-game = 没有叫“{ $name }”的游戏
input-cursor-past-end = 标明的已走步数比实际的步数多

input-column-full = 第{ $number }步下在第{ $column }列，但这一列已经满了
input-column-off-board = 第{ $number }步下在第{ $column }列，但棋盘只有{ $columns }列
input-column-zero = 第{ $number }步是第0列，但列号是从1开始的
input-not-a-column = 第{ $number }步是“{ $found }”，这不是列号
input-number-among-letters = 第{ $number }步是数字{ $found }，但这份棋谱用字母表示列
input-letter-among-numbers = 第{ $number }步是字母{ $found }，但这份棋谱用数字表示列
input-wrong-row = 第{ $number }步是{ $stated }，但这颗棋子会落在{ $lands }
input-list-too-long = 内容太长，不可能是一局四子棋
input-word-in-list = “{ $found }”不是列号。请只输入走法
input-score-in-list = “{ $found }”看起来是比分。请只输入走法
input-discs-size-unreadable = 请按“列数x行数”填写大小，例如7x6
input-discs-size-out-of-range = 棋盘可以有4到9列、4到7行，9列时最多6行

input-move-changes-nothing =
    第{ $number }步是{ $direction ->
        [left] 左滑
        [up] 上滑
        [right] 右滑
       *[down] 下滑
    }，但棋盘不会有任何变化
input-not-a-direction = 第{ $number }步是“{ $found }”，但走法只能是L、U、R或D
input-tiles-size = 棋盘的列数和行数应为2到6，写作5或4x3
input-cell-count = { $cells }格排不成2×2到6×6的正方形。请按行写出棋盘
input-not-a-tile = 第{ $row }行第{ $column }列是{ $value }，但方块只能是2、4、8、16这样的数
input-tile-too-large = 第{ $row }行第{ $column }列是{ $value }，任何一局都合不出这么大的方块
input-no-tiles = 棋盘上没有方块
input-uneven-rows = 第{ $row }行有{ $cells }格，但第1行有{ $first }格。空格子请写0
input-not-a-cell = 第{ $row }行里的“{ $found }”不是方块
input-board-too-long = 内容太长，不可能是2048棋盘
input-size-disagrees = 大小和棋盘对不上
input-score-too-large = 任何一局都得不到这么高的分数
input-daily-has-own-tiles = 每日一局有固定的随机种子和棋盘
input-sprint-has-own-tiles = 竞速有自己的随机种子和棋盘
input-sprint-tile = 竞速的目标方块须不小于128，且能在该棋盘上合成
input-moves-twice = 链接里的走法给出了两次
input-moves-without-seed = 链接里有走法，却没有对应的随机种子
input-packed-damaged = 链接里压缩的走法已损坏
input-packed-cut-short = 链接不完整，少了一部分走法
input-scores-damaged = 链接里的分数已损坏或不完整。请让对方再发一次
input-tiles-damaged = 新方块的列表已损坏

c4-side =
    { $side ->
        [red] 红方
       *[yellow] 黄方
    }
c4-forced-win =
    { $you ->
        [yes] { $moves ->
            [1] 你下一步就能赢。
           *[other] 你有{ $moves }步必胜的下法。
        }
       *[no] { $moves ->
            [1] { $side }下一步就能赢。
           *[other] { $side }有{ $moves }步必胜的下法。
        }
    }
c4-level = 双方都不出错就是平局。
c4-hint-four = 下第{ $column }列，连成四子获胜。
c4-hint-blocks = 下第{ $column }列，堵住对方的威胁。
c4-hint-blocks-one = 下第{ $column }列能堵住一处，但第{ $other }列还有一处。
c4-hint-two-threats = 下第{ $column }列形成双重威胁，对方只能堵一处。
c4-hint-threatens = 下第{ $column }列形成威胁，逼对方去堵第{ $block }列。
c4-hint-later-threat = 下第{ $column }列，为之后埋下威胁。
c4-hint-quickest = 下第{ $column }列赢得最快。
c4-hint-level = 下第{ $column }列能保持均势。
c4-hint-longest = 下第{ $column }列能撑得最久。
c4-hint-strongest = 第{ $column }列看起来最好。
c4-hint-estimate = 这个局面没来得及算透，结果只是估算。

live-game-with = 和{ $name }玩{ $game }
live-game-with-a-friend = 和好友玩{ $game }
live-invitation-open = 还没有人加入
live-waiting-for-friend = 等待好友
live-not-sent = 还没发送
live-answer-wanted = 等待你的回复
live-see-result = 看看结果
live-race-is-on = 竞赛进行中

### Fetched on need

swipe-name = { $direction ->
    [L] 左滑
    [U] 上滑
    [R] 右滑
   *[D] 下滑
}
edge-name = { $wall ->
    [L] 最左列
    [U] 顶行
    [R] 最右列
   *[D] 底行
}
merit-only-move = 现在只能{ $way }。
merit-leaves-corner = { $forced ->
    [yes] { $way }最好。不管怎么走，{ $tile }都会离开角落。
   *[no] { $way }会让{ $tile }离开角落，但这时硬守更危险。
}
merit-avoids-end = { $way }不怕下一个新方块，换个走法可能就结束了。
merit-takes-corner = { $way }能把{ $tile }送进角落。
merit-merges = { $way }能合并两个{ $tile }。
merit-merges-in-corner = { $way }能合并两个{ $tile }，还能让{ $top }留在角落。
merit-lines-up = { $way }能对齐两个{ $tile }，准备合并。
merit-lines-up-in-corner = { $way }能对齐两个{ $tile }准备合并，还能让{ $top }留在角落。
merit-locks-edge = { $way }能填满{ $edge }，它就不会从角落滑开了。
merit-keeps-corner = { $way }能让{ $tile }留在角落。
merit-safest = { $way }之后，棋盘最不容易卡死。
swipe-rating = { $rating ->
    [advised] 最佳
    [as-good] 一样好
    [worse] 较差
    [leaves-corner] 丢角落
   *[much-worse] 很差
}
swipe-moves-nothing = 滑不动
swipes-compared = 各走法对比
swipe-risk = { $percent ->
    [100] 游戏结束
   *[other] 风险{ $percent }%
}
best-time = 最快{ $time }
feat-time = 合成{ $tile }用时{ $time }，你的纪录是{ $best }。
feat-best-time = 合成{ $tile }用时{ $time }，是你最快的一次。
said-autoplay = 正在自动玩，按任意键接手。
autoplay-play = 开始
autoplay-pause = 暂停
autoplay-step = 单步
autoplay-speed =
    { $speed ->
        [slow] 速度：慢
        [steady] 速度：中
        [fast] 速度：快
       *[flat-out] 速度：极快
    }
autoplay-close = 关闭自动玩
sprint-aim = 竞速到{ $tile }
sprint-time = 用时
sprint-tile = 目标方块
sprint-help = 走第一步时开始计时。
sprint-rules = 从第一步开始计时，直到合成目标方块，页面隐藏时也不暂停。不能撤销、提示或自动玩。合成128后，这一局才会记入历史对局。
sprint-restart = 重来
sprint-again = 再来一次
sprint-leave = 退出竞速
sprint-finished = 完成！
sprint-made = { $time }合成{ $tile }
sprint-gap =
    { $way ->
        [ahead] 比最佳成绩快{ $gap }
        [behind] 比最佳成绩慢{ $gap }
       *[level] 与最佳成绩持平
    }
said-split = { $time }合成{ $tile }。
said-split-gap = { $time }合成{ $tile }，{ $gap }。
sprint-first-time = 目前的最佳成绩
sprint-new-best = 新纪录，快了{ $gap }
sprint-stuck = 未合成{ $tile }就卡住了
sprint-given-up = 未合成{ $tile }就放弃了
sprint-helped = 这一局用了辅助，不计成绩。
message-sprint = 2048竞速（{ $size }）：我用{ $time }合成了{ $tile }。你能更快吗？

your-name = 你的名字
standings-lead =
    { $you ->
        [yes] 你领先{ $gap }分。
       *[no] { $name }领先{ $gap }分。
    }
standings-place = { $count }人中第{ $place }名
challenge-won = 你赢了{ $gap }分！
challenge-earlier-stands = 仍按{ $points }分计
challenge-tied = 挑战打成平手
challenge-lost = 你输了{ $gap }分
message-assisted = { $message }（用过辅助）
message-so-far = 目前：{ $message }
message-challenge = 方块和我的一样，你能超过{ $points }分吗？
message-daily = Fourfold每日2048，{ $day }
message-score = { $points }分，最大方块{ $tile }
message-streak = 连续打卡{ $days }天

language = 语言
language-of-browser = 跟随浏览器
language-failed = 无法下载该语言。请检查网络连接。
theme = 主题
theme-name =
    { $theme ->
        [light] 浅色
        [dark] 深色
       *[system] 跟随系统
    }
animation-speed = 动画速度
animation-speed-name =
    { $speed ->
        [slow] 慢
        [fast] 快
        [instant] 无动画
       *[normal] 正常
    }
haptics = 振动
single-key-shortcuts = 单键快捷键
export-everything = 导出全部数据
small-print = 你的对局保存在这台设备上。2048由Gabriele Cirulli创作。Connect Four是孩之宝（Hasbro）的商标。

move-here-heading = 在这台设备上
move-here = 你的所有对局和进度会存入一个文件，这里的也仍会保留。
move-send = 发送文件
move-save = 保存文件
move-there-heading = 在另一台设备上
move-there = 打开{ $address }，依次选择“打开或导入”“导入文件”。导入的对局会与那里已有的合并。

keys-digits = 1到9
keys-drop-in-column = 在对应的列落子
keys-aim = 选列
keys-enter = 回车、空格
keys-drop = 落子
keys-arrows = 方向键、WASD、HJKL
keys-slide = 滑动
keys-restart = 重新开始竞速
keys-steps = ← →、Home、End
keys-step = 逐步查看对局
keys-escape = Esc
keys-back = 返回对局
keys-everywhere = 通用
keys-undo = Ctrl或⌘ + Z
keys-redo = Ctrl + Y、⌘ + Shift + Z
keys-this-list = 显示本列表
keys-can-be-off = 字母、数字和“?”快捷键可在“设置”中关闭。

offline-fetch = 下载全部内容以便离线使用
offline-fetch-size = 下载全部内容以便离线使用（{ $megabytes } MB）
offline-fetching = 正在下载离线内容…
offline-whole = 全部内容都已存到这台设备，离线也能玩。
offline-failed = 部分内容下载失败，请检查网络。
offline-impossible = 此浏览器无法在这个地址保存网站供离线使用。

calendar-streak =
    { $days ->
        [0] 当天玩每日2048，就能开始打卡。以前的也可以补玩。
        [1] 你的每日2048已打卡{ $days }天。明天再来，连续打卡吧。
       *[other] 你的每日2048已连续打卡{ $days }天。
    }
calendar-streak-open = 你已连续打卡{ $days }天。玩今天的2048，继续打卡吧。
calendar-earlier = 上个月
calendar-later = 下个月
calendar-day =
    { $date }{ $played ->
        [yes] ，已玩2048
       *[no] { "" }
    }{ $solved ->
        [yes] ，已解出谜题
       *[no] { "" }
    }

past-show = 显示
past-tab-games = 历史对局
past-tab-records = 战绩
past-tab-bin = 回收站
past-kept-here = 你的对局只保存在这台设备上。
past-export = 导出为文件
past-filter-game = 游戏
past-all-games = 全部游戏
past-filter-result = 结果
past-filter =
    { $only ->
        [unfinished] 未结束
        [finished] 已结束
        [won] 获胜
       *[any] 任意结果
    }
past-none-found = 没有符合条件的对局，换个筛选条件试试。
past-show-more = 显示更多
past-no-games = 还没有对局
past-no-games-about = 你的对局会存在这里，可以继续、回放或复盘。
past-play = 玩{ $game }
past-resume = 继续
past-review = 复盘
past-replay = 回放
past-share = 分享
past-delete = 删除
past-more = 更多
past-select = 选择
past-delete-ticked = 删除{ $games }局
past-delete-all = 删除全部{ $games }局
past-damaged = 这一局已损坏，无法打开。它会原样保留。
past-deleted = 已删除{ $games }局。
past-undo = 撤销
past-your-move = 轮到你了

past-bin-empty = 回收站是空的
past-bin-about = 删除的对局在{ $days }天内可以恢复。即使过期，它仍会计入你的战绩和连续打卡。
past-days-left = 还剩{ $days }天
past-restore = 恢复
past-restored = 已恢复{ $games }局。
past-not-restored = 有{ $games }局已被彻底删除，无法恢复。
past-empty-bin = 清空回收站
past-empty-bin-confirm = 要彻底删除这{ $games }局来腾出空间吗？此操作无法撤销。
past-keep-them = 取消
past-erase = 彻底删除

unreadable-items = 有{ $items }项已存数据无法读取。导出的文件会原样包含全部数据。
unreadable-clear = 清除无法读取的数据
unreadable-confirm = 请先确认导出的文件已保存好。清除后就找不回来了。
unreadable-clear-for-good = 彻底清除

past-unfinished = 已下{ $moves }步，未结束
past-drawn = 平局
past-won-by = { $name }用{ $moves }步获胜
past-against =
    { $result ->
        [won] { $moves }步战胜{ $name }
        [lost] { $moves }步负于{ $name }
       *[drawn] 与{ $name }战平
    }
past-against-friend =
    { $result ->
        [won] 你用{ $moves }步获胜
        [lost] 你在{ $moves }步后落败
       *[drawn] 平局
    }
past-two-players = 四子棋{ $size }，双人
past-named-players = 四子棋{ $size }，{ $red }对{ $yellow }
past-computer = 四子棋{ $size }，对战{ $name }
past-played-on = 四子棋{ $size }，从第{ $number }步起对战{ $name }
past-with-friend = 四子棋{ $size }，和好友对战
past-with-name = 四子棋{ $size }，和{ $name }对战
past-helped = 辅助
past-one-helped = { $name }用了辅助
past-resigned = 提前结束

past-points =
    { $over ->
        [yes] { $points }分
       *[no] { $points }分，未结束
    }
past-tiles = 2048（{ $size }），最大方块{ $tile }
past-daily = 每日一局 { $day }
past-daily-again = 重玩{ $day }
past-challenge =
    { $result ->
        [won] 挑战{ $target }分成功
        [drawn] 挑战{ $target }分打平
        [lost] 挑战{ $target }分失败
       *[open] 目标{ $target }分
    }
past-assisted = 辅助

records-connect-four = 四子棋{ $size }
records-ladder = 对战电脑
records-two-players = 双人
records-friends = 和好友联机
records-played = 局数
records-won = 胜局
records-lost = 负局
records-red-won = 红方胜
records-yellow-won = 黄方胜
records-quickest-win = 最快获胜
records-moves = { $moves }步
records-not-played = 还没玩过
records-tally = { $won }胜 · { $drawn }平 · { $lost }负
records-helped-wins = 辅助获胜{ $wins }局
records-beaten = 已战胜
records-play = 挑战
records-2048 =
    { $assisted ->
        [yes] 2048（{ $size }，辅助）
       *[no] 2048（{ $size }）
    }
records-best-score = 最高分
records-highest-tile = 最大方块
records-average = 平均分
records-no-tiles-yet = 玩完一局，这里就会显示你的平均分、合成的方块和走势。
records-play-2048 = 玩2048
records-reached = 已结束的{ $games }局中合成的方块
records-share = { $percent }%
records-trend-heading = 走势
records-trend =
    { $way ->
        [up] 你在进步：最近{ $games }局平均{ $latest }分，高于之前的{ $before }分。
        [down] 最近{ $games }局平均{ $latest }分，低于之前的{ $before }分。
       *[level] 发挥稳定：最近{ $games }局平均{ $latest }分，之前是{ $before }分。
    }
records-chart = 最近结束的{ $games }局的得分
records-chart-game = 对局
records-best-times = 合成各方块的最快用时
records-sprints = 你的竞速最佳成绩

import-refused = { $cause }。没有做任何改动。
import-too-large = 导出文件超过了200 MB的上限，无法导入
import-cut-short = 这不是完整的Fourfold导出文件：后面缺了一部分
import-not-json = 这不是完整的Fourfold导出文件：第{ $line }行第{ $column }个字符处有乱码
import-wrong-field = 这不是完整的Fourfold导出文件：第{ $line }行第{ $column }个字符处缺少内容或类型不对
import-other-format = 这不是Fourfold的导出文件
import-newer = 这个导出文件来自更新版本的Fourfold。请先更新再试
import-bad-game = 导出文件中的第{ $number }局无法读取。{ $cause }
import-damaged-game = 导出文件中的第{ $number }局缺少部分内容，或有内容类型不对
import-bad-value = 导出文件中的第{ $number }局，{ $name }的值无效：“{ $found }”
import-two-values = 导出文件中的第{ $number }局，{ $name }有两个不同的值
import-impossible-date = 导出文件中第{ $number }局的日期无效
import-bad-record =
    { $kind ->
        [drill] 导出文件中有一道错题缺少答案或其他内容
        [best] 导出文件中有一项最高分不是整数
       *[other] 导出文件中的“{ $key }”无法读取
    }
import-blocked = 此浏览器禁止存储数据，无法导入
import-full = 存储空间已满。请删除一些历史对局并清空回收站，然后重试
import-nothing-new = 导出文件中的对局这里都已经有了。
import-only-records = 导出文件中的对局这里都已经有了。已添加其中的战绩和进度。
import-games = 已导入{ $games }局。
import-games-and-drills = 已导入{ $games }局和{ $drills }道错题。
import-erased = 已跳过你在这里彻底删除过的{ $games }局。
import-restore-erased = 仍然导入
import-not-written = 浏览器拒绝存储最后{ $items }项，也就是最早的内容。请保留这个文件。删除一些对局并清空回收站后，再导入一次就能补齐。
import-unreadable = 有{ $items }项无法读取，仍留在文件中。

open-field = 粘贴链接、四子棋棋谱（4453）、棋盘或回放，也可以把文件拖到这里
open-button = 打开
open-choose-file = 导入文件
open-file-name = 来自文件“{ $name }”
open-others =
    { $fit ->
        [yes] 也可以这样解读：
       *[no] 你可以改为打开：
    }
open-importing = 正在导入
open-problem = { $cause }。
open-discs = 四子棋，{ $moves }步
open-discs-sized = 四子棋，{ $columns }×{ $rows }棋盘，{ $moves }步
open-to-move =
    { $side ->
        [red] 轮到红方
       *[yellow] 轮到黄方
    }
open-won =
    { $side ->
        [red] 红方已获胜
       *[yellow] 黄方已获胜
    }
open-drawn = 平局
open-from-zero = 列号从0算起
open-from-drawing = 能下出图中局面的一种顺序
open-sign-is =
    { $side ->
        [red] “{ $sign }”是红方
       *[yellow] “{ $sign }”是黄方
    }
open-upside-down = 把棋图上下颠倒
open-tiles-board =
    { $points ->
        [0] 2048，{ $size }棋盘
       *[other] 2048，{ $size }棋盘，{ $points }分
    }
open-tiles-game = 2048，{ $moves }步，{ $points }分
open-exponents = 把数字当作指数：1是方块2，3是方块8
open-given-tiles = 这一局的新方块是指定的，不计入最高分
open-page = “{ $page }”页面
open-export =
    { $games ->
        [0] Fourfold导出文件，不含对局
       *[other] Fourfold导出文件，含{ $games }局
    }
open-export-merges = 会添加到现有数据中，不会删除任何内容
open-passed-over = 已跳过：“{ $part }”
open-passed-over-more = 还有{ $parts }行

open-nothing = 没有可打开的内容。请粘贴链接、棋谱或棋盘
open-too-large = 内容超过了20 MB的上限，无法打开
open-unreadable-file = 无法读取这个文件
open-too-long = 内容太长，不会是棋盘或棋谱，也不是链接、回放或导出文件
open-unknown-json = 这是JSON，但既不是Fourfold的导出文件，也不是Fourfold能识别的2048应用存档
open-no-moves = 里面既没有走法，也没有方块
open-several-games =
    { $games ->
        [2] 这里有两局，每行一局。请一次打开一局
       *[other] 这里有{ $games }局，每行一局。请一次打开一局
    }
open-gaps = 里面有空格子，所以不是棋谱，但各行也拼不成完整的棋盘
open-numbering = 走法带有序号，但本该是序号{ $expected }的地方却是“{ $found }”
open-uneven-row = 棋谱第{ $row }行少了一步或多了一步
open-no-number = 走法带有序号，但缺少序号{ $expected }
open-out-of-turn = 第{ $number }步是“{ $mover }”下的，但双方必须轮流落子
open-third-mover = 第{ $number }步是“{ $mover }”下的，但应该轮到“{ $expected }”
open-ragged-drawing = 棋图第{ $row }行有{ $cells }格，其他行却有{ $usual }格
open-not-a-disc = 棋图第{ $row }行里的“{ $found }”既不是任何一方的棋子，也不是空格子
open-drawing-size = 棋图是{ $columns }×{ $rows }，但棋盘只能有4到9列、4到7行，9列时最多6行
open-broken-game-state = 这不是完整的2048 gameState。请从第一个花括号一直复制到最后一个
open-broken-final-board = 这不是andstatus版2048的完整导出内容。请从第一个花括号一直复制到最后一个
open-replay-digit = 2048verse回放里不会出现“{ $found }”。请直接打开2048verse保存的原文件，不要改名
open-replay-cut-short = 这段2048verse回放不完整
open-replay-tile = 这段2048verse回放的第{ $number }个新方块不是出现在空格上的2或4

diagram-floating = 第{ $column }列有一颗棋子悬空，下面是空格
diagram-too-many =
    { $side ->
        [red] 红子太多了：红方{ $discs }颗，黄方{ $others }颗。双方应轮流落子
       *[yellow] 黄子太多了：黄方{ $discs }颗，红方{ $others }颗。双方应轮流落子
    }
diagram-other-began =
    { $side ->
        [red] 红方多一颗棋子，所以一定是红方先手
       *[yellow] 黄方多一颗棋子，所以一定是黄方先手
    }
diagram-both-have-four = 双方都连成了四子，但一方先连成时对局就该结束
diagram-won-earlier =
    { $side ->
        [red] 红方在最后一子落下前就已连成四子，对局早该结束了
       *[yellow] 黄方在最后一子落下前就已连成四子，对局早该结束了
    }
diagram-no-order = 双方轮流落子，怎么下都摆不成这样
diagram-gave-up = 试了{ $positions }次，仍没找到能下出这个局面的顺序，不过也许是有的

study-side =
    { $side ->
        [red] 红方
       *[yellow] 黄方
    }
study-drop =
    { $side ->
        [red] 红方，第{ $column }列
       *[yellow] 黄方，第{ $column }列
    }
study-column = 第{ $column }列
study-direction =
    { $direction ->
        [L] 左滑
        [U] 上滑
        [R] 右滑
       *[D] 下滑
    }
study-four-made =
    { $side ->
        [red] 红方已获胜。
       *[yellow] 黄方已获胜。
    }
study-board-full = 棋盘已满，平局。
study-no-move-left = 无路可走了。
study-find-column =
    { $side ->
        [red] 替红方找出更好的一列。
       *[yellow] 替黄方找出更好的一列。
    }
study-find-direction = 找出更好的方向。
study-move = 第{ $number }步：{ $name }
study-moves = 走法
study-start = 开头
study-previous = 上一步
study-next = 下一步
study-end = 结尾
study-thinking = 正在计算走法…
study-try-again = 再试一次
study-analyse = 分析
study-lesson = 课程：{ $idea }
study-go-to-game = 前往对局

connect-four-idea =
    { $idea ->
        [four] 连四与堵四
        [centre] 抢占中心
        [double-threat] 双重威胁
        [under] 别给对方垫脚
        [stacked] 叠加威胁
        [forcing] 连续威胁
        [parity] 奇数行与偶数行
       *[opening] 开局几步
    }
twenty48-idea =
    { $idea ->
        [merging] 合并
        [corner] 守住角落
        [three-directions] 只用三个方向
        [locked-row] 锁住一行
        [chain] 数字链
        [buried] 解救被困的方块
        [corner-back] 夺回角落
       *[finish] 从1024到2048
    }

review-no-game = 请在对局中或历史对局列表里点“复盘”。
review-no-moves = 这一局还一步没走，没有可复盘的内容。
review-waiting = 正在查看每一步…
review-judging = 正在评估走法
review-the-start = 初始局面
review-show-line = 查看变化
review-try-others = 试试别的走法
review-back = 返回对局
review-retry-heading = 重走第{ $number }步
review-key-moments = 关键时刻
review-turning-point = 转折点
review-drills = 练习{ $count }道错题
review-move = 步数
review-move-of = 第{ $number }步，共{ $moves }步。
story-play-out = 下完它
viewer-analysis = 分析
viewer-play = 播放
viewer-pause = 暂停
viewer-speed = 速度
viewer-speed-name =
    { $speed ->
        [slow] 慢
        [normal] 正常
        [fast] 快
       *[fastest] 最快
    }
viewer-speed-now = 速度：{ $speed }
viewer-score = 得分：{ $score }。
viewer-time =
    { $exact ->
        [yes] 用时：{ $time }。
       *[no] 用时：约{ $time }。
    }
viewer-error = 实战：{ $played }。更好：{ $better }。
viewer-good-move = 实战：{ $played }，是一步好棋。
viewer-find-better = 找更好的走法
explorer-caption = 你在最近{ $games }局里此处的走法
explorer-move = 列
explorer-value = 最佳走法下
explorer-chosen = 选择
explorer-won = 胜
explorer-drawn = 和
explorer-lost = 负

exercise-right = 就是这一步
exercise-go-on = 再找出下一步。
exercise-wrong = 不是这一步
exercise-checking = 正在推算后续变化…
exercise-shown = 已显示答案
exercise-answer-was = 正确答案是{ $name }。
exercise-show-answer = 看答案
exercise-try-alone = 你来试试
exercise-hint-cells = 看看标出的格子。
exercise-hint-move = 这一步选{ $name }。
drill-in-the-game = 当时的对局：{ $sentence }
drill-returns = 这道错题{ $days }天后会再出现。
drill-solved = 这道错题你已经完全掌握了。
drills-none = 没有待练的错题。复盘时发现的失误会变成错题。
practice-heading = { $number }/{ $tasks }：{ $title }
practice-drill = 来自你的对局
practice-puzzle = 一道谜题
practice-finish = 完成
practice-finished =
    { $daily ->
        [yes] 今天的练习完成了
       *[no] 这一轮完成了
    }
practice-result = { $tasks }题中有{ $unaided }题一次答对。
practice-past-lessons = 没有待练的错题。试试残局吧。
practice-tomorrow = 明天会有新的一轮。
practice-play = 玩{ $game }

analysis-damaged-link = 无法打开这个链接。其中的分支和对局对不上。
analysis-edit = 编辑
analysis-play-on = 接着玩
analysis-open = 导入
analysis-lines = 变化
analysis-main-line = 主线
analysis-branch = 从第{ $number }步起：{ $moves }
analysis-promote = 设为主线
analysis-cut = 从这一步起删除
analysis-deleted = 这些走法已删除。
analysis-replaced = 这个局面替换了另一个。
analysis-bring-back = 找回
analysis-most-branches = 一局最多只能有{ $most }个分支。请删除一个以腾出位置。
analysis-save = 保存到历史对局
analysis-saved = 已保存到历史对局。
analysis-play-on-title = 和电脑接着下
analysis-your-side = 你是哪一方
analysis-level = 难度
analysis-start-game = 开始
analysis-by-hand = 自己放置每个新方块
analysis-place-tile = 点一下新方块出现的格子。
analysis-new-tile = 新方块
editor-damaged-link = 无法打开这个链接。其中的局面和棋盘对不上。

editor-cells = 格子
editor-disc =
    { $disc ->
        [red] 第{ $column }列第{ $row }行：红子
        [yellow] 第{ $column }列第{ $row }行：黄子
       *[empty] 第{ $column }列第{ $row }行：空
    }
editor-tile =
    { $empty ->
        [yes] 第{ $row }行第{ $column }列：空
       *[no] 第{ $row }行第{ $column }列：{ $tile }
    }
editor-place = 放置
editor-erase = 擦除
editor-first = 谁先手
editor-size-name = { $columns }×{ $rows }
editor-to-move =
    { $side ->
        [red] 轮到红方。先选颜色，再点格子。
       *[yellow] 轮到黄方。先选颜色，再点格子。
    }
editor-tiles-help = 先选方块，再点格子。
editor-impossible = { $why }。
editor-cancel = 取消
editor-clear = 清空
editor-done = 分析

trial-heading = 从这里合成{ $tile }
trial-help = 放弃或使用提示都算作失败。
trial-hinted = 用了提示，这次尝试算作失败。
trial-reached = 你合成了{ $tile }！
trial-jammed = 无路可走了
trial-rate = 你试了{ $tries }次，成功{ $successes }次，成功率{ $percent }%。
trial-engine-rate = 引擎试了{ $games }次，成功率{ $percent }%。
trial-give-up = 放弃
trial-carry-on = 找回那次尝试
trial-goal = 目标
trial-back = 返回分析

c4-title-missed-four = 错过连四
c4-title-missed-block = 漏堵
c4-title-played-under = 给对方垫脚
c4-title-spent-threat = 浪费威胁
c4-title-allowed =
    { $idea ->
        [double-threat] 没防住双重威胁
        [stacked] 没防住叠加威胁
        [forcing] 没防住连续威胁
        [deep] 隐藏的陷阱
       *[other] 没防住长期威胁
    }
c4-title-missed-win =
    { $idea ->
        [double-threat] 错过双重威胁
        [stacked] 错过叠加威胁
        [forcing] 错过连续威胁
        [deep] 隐藏的胜机
       *[other] 本可等待取胜
    }
c4-title-opening = 开局欠佳
c4-title-unexplained = 隐蔽的失误

c4-makes-four =
    { $you ->
        [yes] 你下第{ $column }列，连成四子。
       *[no] { $side }下第{ $column }列，连成四子。
    }
c4-played-under =
    { $reader ->
        [side] 你下了第{ $played }列，正好垫在{ $rival }的制胜点下面。{ $rival }接着往上一放就赢了。
        [rival] { $side }下了第{ $played }列，正好垫在你的制胜点下面。你接着往上一放就赢了。
       *[neither] { $side }下了第{ $played }列，正好垫在{ $rival }的制胜点下面。{ $rival }接着往上一放就赢了。
    }
c4-spent-threat =
    { $reader ->
        [side] 你下了第{ $played }列，正好垫在自己的制胜点下面。{ $rival }接着往上一放就堵住了。
        [rival] { $side }下了第{ $played }列，正好垫在自己的制胜点下面。你接着往上一放就堵住了。
       *[neither] { $side }下了第{ $played }列，正好垫在自己的制胜点下面。{ $rival }接着往上一放就堵住了。
    }
c4-allowed-at-once =
    { $reader ->
        [side] { $rival }下了第{ $played }列，你就能在第{ $first }列设下陷阱。
        [rival] 你下了第{ $played }列，{ $side }就能在第{ $first }列设下陷阱。
       *[neither] { $rival }下了第{ $played }列，{ $side }就能在第{ $first }列设下陷阱。
    }
c4-allowed-forcing =
    { $reader ->
        [side] { $rival }下了第{ $played }列，你就能从第{ $first }列发起连续威胁，{ $rival }只能一直堵。
        [rival] 你下了第{ $played }列，{ $side }就能从第{ $first }列发起连续威胁，你只能一直堵。
       *[neither] { $rival }下了第{ $played }列，{ $side }就能从第{ $first }列发起连续威胁，{ $rival }只能一直堵。
    }
c4-allowed-in-time =
    { $reader ->
        [side] { $rival }下了第{ $played }列，你就有了必胜的下法。
        [rival] 你下了第{ $played }列，{ $side }就有了必胜的下法。
       *[neither] { $rival }下了第{ $played }列，{ $side }就有了必胜的下法。
    }
c4-sets-trap = 这一步能设下陷阱。
c4-starts-forcing =
    { $you ->
        [yes] 这一步能发起连续威胁，你只能一直堵。
       *[no] 这一步能发起连续威胁，{ $side }只能一直堵。
    }
c4-best-line = 如果双方都下最好的棋，陷阱会在{ $turns }个回合后出现。
c4-trap-double =
    { $reader ->
        [side] 这样你在第{ $left }列和第{ $right }列都能连成四子，而{ $rival }只能堵一处。
        [rival] 这样{ $side }在第{ $left }列和第{ $right }列都能连成四子，而你只能堵一处。
       *[neither] 这样{ $side }在第{ $left }列和第{ $right }列都能连成四子，而{ $rival }只能堵一处。
    }
c4-trap-stacked =
    { $reader ->
        [side] 这样你在第{ $column }列就有上下相叠的两个制胜点。{ $rival }堵住下面的，你就下上面的获胜。
        [rival] 这样{ $side }在第{ $column }列就有上下相叠的两个制胜点。你堵住下面的，{ $side }就下上面的获胜。
       *[neither] 这样{ $side }在第{ $column }列就有上下相叠的两个制胜点。{ $rival }堵住下面的，{ $side }就下上面的获胜。
    }
c4-trap-no-safe-move =
    { $reader ->
        [side] 这样，只要第{ $column }列标记处的下面一格被填上，你就能连成四子。{ $rival }最终没有安全的棋可下，只好去填那一格。
        [rival] 这样，只要第{ $column }列标记处的下面一格被填上，{ $side }就能连成四子。你最终没有安全的棋可下，只好去填那一格。
       *[neither] 这样，只要第{ $column }列标记处的下面一格被填上，{ $side }就能连成四子。{ $rival }最终没有安全的棋可下，只好去填那一格。
    }
c4-own-row =
    { $odd ->
        [yes] 这一格的高度是奇数。棋盘渐渐下满时，这样的格子通常归先手。
       *[no] 这一格的高度是偶数。棋盘渐渐下满时，这样的格子通常归后手。
    }

c4-headline-won =
    { $you ->
        [yes] 你用{ $moves }步获胜
       *[no] { $side }用{ $moves }步获胜
    }
c4-headline-drawn = 平局
c4-headline-unfinished = 已下{ $moves }步，无人连成四子
c4-card-decided =
    { $lost ->
        [yes] 本可避免的失误：第{ $number }步
       *[no] 胜负关键：第{ $number }步
    }
c4-card-ending =
    { $ending ->
        [won] 你是怎么赢的
        [lost-from-start] 从一开始就输了
        [lost] 对局是怎么结束的
        [drawn] 为什么是平局
       *[unfinished] 目前的局面
    }
c4-card-habit = 一个习惯，例如第{ $number }步
c4-card-best =
    { $you ->
        [yes] 你的最佳一步：第{ $number }步
       *[no] { $side }的最佳一步：第{ $number }步
    }
c4-caption-after = 下第{ $column }列后
c4-caption-reply = 第{ $column }列，再第{ $reply }列
c4-caption-on-top = 第{ $column }列，对方下在其上
c4-caption-later = 第{ $column }列，再设想{ $moves }步
c4-caption-move = 第{ $number }步后
c4-caption-end = 最后的局面
c4-dots = 圆点表示每格归谁。
c4-plan-task =
    { $side ->
        [red] 你是红方。
       *[yellow] 你是黄方。
    }{ $spares ->
        [yes] 每步都下在对方棋子正上方；对方下在无圆点的格子时，你下另一个。
       *[no] 每步都下在对方棋子正上方。
    }
c4-plan-left = 你已偏离计划。点“撤销”可以回去。
c4-because = { $claim }：{ $sight }。
c4-next-time = { $claim }；下次{ $rule }。
c4-because-next-time = { $claim }：{ $sight }；下次{ $rule }。
c4-rule =
    { $rule ->
        [missed-block] 每步之前先找对方的三子
        [missed-four] 每步之前先看能否直接获胜
        [under] 落子前先看上面一格
        [allowed-trap] 提防对方的双重威胁
        [missed-trap] 要寻找双重威胁
        [wide] 开局要下在中间附近
        [cut] 先占对方连线需要的格子
       *[wait] 要做出暂时堵不了的三子
    }
c4-played-ignores = 下第{ $column }列没有理会威胁
c4-played-opens = 下第{ $column }列让{ $rival }能下在它上面
c4-played-allows = 下第{ $column }列，{ $rival }就能下第{ $reply }列
c4-played-allows-run = 下第{ $column }列会招来连续威胁
c4-played-allows-trap = 下第{ $column }列让{ $rival }能设下这个陷阱
c4-played-opens-four = 下第{ $column }列让出了上面一格
c4-played-allows-four = 下第{ $column }列会慢慢输掉
c4-played-wide = 第{ $column }列离中间太远，{ $rival }就有时间做出这条四连。
c4-played-off-centre = 第{ $column }列离中间太远，中间的棋子能参与更多四连。
c4-better-in-time = 完美应对时第{ $column }列能赢，比如靠这条四连
c4-played-loses =
    { $trap ->
        [yes] 下第{ $column }列让{ $rival }能设下这个陷阱。
       *[no] 下第{ $column }列让{ $rival }能连成这条四连。
    }
c4-played-wastes = 下第{ $column }列让{ $rival }能下在它上面，堵住这条四连。
c4-played-too-deep =
    { $lost ->
        [yes] 下第{ $column }列，最终会输。
       *[no] 下第{ $column }列会错失胜局。
    }
c4-better-achieves =
    { $result ->
        [four] 改下第{ $column }列则能赢
        [trap] 第{ $column }列能靠这个陷阱获胜
        [run] 第{ $column }列能靠连续威胁获胜
        [win] 第{ $column }列能赢
        [draw] 第{ $column }列能守和
        [safe] 第{ $column }列是安全的
        [lost] 理论上从第{ $since }步起已是败局，但第{ $column }列能撑得更久
        [lost-already] 理论上已是败局，但第{ $column }列能撑得更久
       *[longer] 第{ $column }列能撑得更久
    }
c4-better-how =
    { $how ->
        [first] { $claim }，因为抢先占位
        [blocks] { $claim }，因为堵住了那条四连
        [blocks-later] { $claim }，因为之后能堵住那条四连
        [out-of-reach] { $claim }，因为圆圈处仍下不到
        [more-fours] { $claim }，因为那里的棋子能参与更多四连
       *[threat] { $claim }，因为抢先威胁这条四连
    }
c4-sight-four-next =
    { $you ->
        [yes] 你可以在圆圈处连成四子
       *[no] { $side }可以在圆圈处连成四子
    }
c4-sight-four-made = 它直接连成这条四连
c4-sight-double = 两个圆圈都能连成四子，却只能堵一个
c4-sight-stacked = 两个圆圈都能连成四子，堵住一个就露出另一个
c4-sight-no-safe-move =
    { $you ->
        [yes] 你只能下在圆圈下面，让出这条四连
       *[no] { $side }只能下在圆圈下面，让出这条四连
    }
c4-sight-plan =
    { $reader ->
        [side] { $spares ->
            [yes] 之后你大多跟着下同一列，直到{ $rival }只能下在圆圈下面，让出这条四连
           *[no] 之后你总是跟着下同一列，直到{ $rival }只能下在圆圈下面，让出这条四连
        }
        [rival] { $spares ->
            [yes] 之后{ $side }大多跟着你下同一列，直到你只能下在圆圈下面，让出这条四连
           *[no] 之后{ $side }总是跟着你下同一列，直到你只能下在圆圈下面，让出这条四连
        }
       *[neither] { $spares ->
            [yes] 之后{ $side }大多跟着下同一列，直到{ $rival }只能下在圆圈下面，让出这条四连
           *[no] 之后{ $side }总是跟着下同一列，直到{ $rival }只能下在圆圈下面，让出这条四连
        }
    }
c4-sight-taken = 它堵住了{ $rival }可能做成的四连（连线处）
c4-sight-threat =
    { $now ->
        [yes] 它威胁这条四连，逼对方去堵
       *[no] 它把这条四连留待以后
    }
c4-sight-too-deep = 这要很久以后才看得出
c4-finish-trap =
    { $you ->
        [yes] 你下第{ $column }列后，对方已无路可走
       *[no] { $side }下第{ $column }列后，对方已无路可走
    }
c4-finish-left-open =
    { $you ->
        [yes] 你下了第{ $column }列，却没看到这一点
       *[no] { $side }下了第{ $column }列，却没看到这一点
    }
c4-lost-from-start =
    { $started ->
        [yes] { $rival }是先手，而先手只要不出错就必胜。
       *[no] 在这个棋盘上，后手的{ $rival }只要不出错就必胜。
    }
c4-defence-held = 防守坚持了{ $moves }步
c4-no-error-proved = 无法证明哪一步是决定性的失误。
c4-drawn-full = 棋盘下满了，谁也没有连成四子。
c4-drawn-since =
    { $number ->
        [0] 双方始终都没有必胜的下法。
       *[other] 第{ $number }步之后，双方都没有必胜的下法。
    }
c4-unfinished = 还没有人连成四子。
c4-unfinished-unsolved = 现在还看不出谁能赢。
c4-habit-times =
    { $twice ->
        [yes] 有两次
       *[no] 有{ $times }次
    }
c4-habit =
    { $slip ->
        [missed-block] { $often }没有堵住四连的威胁（连线处）。每步之前，先看对方能在哪里连成四子。
        [missed-four] { $often }错过了现成的四连（连线处）。每步之前，先看有没有一步就赢的棋。
        [under] { $often }棋子正好下在制胜点（连线处）下面。落子之前，先看它上面的一格。
        [allowed-trap] { $often }让对方设下了陷阱（连线处）。每步之前，先看对方能在哪里形成双重威胁。
        [missed-trap] { $often }错过了能赢的陷阱（连线处）。找一找能形成双重威胁，或先逼对方去堵的一步。
       *[wide] { $often }开局的棋子（打叉处）太靠边。从中间附近下起，那里的棋子能参与更多四连。
    }
c4-best-trap =
    { $run ->
        [yes] 下第{ $column }列发起了制胜的连续威胁
       *[no] 下第{ $column }列设下了陷阱
    }
c4-best-kept =
    { $alone ->
        [yes] { $win ->
            [yes] 只有第{ $column }列能保住胜局
           *[no] 只有第{ $column }列能避免输棋
        }
       *[no] { $win ->
            [yes] 第{ $column }列是仅有的两步胜着之一
           *[no] 第{ $column }列是仅有的两步不输的棋之一
        }
    }

c4-standing-won =
    { $you ->
        [yes] 你赢了。
       *[no] { $side }赢了。
    }
c4-standing-drawn = 这一局是平局。
c4-standing-forced =
    { $you ->
        [yes] 你有必胜的下法。
       *[no] { $side }有必胜的下法。
    }
c4-standing-looks-even = 没来得及算透，估计是均势。
c4-standing-looks-ahead =
    { $you ->
        [yes] 没来得及算透，估计你占优势。
       *[no] 没来得及算透，估计{ $side }占优势。
    }
c4-axis-title = 谁有必胜的下法
c4-axis-side =
    { $you ->
        [yes] 你
       *[no] { $side }
    }
c4-axis-draw = 平局

c4-nudge-attack =
    { $idea ->
        [four] 你现在就能连成四子。
        [centre] 把棋子下在连成四子的路线最多的地方。
        [double-threat] 想办法同时在两处形成威胁。
        [under] 逼对方下在你的制胜点下面。
        [stacked] 找找上下相叠的两个制胜点。
        [forcing] 一个威胁接一个威胁，让对方每一步都只能堵。
        [parity] 你需要在合适的一行做出制胜点，然后等到对方没有安全的棋可下。
       *[opening] 找一步既能铺开自己的路线，又能破坏对方路线的棋。
    }
c4-nudge-defend =
    { $idea ->
        [four] { $side }马上就要连成四子了。
        [double-threat] { $side }想同时在两处形成威胁。
        [stacked] { $side }想做出上下相叠的两个制胜点。
        [forcing] { $side }想发起连续威胁，让你只能一直堵。
        [parity] { $side }想让你没有安全的棋可下。算算每一行会归谁。
       *[under] 看看每个落点上面那一格：谁能在那里连成四子？
    }
c4-merit-stays-clear = 下第{ $column }列，不会垫在{ $rival }的制胜点下面。
c4-merit-keeps-threat = 下第{ $column }列，对方就够不着你的制胜点，暂时堵不了。
c4-merit-wins = 下第{ $column }列能赢。
c4-merit-lasts = 下第{ $column }列能阻止{ $rival }速胜，让你坚持得更久。
c4-merit-holds = 下了第{ $column }列，{ $rival }就没有必胜的下法。
c4-merit-book = 第{ $column }列是开局好棋。
c4-objection-reply =
    { $blocks ->
        [yes] { $rival }会堵在第{ $column }列。
       *[no] { $rival }会下第{ $column }列应对。
    }
c4-objection-win =
    { $kept ->
        [yes] 你还是能赢，但本来有更快的下法。
       *[no] 这样你就没有必胜的下法了。
    }
c4-objection-few-fours = 第{ $played }列只有{ $few }条连成四子的路线，还有一列比它多。
c4-objection-not-in-book = 第{ $played }列在这里不算开局好棋。
c4-objection-weaker = 还有比第{ $played }列更好的下法。

puzzle-no-such-number = 没有这道谜题。题号是从1到{ $last }
puzzle-none-of-theme = 没有这一类的谜题
puzzle-not-yet = 那一天还没到，谜题暂时保密
puzzle-link-fault = { $cause }。
puzzle-today = 今日谜题
puzzle-of-day = { $date }的谜题
puzzle-numbered = 第{ $number }题
puzzle-task-win = { $side }先走，{ $moves }步获胜。
puzzle-task-hold = { $side }先走，只有一种下法不会输。
puzzle-won-by =
    { $idea ->
        [double-threat] 诀窍是双重威胁：两处都能连成四子，而{ $rival }只能堵一处。
        [stacked] 诀窍是叠加威胁：{ $rival }堵住下面一格，你就下上面一格获胜。
        [forcing] 诀窍是连续威胁：{ $rival }只能一直堵，直到你设好陷阱。
        [parity] 诀窍是奇数行与偶数行：你的制胜点在合适的一行，{ $rival }就会先一步没有安全的棋可下。
       *[under] 诀窍是逼对方垫脚：{ $rival }已经没有别处可下了。
    }
puzzle-held-off =
    { $idea ->
        [double-threat] 危险在于双重威胁：{ $rival }想同时有两处能连成四子。
        [stacked] 危险在于叠加威胁：{ $rival }想做出上下相叠的两个制胜点。
        [forcing] 危险在于连续威胁：{ $rival }想让你一直堵，直到设好陷阱。
        [parity] 危险在于奇数行与偶数行：{ $rival }想让你先一步没有安全的棋可下。
       *[under] 危险在于给对方垫脚：下在那一格下面，{ $rival }就能连成四子。
    }
puzzle-next = 下一题
puzzle-already-solved = 这道题你已经解出过了。
puzzle-shared =
    { $unaided ->
        [yes] 我一次就解出了Fourfold上{ $date }的谜题，你也来试试？
       *[no] 我解出了Fourfold上{ $date }的谜题，你也来试试？
    }

puzzle-rating-change =
    { $way ->
        [up] 你的等级分上升了{ $points }分。
        [down] 你的等级分下降了{ $points }分。
       *[level] 你的等级分不变。
    }
puzzle-your-rating = 你的等级分：{ $rating }
puzzle-rating-title = 你的解题等级分
puzzle-figures =
    { $provisional ->
        [yes] 暂定等级分：{ $rating }。已解出：{ $solved }。本题：约{ $puzzle }。
       *[no] 等级分：{ $rating }。已解出：{ $solved }。本题：约{ $puzzle }。
    }
puzzle-chart-title = 每道题之后的等级分
puzzle-chart-counted = 题数
puzzle-ideas = 专项练习
puzzle-idea-results =
    { $tried ->
        [0] 还没做过
       *[other] { $weakest ->
            [yes] { $tried }题中有{ $unaided }题一次解出，是你的弱项
           *[no] { $tried }题中有{ $unaided }题一次解出
        }
    }
puzzle-rating-explained = 每道题只有第一次尝试计分，用提示解出的算一半。谜题的难度分是按各难度电脑的解出率估算的。

flaw-title = { $flaw ->
    [risks-end] 可能直接结束
    [leaves-corner] 离开角落
    [misses-corner] 错过角落
    [forces-swipe] 没留安全方向
    [risks-corner] 角落难保
    [lifts-tile] 大方块离边
    [blocks-tile] 小方块挡路
    [buries-tile] 小方块被困
    [misses-merge] 错过合并
    [splits-pair] 相同方块被隔开
    [breaks-chain] 数字链断了
    [loosens-edge] 边没锁住
    [risks-jam] 可能卡死
    [scatters] 大方块分散
    [crowds] 棋盘太挤
   *[none] 走法欠佳
}
flaw-risks-end = { $percent ->
    [100] { $way }之后，不管出现什么方块，游戏都会结束。
   *[other] { $way }之后，下一个新方块有{ $percent }%的概率让游戏结束。
}
flaw-leaves-corner = { $gap ->
    [yes] { $edge }没有填满，所以{ $way }会把{ $tile }带出角落。
   *[no] { $edge }有两个方块会合并，所以{ $way }会把{ $tile }带出角落。
}
flaw-misses-corner = { $way }错过了把最大方块{ $tile }送进角落的机会。
flaw-forces-swipe = { $way }之后，有{ $percent }%的概率只能{ $forbidden }，把方块带离{ $edge }。
flaw-risks-corner = { $way }之后，接下来的两个新方块有{ $percent }%的概率把{ $tile }逼出角落。
flaw-lifts-tile = { $way }会把{ $tile }带离{ $edge }，新方块可能占掉它的位置。
flaw-blocks-tile = { $way }会让小方块{ $small }卡在{ $big }后面，很难够到。
flaw-buries-tile = { $way }会让小方块{ $tile }困在大方块中间，没法合并。
flaw-misses-merge = { $way }拆散了两个本可以合并的{ $tile }。
flaw-splits-pair = { $way }会把两个{ $tile }隔开，往哪边滑都合不上。
flaw-breaks-chain = { $way }会让{ $tile }和{ $double }分开，等{ $tile }翻倍后，两个就合不上了。
flaw-loosens-edge = { $way }之后{ $edge }没有锁住，下次沿着它滑动就可能丢掉角落。
flaw-risks-jam = { $percent ->
    [100] { $way }之后，走得再好，棋盘也会在{ $tiles }步内卡死。
   *[other] { $way }之后，走得再好，棋盘也有{ $percent }%的概率在{ $tiles }步内卡死。
}
flaw-scatters = { $way }会让最大的几个方块散开，很难合并。
flaw-crowds = { $way }之后只剩{ $free }个空格。
flaw-unseen = { $way }眼下看不出坏处，但之后棋盘更容易卡死。

good-move-title = 走得漂亮
remedy = { $remedy ->
    [keeps-corner] { $way }能让{ $tile }留在角落，不会挡住要合并的方块。
    [takes-corner] { $way }能把{ $tile }送进角落，不会挡住要合并的方块。
    [keeps-on-edge] { $way }能让{ $tile }和最大方块一起留在{ $edge }，不会分开。
    [leaves-swipe] { $way }之后还能{ $next }，{ $tile }就可以留在角落。
    [frees] { $way }给{ $tile }留了出路，它还能合并并腾出格子。
    [makes] { $way }把一对方块合成{ $tile }，为新方块腾出一格。
    [lines-up] { $way }能对齐两个{ $tile }，下一步就能合并，腾出一格。
    [links] { $way }能让{ $tile }挨着{ $double }，再来一个{ $tile }就能连续合并。
    [locks] { $way }之后{ $edge }是满的，其他方块滑动时它不会动。
    [leaves-pair] { $way }留下两个可以合并的{ $tile }，下一步就能腾出空间。
   *[leaves-opening] { $way }在{ $tile }旁边留出空格，新方块落在那里就可能与它合并。
}

outcome-ended = 出现这些方块后，就无路可走了。
outcome-corner-taken = 新方块可能落在角落，让{ $tile }回不去。
outcome-forced = 出现这个新方块后，就只能{ $forbidden }。
outcome-corner-lost = 出现这些方块后，不管怎么走，{ $tile }都会离开角落。

nudge = { $habit ->
    [leaving-corner] 看看最大的方块。往哪边滑，它才不会动？
    [staying-out-of-corner] 最大的方块能进角落吗？
    [forcing-swipes] 想想滑动后的棋盘。到时还有安全的方向吗？
    [loose-edge] 看看最大方块所在的那条边。能把它填满吗？
    [burying-tiles] 留意大方块旁边的小方块，别让它们被困住。
    [breaking-chain] 让大方块按大小顺序挨在一起。
    [missing-merges] 找找这一步或下一步能合并的两个相同方块。
    [crowding] 棋盘快满了。往哪边滑，下一步还能合并？
   *[none] 往哪边滑，既能让大方块挨在一起，又能腾出空位？
}

judged-on-standard-board = 只有4×4棋盘才会评估走法。你仍然可以逐步查看这一局。
score-and-top-tile = { $score }分，最大方块{ $tile }
card-error-title = { $over ->
    [yes] 没合成{ $goal }的原因：第{ $number }步
   *[no] 最值得学的一步：第{ $number }步
}
card-caption-chance = { $way }：≈{ $percent }%合成{ $goal }
card-caption-line = { $more ->
    [0] { $way }+新方块
   *[other] { $way }+{ $more }步
}
card-caption-line-chance = { $more ->
   *[other] { $way }：≈{ $percent }%，再走{ $more }步
}
card-caption-after = { $way }之后
card-caption-move = 第{ $number }步之后
card-caption-last = { $over ->
    [yes] 最后的棋盘
   *[no] 现在的棋盘
}
card-harm = { $flaw ->
    [risks-end] { $way }之后，一个新方块（已标出）就可能让棋盘卡死：全满，无法合并。
    [leaves-corner] { $way }把{ $tile }带出了角落，新方块可能占掉它的位置。
    [misses-corner] { $way }之后，{ $tile }不在角落，挡住了小方块。
    [forces-swipe] { $way }之后，新方块（已标出）可能让棋盘只能{ $forced }，把{ $tile }带离{ $edge }。
    [risks-corner] { $way }之后，新方块（已标出）可能让每一步都把{ $tile }带出角落。
    [lifts-tile] { $way }把{ $tile }带离了{ $edge }，新方块可能占掉它的位置。
    [stays-buried] { $way }之后，{ $tile }仍然困在更大的方块中间，没法合并。
    [buries-tile] { $way }之后，{ $tile }困在更大的方块中间，没法合并。
    [misses-merge] { $way }把两个{ $tile }分开了，它们仍然各占一格。
    [splits-pair] { $way }之后，两个{ $tile }是分开的，往哪边滑都合不上。
    [breaks-chain] { $way }之后，{ $tile }和{ $other }被隔开，翻倍后就难以合并。
    [loosens-edge] { $way }之后，{ $edge }可以滑动，可能把最大方块带出角落。
   *[risks-jam] { $way }之后，几个新方块（标出的是最后一个）就可能让棋盘卡死：全满，无法合并。
}
card-clog-title = 没合成{ $goal }的原因：{ $clog ->
    [pair-apart] 大方块被隔开
    [out-of-corner] { $tile }不在角落
    [chain-broken] 大方块顺序乱了
    [shut-in] 小方块被困住
   *[no-pairs] 没有空间了
}
card-clog = { $clog ->
    [pair-apart] 在通往{ $goal }的路上，两个{ $tile }还没碰到一起，棋盘就满了。把大方块沿一条边挨着放，最大的放在角落。
    [out-of-corner] { $tile }不在角落，一直隔开小方块，直到棋盘填满。把最大方块留在一个角落，在它旁边合成下一个。
    [chain-broken] 棋盘满了，{ $tile }却和它要追上的{ $top }隔开了。沿着一条边，紧挨最大方块合成第二大的方块。
    [shut-in] 圈出的方块都被更大的方块困住，没有足够空间合成{ $goal }。先合并被困的方块再继续，并把小方块留在开阔的一侧。
   *[no-pairs] { $top }守住了角落，但棋盘满了，没有相同的方块相邻。棋盘快满时，选择还能留下一对方块的方向。
}
card-win-title = { $tile }是怎样合成的：第{ $number }步
card-win = 圈出的方块加起来是{ $tile }，而且靠得够近，可以合并。{ $moves ->
    [1] 再滑一步就成功了。
   *[other] 它们在接下来的{ $moves }步里合到了一起。
}
card-open-title = 向{ $goal }前进
card-open = { $cornered ->
    [yes] { $tile }在角落，不会挡住小方块。把它留在那里，在旁边合成第二大的方块。
   *[no] { $tile }是目前最大的方块。把它移进角落并留在那里，小方块才有空间合并。
}
card-habit-title = { $habit }：本局{ $times }次
card-habit-example = 第{ $number }步，{ $flaw ->
    [leaves-corner] { $way }让新方块有机会占掉{ $tile }的角落，{ $better }则不会。
    [misses-corner] { $better }本可以把{ $tile }送进角落，{ $way }却没有。
    [forces-swipe] { $way }之后新方块（已标出）可能逼出{ $forced }，带走{ $tile }；{ $better }更稳妥。
    [risks-corner] { $way }之后新方块（已标出）可能把{ $tile }逼出角落；{ $better }更稳妥。
    [lifts-tile] { $way }把{ $tile }带离了{ $edge }，给新方块让出位置，{ $better }则不会。
    [stays-buried] { $way }之后{ $tile }仍被困住，{ $better }之后它就有了出路。
    [buries-tile] { $way }之后{ $tile }被困住，{ $better }之后它还有出路。
    [misses-merge] { $way }分开了两个{ $tile }，{ $better }能把它们合成{ $other }。
    [splits-pair] { $way }让两个{ $tile }分开，{ $better }能让它们靠到一起。
    [breaks-chain] { $way }让{ $tile }和{ $other }分开，{ $better }能让它们挨在一起。
    [loosens-edge] { $way }之后{ $edge }会滑动，{ $better }之后它是满的，不会动。
   *[risks-jam] { $way }之后新方块（已标出）可能让棋盘卡死；{ $better }留下了圈出的出路。
}
card-habit-advice = { $habit ->
    [leaving-corner] 每次滑动前，先确认最大方块不会被带走。
    [staying-out-of-corner] 为最大方块选定一个角落，一离开就马上送回去。
    [forcing-swipes] 把方块挤成一整块之前，先确认还有安全的方向可滑。
    [loose-edge] 先填满最大方块所在的那条边，它就不会滑动。
    [burying-tiles] 把小方块留在棋盘开阔的一侧，方便合并。
    [breaking-chain] 让大方块按大小排好，一次合并就能带动下一次。
    [missing-merges] 每次滑动前，先找相同的方块，看看往哪边能排到一起。
   *[crowding] 棋盘快满时，选择之后还能合并的方向。
}
card-best-title = { $you ->
    [yes] 你最好的一步：第{ $number }步
   *[no] 最好的一步：第{ $number }步
}
card-best-chances = 合成下一个大方块的概率为{ $better }%，而次好的方向只有{ $worse }%。
figure-percent = { $percent }%
next-tile-chart = 合成下一个大方块的概率
next-tile-standing = 从这里合成{ $goal }的概率约为{ $percent }%。
next-tile-stuck = 无路可走了。
chance-about = ≈{ $percent }%
chance-under = <{ $percent }%
chance-over = >{ $percent }%
chance-standard-only = 概率只在4×4棋盘上计算。
chance-legend =
    { $exact ->
        [all] 合成{ $goal }的概率：最佳走法下的精确值。
        [some] { $engine ->
            [yes] 合成{ $goal }的概率：最佳走法下的精确值，或按引擎的走法得出的估计值（≈）。
           *[no] 合成{ $goal }的概率：最佳走法下的精确值，或按常能合成{ $level }的玩家水平得出的估计值（≈）。
        }
       *[none] { $engine ->
            [yes] 合成{ $goal }的概率：按引擎的走法得出的估计值。
           *[no] 合成{ $goal }的概率：按常能合成{ $level }的玩家水平得出的估计值。
        }
    }

habits-heading = 你玩2048的习惯
habits-counting = 正在查看你最近的对局…
habits-no-games = 玩完一局4×4，这里就会显示对你影响最大的失误。
habits-none-found = 最近{ $games }局没有坏习惯拖你的后腿。
habits-found = { $trends ->
    [yes] 这是你最近{ $games }局的失误，以及后一半对局和前一半的对比。
   *[no] 这是你最近{ $games }局的失误。玩满四局，就能看出哪些在减少。
}
habit-name = { $habit ->
    [leaving-corner] 离开角落
    [staying-out-of-corner] 不占角落
    [forcing-swipes] 没留安全方向
    [loose-edge] 没锁住边
    [burying-tiles] 困住小方块
    [breaking-chain] 打断数字链
    [missing-merges] 错过合并
   *[crowding] 冒卡死的险
}
habit-frequency = { $moves ->
    [1] 每一步都有
   *[other] 每{ $moves }步一次
}
habit-trend = { $trend ->
    [rarer] 越来越少
    [commoner] 越来越多
   *[steady] 变化不大
}
habits-lesson = 课程：{ $lesson }

learn-lessons = 课程
learn-practice = 更多
learn-start = 开始
learn-continue = 继续
learn-exercises = { $count }道练习
learn-solved-of = 已完成{ $solved }/{ $length }
learn-finished = 已学完
learn-first-in-course = 从这里开始。
learn-at-your-level = 从你的对局来看，适合从这里开始。
learn-for-errors = 这一课能帮你避免最近对局中的{ $count }次失误。
learn-analysis = 分析棋盘
learn-explorer = 开局与分析
learn-daily-puzzle = 每日谜题
learn-puzzles = 计分谜题
learn-puzzles-rated = 等级分{ $rating }
learn-by-length = 按步数选题
learn-win-in = { $moves }步获胜
learn-puzzles-solved =
    { $count ->
        [0] 还没解出过
       *[other] 已解出{ $count }题
    }
learn-road = 通往2048
learn-road-stage = 从{ $from }到{ $goal }
learn-road-rate = { $percent }%：{ $tries }次中{ $successes }次
learn-road-engine = 引擎{ $percent }%
learn-road-onward = 继续迈向32768
learn-road-practise = 练习{ $goal }残局
learn-road-formations = 阵型
learn-road-formation =
    { $formation ->
        [snake] 蛇形
       *[perimeter] 外围防守
    }
learn-road-task =
    { $formation ->
        [snake] 让大方块保持蛇形，在蛇尾继续合成。
       *[perimeter] 让最大的六个方块留在角落，在其外围合成。
    }
learn-road-unknown = 这个链接指向的起点不存在。起点有256、512和1024，以及从2048到16384的“perimeter”和“snake”阵型。

lesson-parts = 练习
lesson-part =
    { $solved ->
        [yes] 练习{ $number }，已完成
       *[no] 练习{ $number }
    }
lesson-all = 全部课程
lesson-next = 下一题
lesson-next-lesson = 下一课
lesson-more-practice = 更多练习
lesson-finished = 你学完这一课了。
lesson-unknown = 链接指向的课程不存在。
lesson-no-such-part = 这一课没有链接指向的那道练习。题号是从1到{ $length }。

live-games = 实时对战
live-lobby = 发一个链接，就能和好友各用各的设备对战。
live-lobby-by-link = 和好友各用各的设备对战。每走一步，就在聊天里发一个链接。
live-lobby-race = 发一个链接，最多八人就能用同样的方块竞赛。
live-lobby-tiles = 打开你链接的人都会得到同样的方块。玩完一局，点“分享成绩”就能比分数。
live-goal = 比得分，或比谁先合成目标
live-three-minutes = 3分钟
live-terms-discs =
    { $side ->
        [red]
            { $you_start ->
                [yes] { $size }。你是红方，你先手。
               *[no] { $size }。你是红方，好友先手。
            }
       *[yellow]
            { $you_start ->
                [yes] { $size }。你是黄方，你先手。
               *[no] { $size }。你是黄方，好友先手。
            }
    }
live-terms-points = { $size }。三分钟内得分最高者胜。
live-terms-tile = { $size }。最快合成{ $tile }者胜。
live-other-terms = 更改对局设置
live-invitation = 邀请
live-send-link = 发送链接
live-link-copied = 链接已复制
live-invitation-message = 来和我玩{ $game }吧！
live-link-to-play = 第一个点“加入”的人就是你的对手。你不在时链接也有效。
live-link-to-race = 最多八人参赛。你不在时链接也有效。
live-link-by-links = 你们互发链接轮流下。先发送这个链接，点开好友回复的链接就能继续这一局。
live-link-to-watch = 座位都有人了。其他人打开这个链接可以观战。
live-link-shows-game = 这个链接显示的是当前的局面。
live-link-while-out-of-reach = 暂时连不上实时对战。链接仍然有效，页面会继续重试。
live-go-to-game = 前往对局
live-optional = 选填
live-done = 完成
live-show-link = 邀请

live-link-incomplete = 这个链接不完整或已损坏。请让好友再发一次。
live-link-newer = 这个邀请来自更新的版本。请刷新页面完成更新，再重新打开。
live-link-unreadable = 无法读取这个邀请。{ $cause }。
live-carried-damaged = 链接里的那一步已损坏。请让好友再发一次。
live-link-without-seat =
    { $name }发来了这个链接，但在这一局没有座位。{ $host ->
        [yes] 请另发一个邀请给对方。
       *[no] { "" }
    }
live-no-key = 此浏览器无法为你的座位生成密钥。
live-no-broker = 本站没有实时对战，竞赛无法在这里继续。

live-your-friend = 好友
live-title = ● { $call } · Fourfold
live-looking = 请稍候…
live-connecting = 正在寻找好友的对局。
live-invites-you = { $name }邀请你
live-join = 加入
live-has-joined = { $name }已加入。
live-waiting-for-players = 等待对局消息
live-host-unheard = 还没有房主的消息。你可以先走，但如果有人先加入，座位就归对方。
live-watching = 你正在观战。如果这是你的对局，请用加入时的浏览器打开此页面。
live-race-full = 已有八人参赛，你正在观战。
live-play-as = 在这里以{ $name }身份下
live-play-yourself = 自己开一局
live-seat-lost = 座位已经有人了，你正在观战。
live-seat-undecided = 还有别人也加入了。对方的回复会表明由谁来下。
live-free-seat = 空出对方座位
live-seat-freed = 房主空出了你的座位。
live-give-up-seat = 让出座位
live-leave-consequence = 这一局会算你认输，也不能再来一局。
live-seat-given-up = 你已让出座位。
live-has-left = { $name }已让出座位。
live-withdrawn = 这个邀请已撤回。
live-called-off = 对局已取消
live-other-browser = 换个浏览器继续
live-other-browser-about = 在你的另一个浏览器或设备上打开这个链接。请不要发给别人，拿到它的人都能以你的身份玩。
live-seat-carried = 这个链接带有一个座位。加入后就能在此浏览器继续玩。

live-out-of-reach = 连不上实时对战，页面会继续重试。
live-out-of-reach-unsent = 连不上实时对战，所以还没发送。一连上就会发出。
live-refused =
    { $cause ->
        [login] 对战服务器拒绝了本站的登录。网站管理员可以解决这个问题。
        [busy] 对战服务器表示暂时不可用。页面稍后会重试。
        [topic] 对战服务器不允许本站的对局。网站管理员可以解决这个问题。
       *[protocol] 对战服务器拒绝这种连接方式。网站管理员可以解决这个问题。
    }
live-unsent-notice = 你的一步还没发给好友。一连上实时对战就会发出。
live-sent-notice = 你这一步已发送。
live-newer-version = 这一局需要新版Fourfold，更新后即可继续。
live-update = 更新

live-take-back = 悔棋
live-asks-take-back = { $name }请求悔棋。
live-accept = 同意
live-decline = 拒绝
live-take-back-asked = 你已请求悔棋。
live-take-back-accepted = 你已同意。好友收到答复后悔棋就会生效。
live-take-back-declined = { $name }不同意悔棋，想接着下。
live-resign = 认输
live-resign-question = 这一局要认输吗？
live-resign-consequence = 这一局会算你输。
live-resign-confirm = 确定认输
live-keep-playing = 继续玩
live-claim-win = 申请判胜
live-claimed = 一周无人落子，已判胜。
live-you-won = 你赢了
live-won = { $name }赢了
live-you-resigned = 你认输了。
live-resigned = { $name }认输了。
live-both-resigned = 所有人同时认输了。
live-rematch = 再来一局
live-rematch-offered = 你已邀请对方再来一局。
live-wants-rematch = { $name }想再来一局。
live-react = 表情
live-reaction =
    { $reaction ->
        [nice] 👏 漂亮
        [oops] 🙈 哎呀
        [wow] 😮 哇
       *[thanks] 🤝 玩得很开心
    }
live-reacted = { $name }：{ $words }

live-you-play =
    { $side ->
        [red] 你是红方。
       *[yellow] 你是黄方。
    }
live-nobody-yet =
    { $side ->
        [red] 你是红方。还没有人加入。
       *[yellow] 你是黄方。还没有人加入。
    }
live-friend-here =
    { $side ->
        [red] { $name }在线。你是红方。
       *[yellow] { $name }在线。你是黄方。
    }
live-friend-away =
    { $side ->
        [red] { $name }暂时离开了。你是红方。
       *[yellow] { $name }暂时离开了。你是黄方。
    }
live-link-move =
    { $side ->
        [red] 你是红方。先落子，再用链接发给好友。
       *[yellow] 你是黄方。先落子，再用链接发给好友。
    }
live-link-send = 现在发送链接，等好友回复。
live-link-tell = 发送链接告诉朋友。
live-friend-behind = { $name } 缺少几步棋，你的链接里有。
live-link-wait = 等好友发来链接，点开就能继续这一局。
live-send-result = 把链接发给好友看看吧。
send-move = 发送这步
live-move-message = 轮到你了！
live-rematch-message = 再来一局？
live-take-back-message = 我可以悔一步棋吗？
live-news-message = 这是我们的对局。
live-four-in-a-row = 连成四子。

live-race-for-points = 得分高者胜
live-race-to-tile = 先合成{ $tile }者胜
live-no-racers-yet = 等有其他人加入就能开始。
live-first-move-starts = 有人走出第一步，在线的人就都开始计时。
live-has-started = 竞赛已开始，你的计时也开始了。冲！
live-rivals-board = { $name }的棋盘是小的那个。
live-time-to-beat = { $name }用时{ $time }合成了目标方块。争取比这更快！
live-still-racing = { $name }还没比完。
live-others-finished = 其他人都已完成。
live-race-waits = { $name }暂时离开了，还没比完。
live-end-race = 立即结束竞赛
live-no-moves-left = 无路可走了
live-time-is-up = 时间到
live-you-made-tile = 你合成了{ $tile }
live-tile-in-time = 合成{ $tile }用时{ $time }。
live-by-points =
    { $points ->
        [0] 得分相同。
       *[other] 相差{ $points }分。
    }
live-tie = 并列第一
live-of-racers = 共{ $count }人
live-note-away = 暂离
live-note-finished = 已完成
live-note-resigned = 已认输
live-note-cut-short = 未完成
live-race-message = 我们用同样的方块比了一场，结果在这里。

lesson-merging-1 = 滑动或按方向键，所有方块都会朝那个方向滑。两个相同的方块相遇会合成一个。用一步合成一个4吧。
lesson-merging-1-done = 这就是合并。每走一步，都会出现一个新方块。
lesson-merging-2 = 方块能滑过空格，但不能越过别的方块。一步合成16。
lesson-merging-2-done = 一对8被2隔开了，另一对中间则没有阻挡。
lesson-merging-3 = 每一步里，一个方块只能合并一次。两步合成16。
lesson-merging-3-done = 先是两个4合成8，再是两个8合成16。
lesson-merging-4 = 三个相同的方块排成一线时，往哪边滑，就合并靠哪边的两个。两步合成16。
lesson-merging-4-done = 想让大方块出现在哪边，就往哪边滑。
lesson-merging-5 = 这两个8还不在一条线上。先对齐它们，两步合成16。
lesson-merging-5-done = 高手常常先走一步，为下一步做准备。

lesson-corner-1 = 大方块只有待在角落，才不会挡小方块的路。用一步把64移到标出的角落。
lesson-corner-1-done = 哪个角落都行，选定了就别换。我们的课程都用这一个。
lesson-corner-2 = 用两步把64移到标出的角落。
lesson-corner-2-done = 左滑和下滑都会把方块推向这个角落，它们是你最常用的走法。
lesson-corner-3 = 现在要让大方块留在那里。用一步合成32，并让128留在角落。
lesson-corner-3-done = 右滑也能合成32，但会把128带出来。
lesson-corner-4 = 底行是满的，但一合并就会出现空位。用一步合成32，并守住角落。
lesson-corner-4-done = 一行里只要有一对能合并的方块，就算满了也会滑动。
lesson-corner-5 = 用一步合成256，并守住角落。
lesson-corner-5-done = 最大的方块一定要朝着角落合并。

lesson-three-directions-1 = 大方块都在底行，所以有一个方向几乎总是不好的。用一步合成32，并守住角落。
lesson-three-directions-1-done = 上滑也能合并，但会把整个底行抬起来。
lesson-three-directions-2 = 这里左滑和下滑都滑不动。走一步，让底行保持不动。
lesson-three-directions-2-done = 底行是满的，又没有能合并的方块，所以右滑带不动它。
lesson-three-directions-3 = 最左列是满的，不管往哪边滑，256都不会动。走一步，让底行保持不动。
lesson-three-directions-3-done = 上滑会抬起64和32，新方块可能落到它们下面。
lesson-three-directions-4 = 三个方向几乎总是够用的。两步合成64。
lesson-three-directions-4-done = 用左滑或右滑对齐方块，再下滑合并。
lesson-three-directions-5 = 有时只能上滑，刚才就是这样。用一步夺回角落。
lesson-three-directions-5-done = 上滑之后，马上下滑回来。

lesson-locked-row-1 = 一行填满了，又没有能合并的方块，就不会左右滑动，这叫“锁住”。用一步锁住底行。
lesson-locked-row-1-done = 现在右滑也不会丢掉角落了。
lesson-locked-row-2 = 底行锁住了，上面的方块就能放心地左右滑。两步合成16。
lesson-locked-row-2-done = 你对齐两个8的时候，锁住的那一行纹丝不动。
lesson-locked-row-3 = 这一行是满的，但有一对能合并，所以没锁住。用两步锁住它。
lesson-locked-row-3-done = 底行合并之后，要尽快补上空位。
lesson-locked-row-4 = 上面的16得往右走，可底行也会跟着滑。三步合成32。
lesson-locked-row-4-done = 先锁住，再右滑。

lesson-chain-1 = 方块按大小排好就成了数字链：每次合并都能引出下一次。三步合成256。
lesson-chain-1-done = 让方块保持顺序，最大的放在角落。
lesson-chain-2 = 数字链要从小的一头开始合并。四步合成256。
lesson-chain-2-done = 一个16放对了位置，整行就接连合并了。
lesson-chain-3 = 数字链碰到边会拐弯，像蛇一样沿着上一行折回来。三步合成128。
lesson-chain-3-done = 倒数第二行向右合并，底行向左合并。
lesson-chain-4 = 也可以从数字链的中间接上。四步合成1024。
lesson-chain-4-done = 找一个和链上某个方块相同的，把它移到那个方块的正上方。

lesson-buried-1 = 标出的2困在大方块中间，打断了数字链。它只有变大才能脱困。用一步把它变成4。
lesson-buried-1-done = 一有机会就让被困的方块变大，别的合并可以等一等。
lesson-buried-2 = 把另一个4移到标出的4上方，两步把它变成8。
lesson-buried-2-done = 8就像一堵墙，正好把4挡在了合适的位置。
lesson-buried-3 = 用两步把标出的4变成16。
lesson-buried-3-done = 在被困的方块上方排一条小数字链，很快就能救出它。
lesson-buried-4 = 下面的16再大一点，就能和邻居合并了。三步合成64。
lesson-buried-4-done = 底行又排好顺序了。
lesson-buried-5 = 最好一开始就别让方块被困。用一步让两个64对齐，中间别夹着8。
lesson-buried-5-done = 下滑会让64落到8的另一侧。现在两个64可以合并了。

lesson-corner-back-1 = 256滑出来了，好在角落还空着。旁边还有几处诱人的合并。用一步夺回角落。
lesson-corner-back-1-done = 趁别的方块还没占住角落，马上回去。
lesson-corner-back-2 = 一个4占了角落，不过256所在的那一行锁住了。两步夺回角落。
lesson-corner-back-2-done = 4滑走的时候，锁住的那一行稳住了256。
lesson-corner-back-3 = 一列也可以锁住。两步夺回角落，破一次例也没关系。
lesson-corner-back-3-done = 这里上滑是对的：填满的那一列稳住了256，4则被抬了出去。
lesson-corner-back-4 = 角落里的方块赶不走，就让它变成最大的。三步把它变成256。
lesson-corner-back-4-done = 把挡路的方块养大，直到它能和大方块合并。
lesson-corner-back-5 = 现在哪里都没锁住。先让256进入填满的一列，三步夺回角落。
lesson-corner-back-5-done = 这需要新方块帮点忙，但值得一试。

lesson-finish-1 = 这就是你要努力摆出的局面。四步合成2048。
lesson-finish-1-done = 2048就是一条长长的数字链接连合并出来的。
lesson-finish-2 = 快到最后时棋盘会很挤，一步不小心就会输。走一步，让游戏结束的风险最小。
lesson-finish-2-done = 要是左滑，十次有九次游戏会结束。
lesson-finish-3 = 活下去比任何原则都重要。想想每种走法留下的空位上出现新方块后会怎样。走一步，让游戏结束的风险最小。
lesson-finish-3-done = 上滑只会移动那个小小的2。换成别的走法，十次有九次游戏会结束。

lesson-last-stretch = 现在新方块是随机的，和真正的对局一样。数字链快排好了，完成它，合成2048吧。
lesson-whole-way = 从1024一路玩到2048。差不多要500步，中途停下也会保存棋盘。

lesson-nudge =
    { $idea ->
        [merging] 找两个相同的方块，想办法让它们排成一线，中间没有阻挡。
        [corner] 想想每走一步之后，最大的方块会到哪里。
        [three-directions] 想想每种走法会让底行变成什么样。
        [locked-row] 只有底行填满，又没有能合并的方块时，右滑才安全。
        [chain] 找出能引发连锁的那次最小的合并。
        [buried] 想让哪个方块变大，就把一个相同的方块移到它正上方。
        [corner-back] 一行或一列填满了，又没有能合并的方块，别处滑动时它就不会动。
       *[finish] 在脑子里把每个方向都试一遍，看看之后能合并什么。
    }
lesson-nudge-last-merge = 你需要的两个方块已经对齐了。合并它们。
lesson-moves-left = 还剩{ $moves }步。
lesson-not-made =
    { $last ->
        [yes] 标出的方块没有合并，所以你没合成{ $tile }。
       *[no] 看看标出的方块现在在哪里。已经来不及合成{ $tile }了。
    }
lesson-corner-given-up = 完成了，不过最大的方块离开过角落。实战中尽量让它留在那里。
lesson-corner-taken = 这一步让角落空了出来，新方块抢走了{ $tile }的位置。
lesson-corner-missed = 角落被别的方块占了，{ $tile }来不及过去。
lesson-not-locked = 底行还能滑动。它需要四个方块，而且不能有可以合并的。

lesson-four-1 = 你是红方。把自己的四颗棋子连成一线就赢了。用一步连成四子。
lesson-four-1-done = 横着连成四子了。每次都先看看自己能不能连成四子。
lesson-four-2 = 斜线也算，而且最容易看漏。用一步连成四子。
lesson-four-2-done = 每次落子前，两个方向的斜线都要看一看。
lesson-four-3 = 黄方只差一子就连成四子了，这叫“威胁”。堵住它。
lesson-four-3-done = 中间空着一格的线也是威胁。
lesson-four-4 = 这里黄方也有一个威胁。找出来，堵住它。
lesson-four-4-done = 黄方每下一步，你都要想：黄方下一步能连成四子吗？
lesson-four-5 = 黄方连成三子了。先别急着堵，看看整个棋盘。找出最快的胜法。
lesson-four-5-done = 自己能连成四子时就不用堵，你会抢先一步获胜。

lesson-centre-1 = 有些格子能连的路线比别处多。把棋子下在连成四子的路线最多的地方。
lesson-centre-1-done = 下在角落就只有3条路线。
lesson-centre-2 = 黄方下在了你的棋子上面。下一子落在哪里，连成四子的路线最多？
lesson-centre-2-done = 棋盘中央的格子是最好的。
lesson-centre-3 = 黄方在边上浪费了一子。占住剩下的格子里最好的那个。
lesson-centre-3-done = 如果双方都不出错，只有这一步能赢。
lesson-centre-4 = 有黄子的路线对你就没用了。找出畅通路线最多的格子。
lesson-centre-4-done = 要看的是棋盘的中央，不只是中间那一列。
lesson-centre-5 = 高度也很重要。你够得着的格子里，哪个的畅通路线最多？
lesson-centre-5-done = 高度居中的格子，可能比中间那列的最底下还好。

lesson-double-threat-1 = 黄方堵得住一个威胁，却堵不住两个。连成两头都空着的三子，两步获胜。
lesson-double-threat-1-done = 两头都空着的三子是挡不住的。
lesson-double-threat-2 = 一颗棋子可以同时在两条线上。找出能形成双重威胁的格子，两步获胜。
lesson-double-threat-2-done = 找找你的两条线交叉的那一格。
lesson-double-threat-3 = 两步获胜。别忘了斜线。
lesson-double-threat-3-done = 一个威胁是竖的，另一个是斜的。
lesson-double-threat-4 = 现在你是黄方。红方在底行有两子，两边都有空位。破解这个陷阱。
lesson-double-threat-4-done = 趁还是两子就堵住一头，等到三子就晚了。
lesson-double-threat-5 = 你又是红方了。黄方下一子就可能形成双重威胁。阻止它。
lesson-double-threat-5-done = 黄方想下第5列。占住两条线交叉的那一格，或者破坏其中一条线。

lesson-under-1 = 标出的格子是黄方的“制胜点”：下在那里就连成四子，只是现在还够不着。走一步，让黄方继续够不着。
lesson-under-1-done = 落子之前，先看看落点上面那一格。
lesson-under-2 = 这次没有标记。还剩三列，只有一列是安全的。
lesson-under-2-done = 下第2列或第6列，黄方就能在上面连成四子。
lesson-under-3 = 标出的格子是你的制胜点，下在那里就能连成四子。走一步，别让黄方有机会堵住它。
lesson-under-3-done = 别让黄方够着你的制胜点，让黄方去发愁吧。
lesson-under-4 = 现在双方各有一个制胜点。找出不给对方任何机会的一步。
lesson-under-4-done = 两个制胜点的下面，你都避开了。
lesson-under-5 = 两步获胜。让黄方别无选择，只能下在你的某个制胜点下面。
lesson-under-5-done = 黄方必须落子，可下哪里都是输。

lesson-stacked-1 = 你有上下相叠的两个制胜点。这时就该下在它们下面。两步获胜。
lesson-stacked-1-done = 黄方堵住下面一格，就把上面一格送给了你。
lesson-stacked-2 = 一颗棋子就能同时做出相叠的两个制胜点。找到它，两步获胜。
lesson-stacked-2-done = 从那颗棋子伸出两条线，一条横的，一条斜的。
lesson-stacked-3 = 叠加威胁也可以在高处。先做出来，再把那一列填上去，三步获胜。
lesson-stacked-3-done = 只要对方没有更快的赢法，叠加威胁再高也能赢。
lesson-stacked-4 = 黄方只差一子就形成叠加威胁了。阻止它。
lesson-stacked-4-done = 黄方想下第2列，在第3列做出两个制胜点。

lesson-forcing-1 = 有威胁就得堵，所以黄方下哪里由你说了算。先做一个威胁，再做双重威胁。三步获胜。
lesson-forcing-1-done = 黄方堵的那一子，正好成了你够到高处的台阶。
lesson-forcing-2 = 三步获胜。每一步都必须是威胁。
lesson-forcing-2-done = 黄方从头到尾都没有选择的余地。
lesson-forcing-3 = 四步获胜。落子前，先想好对方每次会堵在哪里。
lesson-forcing-3-done = 两次单个的威胁，为叠加威胁铺好了路。
lesson-forcing-4 = 来道长的：五步获胜，步步都是威胁。从左边开始。
lesson-forcing-4-done = 对方每一步都没得选时，你就能算得很远。

lesson-parity-1 = 从下往上数行。棋盘渐渐下满时，第1、3、5行往往归红方。你的制胜点在第3行，耐心等吧。三步获胜。
lesson-parity-1-done = 黄方没有别的棋可下，只好下在你的制胜点下面。
lesson-parity-2 = 红方是先手，所以要争取奇数行。有两种下法能做出制胜点，选出对的那种。
lesson-parity-2-done = 这个制胜点在第3行，最后能赢。下第6列做出的在第2行，会输。
lesson-parity-3 = 现在你是黄方。你是后手，所以第2、4、6行往往归你。耐心等你的制胜点吧。三步获胜。
lesson-parity-3-done = 这次是红方没有别的棋可下了。
lesson-parity-4 = 你是黄方，所以要争取偶数行。有两种下法能做出制胜点，选出对的那种。
lesson-parity-4-done = 这个制胜点在第4行，最后能赢。下第2列做出的在第5行，只能打平。
lesson-parity-5 = 你是黄方。红方只差一子就能在奇数行做出制胜点。阻止它。
lesson-parity-5-done = 红方要是下在那里，就会在第3行做出制胜点。现在你能守成平局了。

lesson-opening-1 = 电脑已经算透了四子棋，开局库里记着最好的头几步。你第一步下在了中间，找出接下来的两步。
lesson-opening-1-done = 只要黄方在中间跟着你往上叠，你就接着下中间。
lesson-opening-2 = 黄方紧挨着你落了子。开局库的答案出人意料：看看空间更大的那一侧。
lesson-opening-2-done = 下到空旷的一侧，隔开一列。这时下中间那列只能打平。
lesson-opening-3 = 黄方和你隔了一格落子。有两种下法能保住胜势，找出一种。
lesson-opening-3-done = 下在黄子上面，或者下在另一侧对称的那一列。
lesson-opening-4 = 黄方下到了边上，那里的棋子作用最小。保住你的胜势。
lesson-opening-4-done = 对方下在边上时，有五列都能赢，中间那列最快。
lesson-opening-5 = 现在你是黄方。红方第一步离中间太远，有一种应法能赢。找出来。
lesson-opening-5-done = 紧挨着那颗棋子，下在空间更大的一侧。

lesson-trainer = 开局训练。你是红方，黄方每次的应法都不同。连下{ $moves }步，每一步都要保住胜势。
lesson-trainer-done = 再练一遍，见识一下别的应法。
lesson-trainer-kept =
    { $left ->
        [0] 你顺利走完了开局，保住了胜势。
       *[other] 胜势保住了。还剩{ $left }步。
    }

lesson-nudge-wait = 你已经在合适的行上有制胜点了。别下在它的正下方。
lesson-one-threat = 这一步形成了威胁，{ $rival }只能去堵第{ $column }列。
lesson-two-threats = 这一步形成了双重威胁，{ $rival }只能堵一处。
lesson-stacked-threats = { $rival }非堵不可，而且正好垫在你下一个制胜点下面。
lesson-most-fours = 这颗棋子有{ $fours }条连成四子的路线。
lesson-few-fours = 这颗棋子只有{ $fours }条连成四子的路线。还有一格比它多。
lesson-book-verdict =
    { $draws ->
        [yes] 根据开局库，下了第{ $column }列，{ $rival }就能守成平局。
       *[no] 根据开局库，下了第{ $column }列，反倒是{ $rival }有了必胜的下法。
    }
