kind-match = 番碁
new-match = 新しい番碁
start-match = 番碁を始める
field-stronger = 上手または年長者
field-weaker = 下手または年少者
field-step = 手合割
step-from-ranks = 段級位から決める（なければ互先）
step-as-it-stands = 現状のまま：{ $step }
step = { $name ->
        [even] 互先
        [sen-ai-sen] 先相先：{ $cycle }
        [sen] 定先：{ $cycle }
        [sen-ni-sen] 先二先：{ $cycle }
        [sen-ni] 先二：{ $cycle }
        [ni-sen-ni] 二先二：{ $cycle }
       *[other] { $cycle }の繰り返し
    }
even = 互先
field-cycle = または独自の手合順
hint-cycle = 下手の手合を「B B W」や「2 3」のように順に書きます。B は黒、W は白、数字は置石です。
field-favoured = ハンデをもらう側
fold-series = 局数・黒白・手合割の変更
fold-match-more = 独自の手合順・公開範囲
fold-match-about = 名前・段級位・公開範囲
field-length = 対局数の決め方
length-open = 局数を決めない
length-best-of = 番勝負（勝ち越しで終了）
length-fixed = 決まった局数を打つ
length-words = { $length ->
        [best-of] { $games }番勝負
       *[fixed] 全{ $games }局
    }
field-match_games = 局数
series-colours-nigiri = 毎局ニギリ
series-colours-lots = 毎局抽選
series-colours-winner-stays = 前局の勝者が白
series-colours-alternate = 初回はニギリ、以後は交互
field-beat_down = 手合割が変わる勝ち越し数
hint-beat_down = 通常は4番です。空欄なら手合割は変わりません。
field-in_a_row = 勝ち越しではなく連勝で数える
field-scale = 手合割の刻み
scale-every = すべての手合割
scale-edo = 江戸時代の手合割
scale-1924 = 1924年の手合割
scale-stones = 1子ずつ
game-n = 第{ $n }局
games = 対局
next-game-terms = { $black }の黒番。{ $terms }。
next-game-undrawn = { $terms }。黒白はこれから決めます。
cycle-of = { $name }の手合順：
beat-down-state = { $way ->
        [run] { $needed }連勝
       *[lead] { $needed }番勝ち越し
    }で手合割が変わります。{ $lead ->
        [0] この手合割では、どちらもリードしていません。
       *[other] 現在、{ $name }が{ $lead }番リードしています。
    }
kadoban = カド番
kadoban-explained = この一局の結果次第で手合割が変わります（カド番）。
step-over-time = 手合割の推移
match-won = この番碁は{ $name }の勝ちです。
match-drawn = この番碁は打ち分けです。
two-phones = 2台の端末で使う
two-phones-hint = 対局者用のリンクがあれば、自分の端末でニギリを当てたり、結果を入力したりできます。
draw-story-sealed-lot = くじの数は確定済みで、奇数なら{ $name }の黒番です。検証コード：
favoured-as-it-stands = 現状のまま：{ $name }
after-the-end = 決着後の対局：成績に含みません

warning-agreed-step-moves = この対局の後に合意した手合割（{ $step }）は、第{ $n }局から適用されます。対局条件を保って勝者だけを変えるには、クリアせずに別の結果を入力してください。
warning-step-turns = 手合割が逆転し、{ $name }が下手になります：{ $step }。
warning-same-names = 両者の名前が{ $name }になり、勝者のボタンを見分けられなくなります。

error-no-guess = ニギリには「odd」（奇数）か「even」（偶数）の指定が必要です。
