about = 概要
account = アカウント
admin = 管理
archived = アーカイブ済み
as-it-is = { $text }
clear = クリア
delete = 削除
details = 詳細
draft = 下書き
find-name = 名前を検索
name = 名前
none = なし
not-given = 未入力
older = 以前の分
place = 順位
players = 選手
remove = 削除
rounds = 組合せ
round-n = { $n }回戦
save = 保存
search = 検索
settings = 設定
standings = 順位表
table-n = { $n }番席

date = { $year }年{ $month }月{ $day }日
days = { $start }～{ $end }日
dates = { $first }～{ $last }
moment = { $date } { $time }（{ $zone }）

home-title = 囲碁の大会・競技
home-own = あなたの大会・競技
home-others = 公開中の大会など
home-empty = まだ何もありません。
home-nothing-found = 「{ $words }」に一致するものはありません。
search-hint = 大会・クラブ・選手
new-event = 新しい大会
import-file = ファイルを取り込む
kind-event = 大会
badge-visibility = { $visibility ->
        [unlisted] 限定公開
       *[private] 非公開
    }
to-front-page = トップページへ
refusal-title = { $status ->
        [401] ログインしてください
        [403] 権限がありません
        [404] 見つかりません
        [413] 大きすぎます
        [500] エラーが発生しました
        [503] 現在ご利用いただけません
       *[other] 実行できません
    }
refusal-sign-in-hint = 新しいタブが開きます。ログイン後にこのタブを再読み込みすると、フォームを再送信できます。

sign-in = ログイン
sign-out = ログアウト
create-account = アカウント作成
set-up-title = 最初の管理者を作成
change-password = パスワードを変更
field-username = アカウント名
field-password = パスワード
field-old_password = 現在のパスワード
field-new_password = 新しいパスワード
hint-new-password = 8文字以上です。
hint-reset-password = 空欄ならパスワードは変わりません。変更すると、すべての端末でログアウトされ、APIトークンも無効になります。
tokens = APIトークン
tokens-hint = トークンを使うと、あなたが競技でできる操作をすべてスクリプトから行えます。
token-shown-once = このトークンは再表示されません。今すぐコピーしてください。
field-token_label = トークンの用途
create-token = トークンを作成
revoke = 無効化
accounts = アカウント
add-account = アカウントを追加
invite = 招待する
invitation-shown-once = このリンクを送ってください。7日以内にアカウントを1つ作成できます。
field-administrator = 管理者
hint-administrator = アカウントを管理し、すべての競技を運営できます。
field-disabled = 利用停止
hint-disabled = ログインもAPIの利用もできません。
field-sign_up = アカウントを作成できる人
sign-up-open = 自由登録：誰でも
sign-up-invited = 招待制：招待リンクを持つ人
sign-up-closed = 受付なし：管理者だけが追加

staff = スタッフ
staff-and-archive = スタッフ・アーカイブ・削除
add-staff = スタッフに追加
hint-staff-name = 先にアカウントが必要です。管理者が招待できます。
field-role = 役割
role-referee = 審判：結果の入力
role-director = 運営者：すべての操作
archive = アーカイブ
unarchive = アーカイブを解除
archive-hint = アーカイブ後も閲覧と検索はできますが、変更はできません。
field-sure = はい、選手と対局もすべて削除します

done-saved = 保存しました。
done-system-changed = 保存しました。得点と順位決定方法は新しい方式に従い、スイス方式のハンデは段級位で決まります。下のハンデを確認してください。
done-deleted = 削除しました。
done-password = パスワードを変更し、ほかの端末をログアウトしました。
done-revoked = トークンを無効にしました。
done-player-added = 選手を追加しました。
done-player-removed = 選手を削除しました。
done-players-added = { $count }名を追加しました。
done-players-known = 登録済みの選手は追加していません。
done-withdrawn = 以降の回戦を棄権にしました。
done-published = 組合せを発表しました。
done-taken-back = 回戦を取り消しました。
done-result = 結果を保存しました。
done-record-attached = 棋譜を添付しました。
done-ruled = 裁定を保存しました。
done-record-removed = 棋譜を削除しました。
done-claimed = この選手として操作できるようになりました。
done-reported = 報告しました。相手か役員が確認すると有効になります。
done-disputed = 相手の報告と異なるため、役員に判断を依頼しました。
done-already-entered = この対局は入力済みのため、1局として数えます。
done-game-removed = 対局を削除しました。
done-games-added = { $count }局を追加しました。
done-imported = 大会を取り込みました。
done-rules-guessed = ファイルにルールの記載がないため、コミに合うものを選びました。設定で確認してください。
done-teams = ファイルにチーム同士の対戦でない対局があるため、組合せと順位は個人単位にします。チームは名前だけ残ります。
done-criterion = Teaiにない順位基準がファイルにあるため、省きました。順位決定方法を設定で確認してください。
done-rounds-added = ファイルに回戦数を超える対局があるため、回戦数を増やしました。
done-tables-moved = 席がないか重複している対局には、空いている席を割り当てました。
done-bye-with-game = 同じ回戦に手空きと対局の両方がある選手がいたため、対局を残しました。

language = 言語
language-name = 日本語
rank-kyu = { $n }級
rank-dan = { $n ->
        [1] 初段
       *[other] { $n }段
    }
rank-professional = { $n ->
        [1] プロ初段
       *[other] プロ{ $n }段
    }
day-and-time = { $date } { $time }
done-repeated = このフォームは送信済みです。二重には処理していません。
lost-touch = サーバーと通信できないため、このページは最新でない可能性があります。再試行中です。
