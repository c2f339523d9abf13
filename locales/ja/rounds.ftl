pair-round = { $n }回戦を組む
pair-anyway = このまま{ $n }回戦を組む
pair-anyway-hint = 結果のない対局は、入力するまで両者とも0点です。
pair-again = 組み直す
discard-draft = 下書きを破棄
not-paired-yet = この回戦の組合せはまだありません。
draft-hint = この組合せはスタッフだけが見られます。
publish-round = { $n }回戦を発表
edit-hint = 対局を変更するには、選手をチェックしてください。置石・コミ・黒白・席は、対局条件で変更します。
edit-swap = 2名を入れ替え
edit-pair = 2名を組む
edit-bye = 手空きにする
edit-unpair = 組を解除
edit-pairing = 組合せを変更
back-to-round = { $n }回戦に戻る
change-round = この回戦の変更・取り消し
take-back = { $n }回戦を取り消す
take-back-hint = 回戦を取り消すと、対局・結果・棋譜が削除され、最初から組み直せます。
take-back-sure = はい、削除します
replace-detailed-result = この結果には勝ち方が記録されています。置き換えますか？
has-withdrawn = { $name }は棄権しました
tap-the-winner = 勝者をタップしてください。
result-keys = キー操作：↓ ↑ で移動、B か W で勝者、D で持碁、X でクリア。
turn-bye = 手空き
turn-absent = 欠場
turn-unpaired = 組合せなし
turn-unopposed = 相手チームの欠員により不戦勝
warning-wish-unmet = 指定「{ $wish }」を満たしていません。
warning-no-partner = { $name }は、この回戦ではペアがそろっていません。
warning-qualifier-missing = { $name }は現在の順位では進出できますが、登録されていません。
stray-heading = 以前の結果の訂正により、トーナメント表と合わなくなった対局
pairs-by-pins = 対戦を変えるには、対局を固定（当てる二人を指定）して組み直してください。
swipe-for-bracket = トーナメント表を横にスワイプすると、ほかの回戦を見られます。
swipe-for-grid = 表を横にスワイプすると、星取表を見られます。
level-match-hint = 両チームの勝数が同じなら、主将に最も近い席で勝ったチームの勝ちです。
follow-live = ライブ観戦
done-draw-closed = 追加しましたが、対戦相手がすでに決まっているため対局はありません。組合せに入れるには、回戦を取り消してください。
turn-free = この回戦は対局なし
turn-reserve = 補欠
warning-outdated = 組合せの作成後に変更がありました：{ $steps }。下書きに反映するには、組み直してください。
warning-kept-apart = { $table }番席：{ $first }と{ $second }は対戦を避ける指定です。
warning-no-team = { $name }はチームに属していないため、組合せに入りません。
warning-blocked = どう組んでも、再戦か2回目の手空きが生じます。{ $names }の相手が足りません。
compromises = この組合せの難点
compromise = { $flaw }：{ $tables }番席
compromise-bye = 手空き（相手なし）：{ $name }
compromise-high-bye = もっと得点の低い選手を手空きにする余地があります
flaw-rematch = 再戦
flaw-second-bye = 2回目の手空き
flaw-kept-apart = 避けるべき対戦
flaw-categories = クラスをまたぐ対戦
flaw-high-bye = 手空きの選手と最低点との差
flaw-gap = 対戦相手との得点差
flaw-club = 同じ所属の対戦
flaw-near = 同じ国・所属グループの対戦
flaw-redrawn = 得点が上の相手、または下の相手との対局の繰り返し
flaw-colour = 黒白の偏り
edit-better = 改善しました。{ $flaw }：{ $before } → { $now }。
edit-worse = 悪化しました。{ $flaw }：{ $before } → { $now }。
edit-neutral = 得点・所属・黒白の点では、良くも悪くもなっていません。
edit-pin = 組んで固定
edit-hint-teams = 補欠の起用やオーダーの変更は、同じチームの2名をチェックして入れ替えます。
league-hint = 発表すると、リーグ戦の全回戦が発表されます。
take-back-league = リーグ戦の全回戦を、結果と棋譜も含めて削除します。
why-heading = この組合せの理由
warning-rematch = { $table }番席：{ $first }と{ $second }は対戦済みです。
warning-second-bye = { $name }は以前にも手空きになっています。
warning-unpaired = { $name }は出場予定ですが、対局がありません。
warning-no-rank = { $name }は段級位がないため、棋力は最も下として扱い、互先で打ちます。
warning-absent = { $name }は組合せに入っていますが、{ $n }回戦の出場予定がありません。

why-only-two = { $score }点はこの二人だけです。
why-group = 両者とも{ $score }点で、同点の{ $size }名のうち{ $high }番目と{ $low }番目です。{ $seeding ->
    [fold] 先頭と末尾から内側へ順に組みます
    [slip] 上位半分と下位半分を順に組みます
   *[random] 上位半分と下位半分を無作為に組みます
    }{ $detour }。
detour-none = {""}
detour-met = が、{ $name }は本来の相手と対戦済みです
detour-wish = が、{ $name }には運営者の別の指定がありました
detour-near = が、{ $name }は本来の相手と所属か国が同じです
detour-colours = が、{ $name }と本来の相手は次に持つべき色が同じです
detour-others = が、ほかの対局との兼ね合いで、できるだけ近い相手にしました
why-drawn = { $name }は{ $from }点ですが、{ $to }点の相手と対局します。{ $cause }{ $choice }。
cause-alone = { $score }点にほかの相手がいませんでした
cause-odd = { $score }点で組む人数が奇数で、1名余りました
cause-met-all = { $score }点のほかの選手とは、全員対戦済みです
cause-later = 得点差をこれより小さくすると、今回か後の回戦で再戦が生じます
cause-others = 得点差をこれより小さくすると、再戦が生じるか、避けるべき対戦が増えます
choice-only = {""}
choice-others-drawn = 。ほかの選手は、すでに得点が下の相手と対局しています
choice-repays = 。以前に得点が上の相手と対局した埋め合わせでもあります
choice-fits = 。この回戦では、これより良い選び方がありませんでした
why-categories = クラス内で組みきれなかったため、この二人はクラスをまたいで対局します。
why-rematch = 対戦済みですが、再戦のない組合せは作れませんでした。
why-pinned = 運営者がこの二人の対局を指定しました。
why-by-hand = 運営者が手動で組みました。
why-schedule = 総当たりの対戦表により、この回戦は{ $first }番と{ $second }番が対局します。
why-series = { $title }、{ $best_of }番勝負の第{ $game }局
why-replay = { $title }、打ち直し
title-last = { $n ->
    [2] 決勝
    [4] 準決勝
    [8] 準々決勝
   *[other] ベスト{ $n }
    }
title-third-place = 3位決定戦
title-winners = 勝者組{ $n }回戦
title-losers = 敗者組{ $n }回戦
title-grand-final = 決勝
title-second-final = 決勝第2戦

wishes = 組合せの指定
wishes-link = 当てる相手・避ける相手・固定席を指定
wishes-hint = スタッフだけが見られます。次に組合せを作成するときから適用されます。
field-wish = 指定
wish-kind-apart = 家族や特定の二人の対戦を避ける
wish-kind-game = 対局を固定：この二人を当てる
wish-kind-bye = 手空きを固定：この選手は対局なし
wish-kind-table = 選手の席を全回戦で固定する
wish-kind-stand-by = 人数が奇数のときだけ打つ調整要員
field-who = { $n ->
    [1] 選手
   *[other] もう一人
    }
field-wish_round = 回戦
add-wish = 指定を追加
wish-apart = 対戦を避ける：{ $names }
wish-game = { $n }回戦：{ $first } 対 { $second }{ $table ->
    [0] {""}
   *[other] （{ $table }番席）
    }
wish-bye = { $n }回戦：{ $name }が手空き
wish-table = { $name }は常に{ $table }番席
wish-stand-by = { $name }は人数が奇数のときだけ対局
done-wish-made = 保存しました。下書きがある場合は、組み直してください。
error-named-twice = 同じ選手またはチームが重複しています。
error-pinned-but-away = { $name }は{ $n }回戦の出場予定がありません。
error-wish-contradicts = ほかの指定「{ $other }」と矛盾します。先にそちらを削除してください。
warning-drops-edits = この下書きへの手動の変更は失われます：{ $steps }。
warning-recording-ends = { $table }番席の対局は採譜中です。採譜の内容も失われます。
warning-seats-leaver = { $name }は棄権していますが、復帰して{ $n }回戦に出場します。
warning-forfeit-outdated = { $table }番席の対局は不戦敗になっていますが、どちらも棄権していません。
warning-no-shows-paired = 前の回戦に来なかった選手：{ $names }。出場を続けるか、本部で指定してください。
warning-not-a-qualifier = { $name }は登録されていますが、現在の順位では進出できません。
warning-tie-miscounted = 同順位の選手に残る進出枠は{ $places }ですが、そこからの登録数は{ $chosen }です。
warning-drops-qualifiers = このステージから外れる選手：{ $names }。
warning-drops-draft = 1回戦の下書きは破棄されます。
seated-but-absent = 組合せに入っていますが、出場予定がありません：{ $names }。
mend-before-publishing = 下書きを修正してから発表してください。
mend-draft = 下書きを修正
done-mended = 下書きを、出場する選手だけの組合せに直しました。
error-draft-seats-absentee = 出場しない選手が入っているため、{ $n }回戦を発表できません：{ $names }。先に下書きを修正してください。
error-no-draft = { $n }回戦に下書きはありません。
error-seated-but-removed = 登録のなくなった選手が{ $n }回戦に入ってしまいます。
error-seated-twice = { $name }が{ $n }回戦で2つの席に入ってしまいます。
error-table-shared = { $n }回戦の{ $table }番席に対局が2つ入ってしまいます。先にどちらかを移動してください。
error-table-is-ambiguous = この回戦の{ $table }番席には対局が2つあります。対局のページで結果を入力するか、どちらかを移動してください。
warning-no-games = { $n }回戦には対局がありません。
left-out-not-checked-in = 未受付のため除外：{ $n }
left-out-waiting = キャンセル待ちのため除外：{ $n }
warning-draft-unpublished = { $n }回戦は下書きのままで、成績に含まれません。
pair-other-teams = 対戦のないチームを組む
