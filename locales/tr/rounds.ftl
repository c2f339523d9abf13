## Rounds

pair-round = { $n }. turu eşleştir
pair-anyway = { $n }. turu yine de eşleştir
pair-anyway-hint = Sonucu olmayan bir oyun, siz sonucu girene kadar iki oyuncuya da puan getirmez.
pair-again = Yeniden eşleştir
discard-draft = Taslağı sil
not-paired-yet = Bu tur henüz eşleştirilmedi.
draft-hint = Bu eşleştirmeyi yalnızca görevliler görebilir.
publish-round = { $n }. turu yayımla
edit-hint = Bir oyunu değiştirmek için oyuncularını işaretleyin. Taş, komi, renk veya masa için koşullarını açın.
edit-swap = Yer değiştir
edit-pair = İkisini eşleştir
edit-bye = Bay ver
edit-unpair = Eşleşmeyi boz
edit-pairing = Eşleşmeleri değiştir
back-to-round = { $n }. tura dön
change-round = Bu turu değiştir veya geri al
take-back = { $n }. turu geri al
take-back-hint = Geri alınan turun oyunları, sonuçları ve kifuları silinir; tur baştan eşleştirilebilir.
take-back-sure = Evet, hepsini sil
replace-detailed-result = Bu sonuçta oyunun nasıl kazanıldığı yazıyor. Değiştirilsin mi?
has-withdrawn = { $name } çekildi
tap-the-winner = Kazanana dokunun.
result-keys = Ya da tuşları kullanın: gezinmek için ↓ ve ↑, kazanan için B (Siyah) veya W (Beyaz), beraberlik için D, silmek için X.
turn-bye = Bay (rakip yok)
turn-absent = Oynamıyor
turn-unpaired = Eşleşmedi
turn-unopposed = Rakip takımın boş bıraktığı masayı kazanır
warning-wish-unmet = Bu istek karşılanmadı: “{ $wish }”.
warning-no-partner = { $name } için bu turda bir eş eksik.
warning-qualifier-missing = { $name } şu anki sıralamaya göre yükseliyor, ancak kayıtlı değil.
stray-heading = Önceki bir sonuç düzeltildiği için artık eleme tablosuna uymuyor
pairs-by-pins = Kimin kiminle oynayacağını değiştirmek için bir oyunu sabitleyip (kimlerin karşılaşacağını seçip) yeniden eşleştirin.
swipe-for-bracket = Diğer turlar için eleme tablosunu yana kaydırın.
swipe-for-grid = Oyun çizelgesi için tabloyu yana kaydırın.
level-match-hint = Maçta eşitlik olursa en üst masadaki galibiyeti alan takım kazanır.
follow-live = Canlı izle
done-draw-closed = Eklendi, ancak kimin kiminle oynayacağı belli olduğu için oyunu yok. Onu da katmak için turları geri alın.
turn-free = Bu tur oyunu yok
turn-reserve = Yedek
warning-outdated = Eşleştirmeden sonra: { $steps }. Taslağı güncellemek için yeniden eşleştirin.
warning-kept-apart = Masa { $table }: { $first } ile { $second } eşleşmemeliydi.
warning-no-team = { $name } hiçbir takımda olmadığı için eşleştirilmedi.
warning-blocked = Olası her eşleştirmede tekrar eşleşme veya ikinci bay var. Şunlar için çok az rakip kaldı: { $names }.
compromises = Bu eşleştirmede ideal olmayanlar
compromise = { $flaw }: masa { $tables }
compromise-bye = Rakibi yok (bay): { $name }
compromise-high-bye = Bay, daha düşük puanlı bir oyuncuya verilebilirdi
flaw-rematch = Daha önce karşılaşmış oyuncular
flaw-second-bye = İkinci kez bay geçenler
flaw-kept-apart = Eşleşmemesi istenenlerin oyunları
flaw-categories = Kategoriler arası oyunlar
flaw-high-bye = Bay geçenin en düşük puandan farkı
flaw-gap = Rakipler arasındaki puan farkı
flaw-club = Aynı kulüpten rakipler
flaw-near = Aynı ülkeden veya kulüp grubundan rakipler
flaw-redrawn = Yine daha yüksek ya da yine daha düşük puanlıyla oynayanlar
flaw-colour = Çok sık aynı renk
edit-better = Daha iyi. { $flaw }: önce { $before }, şimdi { $now }.
edit-worse = Daha kötü. { $flaw }: önce { $before }, şimdi { $now }.
edit-neutral = Puanlar, kulüpler ve renkler açısından ne daha iyi ne daha kötü.
edit-pin = Eşleştir ve sabitle
edit-hint-teams = Yedek almak veya masa sırasını değiştirmek için aynı takımdan iki kişiyi işaretleyip yerlerini değiştirin.
league-hint = Bunu yayımlayınca ligin tüm turları yayımlanır.
take-back-league = Ligin tüm turları, sonuçları ve kifularıyla birlikte silinir.
why-heading = Neden bu eşleşme?
warning-rematch = Masa { $table }: { $first } ile { $second } daha önce karşılaştı.
warning-second-bye = { $name } daha önce bay geçti.
warning-unpaired = { $name } oynayacak görünüyor, ancak oyunu yok.
warning-no-rank = { $name } seviyesi olmadığı için en zayıflar arasında sayılır ve avanssız oynar.
warning-absent = { $name } eşleştirildi, ama { $n }. turda oynamayacak görünüyor.

## Why a game was paired

why-only-two = Puanı { $score } olan yalnızca bu ikisi var.
why-group = İkisinin de puanı { $score }: gruptaki { $size } katılımcı içinde { $high }. ve { $low }. sıradalar. { $seeding ->
    [fold] Birinci sonuncuyla eşleşir ve ortaya doğru böyle sürer
    [slip] Üst yarı alt yarıyla sırayla eşleşir
   *[random] Üst yarı alt yarıyla rastgele eşleşir
    }{ $detour }.
detour-none = {""}
detour-met = , ancak { $name } o rakiple daha önce oynadı
detour-wish = , ancak turnuva direktörünün { $name } için başka bir isteği vardı
detour-near = , ancak { $name } o rakiple aynı kulüpten veya ülkeden
detour-colours = , ancak { $name } ile o rakibin aynı rengi alması gerekiyor
detour-others = {" "}(diğer oyunların elverdiği ölçüde)
why-drawn = { $name } adlı oyuncunun puanı { $from }, ancak { $to } puanlı biriyle oynuyor: { $cause }{ $choice }.
cause-alone = { $score } puanda eşleşecek başka kimse yoktu
cause-odd = { $score } puanda eşleşecek oyuncu sayısı tekti, biri açıkta kaldı
cause-met-all = { $score } puandaki herkesle daha önce oynadı
cause-later = daha yakın bir eşleştirme, şimdi veya ileride tekrar eşleşmeye yol açacaktı
cause-others = daha yakın bir eşleştirmede tekrar eşleşme ya da ayrı tutulanlar arasında daha çok oyun olacaktı
choice-only = {""}
choice-others-drawn = ; diğerleri daha önce daha düşük puanlı biriyle oynamıştı
choice-repays = ; bu, önceden daha yüksek puanlı biriyle oynamasını dengeliyor
choice-fits = ; tura daha uygun başka bir seçenek de yoktu
why-categories = Bir kategori kendi içinde eşleştirilemediği için bu ikisi kategoriler arası oynuyor.
why-rematch = Daha önce karşılaştılar, ancak tekrarsız bir eşleştirme mümkün değildi.
why-pinned = Bu ikisinin karşılaşmasını turnuva direktörü istedi.
why-by-hand = Bu oyunu turnuva direktörü elle eşleştirdi.
why-schedule = Döner turnuva çizelgesine göre bu turda { $first } ve { $second } numaralar karşılaşıyor.
why-series = { $title }, { $game }. oyun (en çok { $best_of })
why-replay = { $title }, kazananı belirlemek için tekrar oyunu
title-last = { $n ->
    [2] Final
    [4] Yarı final
    [8] Çeyrek final
   *[other] Son { $n }
    }
title-third-place = Üçüncülük
title-winners = Kazananlar { $n }. turu
title-losers = Kaybedenler { $n }. turu
title-grand-final = Final
title-second-final = İkinci final

## Wishes

wishes = Eşleştirme istekleri
wishes-link = Kimler karşılaşsın, kimler karşılaşmasın ve sabit masalar
wishes-hint = Bunları yalnızca görevliler görür. Her biri sonraki eşleştirmeden itibaren geçerlidir.
field-wish = İstek
wish-kind-apart = Bir aileyi veya iki kişiyi ayrı tut
wish-kind-game = Bir oyunu sabitle: bu ikisi karşılaşsın
wish-kind-bye = Bayı sabitle: bu oyuncuya rakip verilmesin
wish-kind-table = Bir oyuncuya her tur aynı masayı ver
wish-kind-stand-by = Yalnızca sayı tek kalınca oynayan yedek
field-who = { $n ->
    [1] Oyuncu
   *[other] Ve
    }
field-wish_round = Tur
add-wish = İsteği ekle
wish-apart = Ayrı tutulacak: { $names }
wish-game = { $n }. tur: { $first } ile { $second }{ $table ->
    [0] {""}
   *[other] , masa { $table }
    }
wish-bye = { $n }. tur: { $name } bay geçer
wish-table = { $name } hep { $table } numaralı masada oynar
wish-stand-by = { $name } yalnızca oyuncu sayısı tekse oynar
done-wish-made = Kaydedildi. Turun taslağı varsa yeniden eşleştirin.
error-named-twice = Aynı oyuncu veya takım iki kez seçilmiş.
error-pinned-but-away = { $name }, { $n }. turda oynayacaklar arasında değil.
error-wish-contradicts = Bu, başka bir istekle çelişiyor: “{ $other }”. Önce onu kaldırın.
warning-drops-edits = Bu taslakta elle yaptıklarınız kaybolur: { $steps }.
warning-recording-ends = { $table }. masadaki oyun kaydediliyor. Kayıt da oyunla birlikte kaybolur.
warning-seats-leaver = { $name } çekilmişti; { $n }. turda oynamak üzere turnuvaya döner.
warning-forfeit-outdated = { $table }. masadaki oyun hükmen verilmiş, ama iki taraf da çekilmiş değil.
warning-no-shows-paired = Son tura gelmeyenler: { $names }. Devam edip etmeyeceklerini hakem sayfasında belirtin.
warning-not-a-qualifier = { $name } kayıtlı, ama şu anki sıralamaya göre yükselmiyor.
warning-tie-miscounted = Eşit durumdaki oyunculara kalan yer: { $places }. Aralarından kaydedilen: { $chosen }.
warning-drops-qualifiers = Artık bu aşamada olmayacaklar: { $names }.
warning-drops-draft = 1. turun taslağı silinir.
seated-but-absent = Eşleştirildiği hâlde oynamayacak olanlar: { $names }.
mend-before-publishing = Taslağı düzeltin, sonra yayımlayın.
mend-draft = Taslağı düzelt
done-mended = Taslakta artık yalnızca oynayacak olanlar var.
error-draft-seats-absentee = { $n }. tur yayımlanamaz, çünkü oynamayacak birine yer veriyor: { $names }. Önce taslağı düzeltin.
error-no-draft = { $n }. turun taslağı yok.
error-seated-but-removed = { $n }. tur artık kayıtlı olmayan birine yer verirdi.
error-seated-twice = { $name } için { $n }. turda iki yer olurdu.
error-table-shared = { $n }. turda { $table }. masada iki oyun olurdu. Önce birini taşıyın.
error-table-is-ambiguous = Bu turda { $table }. masada iki oyun var. Sonucu oyunun kendi sayfasından girin ya da birini taşıyın.
warning-no-games = { $n }. turda hiç oyun yok.
left-out-not-checked-in = Yoklama vermediği için eşleştirilmeyen: { $n }
left-out-waiting = Bekleme listesinde olduğu için eşleştirilmeyen: { $n }
warning-draft-unpublished = { $n }. tur hâlâ taslak ve sayılmaz.
pair-other-teams = Maçı olmayan takımları eşleştir
