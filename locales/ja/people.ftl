people = 人物
people-narrow = ほかにも該当者がいるかもしれません。名前をもう少し入力してください。
events = 大会
in-play = 進行中
person-link = この人の全成績
person-in-and-more = { $name }ほか{ $n }件
person-not-public = 一般には非表示
person-no-public-page = この人は非表示か消去済み、または子どものため、公開ページがありません。あなたが運営または参加している競技だけを表示します。
person-also-in = ほかの参加先
person-against = 対戦成績を調べる…
person-score = { $won }勝{ $lost }敗{ $drawn ->
    [0] {""}
   *[other] { $drawn }持碁
    }。
person-had = { $colour }番
person-won = { $played ->
    [0] 不戦勝
   *[other] 勝ち
    }
person-lost = { $played ->
    [0] 不戦敗
   *[other] 負け
    }
person-hide-own = 自分のページを非表示
warning-hides-own-page = あなたのページは一般に表示されず、検索にも出なくなります。各大会の結果は引き続き表示されます。再表示できるのは管理者だけです。
no-next-game = 予定されている対局はありません。
enter-as = { $name }として申し込む
enter-otherwise = またはフォームに入力
field-is_own = 本人です：この対局を自分のアカウントに表示する

person-edit = 統合・分離・非表示・消去
person-entries = この人の登録
person-part = 選んだ登録を別人にする
person-merge = ほかの人と統合
person-is-same = 同一人物
person-no-namesake = 同じ名前の人はいません。
person-erase = この人を消去
field-person_page = 公開ページ
person-page-usual = 表示（子どもと分かる場合を除く）
person-page-shown = 子どもでも表示
person-page-hidden = 非表示
done-people-merged = 1人に統合しました。
done-person-parted = 2人に分けました。
done-person-erased = この人を消去しました。
warning-merges-people = { $first }と{ $second }は同一人物となり、ページも各サーキットの行も1つになります。後から分けることもできます。
warning-both-entered = どちらも{ $name }に登録されているため、別人の可能性があります。
warning-erases-person = { $name }の名前、ID、連絡先、リンクを{ $n }件の競技から完全に消去します。対局、順位、段級位、所属、生年は「N.N.」の名前で残ります。
warning-erasing-leaves = アカウント、棋譜ファイル、過去のバックアップ、番碁の名前やお知らせなどに書かれた内容は、そのまま残ります。
error-same-person = すでに同一人物です。
error-part-some = この人の登録のうち、全部ではなく一部を選んでください。
error-person-gone = その人はもう一覧にいません。もう一度確認してください。
error-people-kept-apart = この人たちの区別は管理者が確定しています。統合は管理者に依頼してください。
journal-person-answered = 選手の本人確認
journal-player-erased = 消去

questions-title = ほかの競技に記録のある選手
questions-hint = 同一人物と確認すると、成績が1つのページにまとまり、サーキットでも1行になります。組合せと順位には影響しません。不確かなものは未回答のままにしてください。
questions-open = 未確認{ $n }件
questions-none = 確認することはありません。
questions-answered = 回答済み：{ $n }
questions-take-back = 未回答に戻す
doubt-shared-id = 同じIDの選手がここにいます。同一人物ですか？
doubt-typed-id = このIDは、まだスタッフが確認していません。
doubt-other-name = このIDは別の名前の人のもので、現在はその人として扱っています。同一人物ですか？
doubt-namesake = 同じ名前の人がほかで対局しています。同一人物ですか？
doubt-id-is-right = IDは正しい
doubt-someone-else = いいえ、別人です
warning-id-shared = { $first }と{ $second }の団体IDが同じです。IDを訂正するか同一人物と指定するまでは、別人として扱います。

kind-circuit = サーキット
new-circuit = 新しいサーキット
create-circuit = サーキットを作成
circuit-hint = サーキット（グランプリ）は、複数の大会の成績を合計します。
field-points_by = ポイントの付け方
circuit-basis-place = 順位による
circuit-basis-wins = 勝数による
field-place_points = 順位ごとのポイント（1位から）
field-win_points = 1勝あたりのポイント
field-best = 有効な成績の数
hint-best = 各選手の良いほうから、この数だけ合計します。空欄ならすべてです。
field-tables_by = クラス
hint-tables_by = 1行に1つ書きます。例：「級位: 30k-1k」「有段: 1d+」、生年なら「ジュニア: 2009+」。クラスごとに表ができます。
fold-circuit-about = 説明・アドレス・公開範囲
error-place-points = 数値を{ $most }個まで、前の数値を超えないように並べてください。
circuit-overall = 総合
circuit-empty = 有効な成績はまだありません。大会は全回戦が終わるか、確定すると集計されます。
circuit-to-come = 開催前
circuit-in-play = 終了後に集計
circuit-place = { $n }位
circuit-wins = { $wins }勝
circuit-by-place = 順位ごとのポイント：{ $points }。同順位の選手は、全員がその順位のポイントを得ます。
circuit-by-wins = 1勝につき{ $n }ポイントです。
circuit-best = 各選手の成績のうち、良いほうから{ $n }件を合計します。それ以外は括弧で示します。
circuit-category-rule = クラスは、最初に出た大会での段級位か年齢で決まります。ポイントは総合と同じです。
circuit-namesakes = 次の名前は複数の行にあります。同一人物なら、大会の運営者が「選手」で指定するか、管理者が統合できます：
circuit-unseen = 削除されたか公開でなくなった大会があり、集計に含まれていません。
circuit-no-events = まだ大会がありません。
circuit-add-event = 大会を追加
circuit-add-hint = 公開の大会なら、主催者を問わず追加できます。
circuit-find-event = 名前・場所・年
circuit-add = 追加
circuit-one-section = 1部門だけ追加
circuit-weight = 重み（%）
circuit-no-ages = 選手の生年が非公開のため、年齢別クラスには集計されません。その大会のスタッフがここに追加すれば集計されます。
error-no-public-event = 「{ $text }」に公開の大会はありません。
error-too-many-events = サーキットの大会は{ $most }件までです。
warning-replaces-section = { $name }はすでにサーキットにあり、集計する範囲が置き換わります。
warning-every-section-counts = { $name }には{ $n }部門あります。それぞれを別の大会として集計し、部門ごとに1位が出ます。
doubt-id-is-wrong = いいえ、本人のIDではありません
error-people-ids-differ = { $name }の団体IDは、その人のものと異なります。IDを訂正するか、管理者に統合を依頼してください。
swipe-for-events = 表を横にスワイプすると各大会を見られます。
circuit-also-as = 別名：{ $name }
