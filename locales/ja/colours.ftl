terms = { $handicap ->
        [0] 互先
        [1] 定先
       *[other] { $handicap }子局
    }、{ $komi }
komi-none = コミなし
komi-plain = コミ{ $komi }目
komi-in-zi = コミ{ $komi }目（{ $zi }子）
komi-reverse = 逆コミ{ $komi }目
amount-points = { $amount }目
amount-one-point = 1目
amount-zi = { $amount }子
terms-heading = 対局条件
fixed-points = 置石の位置：{ $points }
change-terms = 対局条件を変更
save-terms = 条件を保存
field-black = 黒
field-handicap = 置石
hint-handicap = 0は互先、1は定先（置石なしで黒が先着）です。
hint-game-komi = 単位は目です。空欄なら互先は{ $even }、それ以外は{ $handicap }です。
field-table = 席
colours = 黒白
colour-black = 黒
colour-white = 白
colour-undrawn = 未定
side-first = 対局者1
side-second = 対局者2
colours-to-draw = 黒白未定
colours-not-drawn = 黒白はまだ決まっていません。盤上でニギリをするか、審判にお尋ねください。
colours-not-noted = どちらが黒だったか記録されていません。
start-nigiri = 石を握る
draw-lots = 抽選する
parity-odd = 奇数
parity-even = 偶数
record-colours = または盤上で決めた黒白を記録
has-black = { $name }の黒番
stones-n = { $n }個
draw-hidden = ニギリ中
draw-revealed = 開示済み
draw-abandoned = 中止
draw-story-hidden = 石を握りました。{ $name }が奇数か偶数かを当てます。石の数が変わっていないことは、後で次の検証コードで確かめられます：
draw-story-nigiri = { $name }は{ $guess ->
        [odd] 奇数
       *[even] 偶数
    }を選び、握った石は{ $stones }でした。{ $winner }{ $next ->
        [chooses] が黒白を選びます。
       *[black] の黒番です。
    }
draw-story-lots = 抽選：奇数なら{ $name }の黒番で、出た数は{ $stones }でした。{ $winner }の黒番です。
draw-story-abandoned = このニギリは、当てる前に中止されました。
warning-draw-abandoned = 途中の黒白決めは中止されて元に戻せなくなり、{ $name }の黒番になります。
draw-story-earlier = この二人は、削除された対局でこの黒白決めをしています。
check-draw = この黒白決めを検証
check-draw-hint = 1行目に石の数が含まれます。そのSHA-256が2行目で、{ $when }に確定しました。

error-not-your-guess = 当てるのは{ $name }です。
error-not-your-choice = ニギリに勝った{ $name }が黒白を選びます。
error-already-drawn = この対局は黒白が決定済みか、終局しています。
error-no-hidden-stones = 握られている石がありません。当てられるのは1回だけです。
