## Words used on many pages

about = Hakkında
account = Hesap
admin = Yönetim
archived = Arşivde
as-it-is = { $text }
clear = Temizle
delete = Sil
details = Ayrıntılar
draft = Taslak
find-name = İsim ara
name = İsim
none = Yok
not-given = Belirtilmedi
older = Daha eski
place = Sıra
players = Oyuncular
remove = Kaldır
rounds = Turlar
round-n = { $n }. tur
save = Kaydet
search = Ara
settings = Ayarlar
standings = Sıralama
table-n = Masa { $n }

## Dates

date = { $day } { $month ->
        [1] Ocak
        [2] Şubat
        [3] Mart
        [4] Nisan
        [5] Mayıs
        [6] Haziran
        [7] Temmuz
        [8] Ağustos
        [9] Eylül
        [10] Ekim
        [11] Kasım
       *[12] Aralık
    } { $year }
days = { $first }–{ $last }
dates = { $first } – { $last }
moment = { $date }, { $time } ({ $zone })

## Front page

home-title = Go yarışmaları
home-own = Sizinkiler
home-others = Herkese açık
home-empty = Burada henüz bir şey yok.
home-nothing-found = “{ $words }” için sonuç bulunamadı.
search-hint = Ad, yer veya yıl
new-event = Yeni turnuva
import-file = Dosyadan aktar
kind-event = Turnuva
badge-visibility = { $visibility ->
        [unlisted] Liste dışı
       *[private] Gizli
    }
to-front-page = Ana sayfaya git
refusal-title = { $status ->
        [401] Lütfen giriş yapın
        [403] İzin yok
        [404] Bulunamadı
        [413] Çok büyük
        [500] Bir sorun oluştu
        [503] Şu an kullanılamıyor
       *[other] Bu işlem yapılamıyor
    }
refusal-sign-in-hint = Yeni bir sekme açılır. Giriş yaptıktan sonra formu yeniden göndermek için bu sekmeyi yenileyin.

## Accounts

sign-in = Giriş yap
sign-out = Çıkış yap
create-account = Hesap aç
set-up-title = İlk yöneticiyi oluşturun
change-password = Şifreyi değiştir
field-username = Kullanıcı adı
field-password = Şifre
field-old_password = Mevcut şifre
field-new_password = Yeni şifre
hint-new-password = En az 8 karakter.
hint-reset-password = Şifre değişmeyecekse boş bırakın. Yeni şifre, hesabın tüm oturumlarını kapatır ve anahtarlarını iptal eder.
tokens = API anahtarları
tokens-hint = Anahtarla bir betik, yarışmalarınızda sizin yapabildiğiniz her şeyi yapabilir.
token-shown-once = Bu anahtarı şimdi kopyalayın. Bir daha gösterilmez.
field-token_label = Anahtarın amacı
create-token = Anahtar oluştur
revoke = İptal et
accounts = Hesaplar
add-account = Hesap ekle
invite = Davet et
invitation-shown-once = Bu bağlantıyı gönderin. Yedi gün içinde tek bir hesap açmaya yarar.
field-administrator = Yönetici
hint-administrator = Hesapları ve tüm yarışmaları yönetebilir.
field-disabled = Devre dışı
hint-disabled = Giriş yapamaz, anahtar kullanamaz.
field-sign_up = Kimler hesap açabilir
sign-up-open = Açık: herkes
sign-up-invited = Davetle: davet bağlantısı olanlar
sign-up-closed = Kapalı: yalnızca yöneticiler ekler

## Staff

staff = Görevliler
staff-and-archive = Görevliler, arşiv, silme
add-staff = Görevli ekle
hint-staff-name = Önce bir hesabı olmalı. Bir yönetici onu davet edebilir.
field-role = Görev
role-referee = Hakem: sonuçları girer
role-director = Turnuva direktörü: tam yetkili
archive = Arşivle
unarchive = Arşivden çıkar
archive-hint = Arşivdekiler okunabilir ve aranabilir, ancak değiştirilemez.
field-sure = Evet, tüm oyuncuları ve oyunlarıyla birlikte sil

## A new event

create-event = Turnuva oluştur
change-later = Her şey sonradan, tur aralarında bile değiştirilebilir.
new-event-more = { $rounds } tur · bunu, tahtayı, yeri veya tarihleri değiştir
field-name = Ad
field-format = Format
format-mcmahon = McMahon: her seviye için
format-swiss = İsviçre, avanssız
format-swiss-handicap = İsviçre, tam avanslı
format-round-robin = Döner: herkes herkesle oynar
format-league = Lig: oyun sırası serbest döner turnuva
format-knockout = Eleme
format-double-elimination = Çift eleme
format-chinese-swiss = Çin usulü İsviçre (积分编排)
format-categories = Kategorili İsviçre: dan, 1–9 kyu ve diğerleri
format-mcmahon-by-wins = McMahon eşleştirmesi, galibiyete göre sıralama
import = İçe aktar
field-file = Turnuva dosyası
hint-file = OpenGotha, Pairgoth, MacMahon ya da Teai dosyası veya EGF, FFG ya da AGA sonuç dosyası. Bir şey kaydedilmeden önce okunanı görürsünüz.
event-unnamed = Adsız turnuva

## An event's home

about-system = { $system }, { $rounds } tur
about-mcmahon = McMahon, { $rounds } tur, bar { $bar }, taban { $floor }
about-rules = { $rules }, { $size }. { $terms }
about-handicap = { $basis }{ $less ->
        [0] {""}
        [-1] , artı 1
       *[other] , eksi { $less }
    }; en çok { $most } taş, { $from } ve üzerinde avans yok
round-pairings = { $n }. tur eşleştirmesi
next-no-players = Bir tur için en az iki oyuncu gerekir.
next-not-checked-in = Bir tur için yoklaması alınmış en az iki oyuncu gerekir.
next-ready = { $lineup ->
    [bracket] Eleme tablosu
    [teams] { $players } takım
    [pairs] { $players } çift
   *[singles] { $players } oyuncu
    } { $n }. tur için hazır.
next-stage = Sonraki aşama: { $name }
next-qualifiers = Oyuncular, { $name } aşamasından yükselenlerdir.
next-draft = { $n }. tur taslak hâlinde; yalnızca görevliler görebilir.
next-review = Kontrol et ve yayımla
next-open = { $n }. turda { $games } sonuç bekleniyor.
next-enter-results = Sonuçları gir
next-finished = Tüm turlar oynandı.

## Settings

fold-about = Ad, yer, tarihler ve görünürlük
fold-game = Tahta, kurallar, komi ve süre
fold-rules = Kural dışı hamleler ve kural değişiklikleri
fold-scores = Başlangıç puanları, baylar ve oynanmayan turlar
fold-handicap = Avans
fold-tables = Her fark için taş ve komi
fold-places = Eşitlik bozma ve kategoriler
fold-pairing = Eşleştirme ayrıntıları
field-place = Şehir veya sunucu
field-venue = Mekân
field-description = Açıklama
field-starts_on = İlk gün
field-ends_on = Son gün
field-time_zone = Saat dilimi
hint-time_zone = Örneğin Europe/Istanbul veya Asia/Shanghai.
field-visibility = Kimler görebilir
visibility-public = Açık: herkese listelenir
visibility-unlisted = Liste dışı: bağlantısı olanlar
visibility-private = Gizli: yalnızca görevliler
field-slug = Adres
hint-slug = Bağlantının son kısmı. Değiştirirseniz eski bağlantılar çalışmaz.
field-system = Sistem
system-mcmahon = McMahon
system-round-robin = Döner
system-knockout = Eleme
system-double-elimination = Çift eleme
system-swiss = İsviçre
field-rounds = Tur sayısı
field-colours = Eşit oyunlarda renkler
colours-assigned = Eşleştirme belirler
colours-lots = Kurayla belirlenir
colours-nigiri = Nigiri: doğru bilen Siyah olur
colours-nigiri-choice = Nigiri: kazanan seçer
field-rules = Kurallar
rules-japanese = Japon
rules-korean = Kore
rules-chinese = Çin
rules-chinese-classic = Çin, 2¾ zi ile
rules-aga = AGA
rules-ing = Ing
rules-nz = Yeni Zelanda
field-size = Tahta boyutu
field-komi = Komi
field-handicap_komi = Avanslı oyunlarda komi
hint-blank-komi = Moku olarak. Boşsa kurallara uyulur.
field-restate = Tahta, kurallar, komi ve süreyi biten oyunlara da uygula
hint-restate = Sonucu girilmemiş oyunlara her zaman uygulanır. Ham sayımdan gelen sonuçlar yeniden hesaplanır.
field-time = Süre
time-sudden-death = Ek süresiz
time-byo-yomi = Byoyomi
time-canadian = Kanada
time-fischer = Fischer
time-ing = Ing
field-main_minutes = Ana süre (dakika)
field-time_count = Periyot veya Kanada hamle sayısı
field-time_seconds = Periyot veya ekleme (saniye)
time-words-sudden-death = { $main } dakika, ek süre yok
time-words-byo-yomi = { $main } dakika, ardından { $count } × { $seconds } saniye byoyomi
time-words-canadian = { $main } dakika, ardından { $period } içinde { $count } hamle
time-words-fischer = { $main } dakika, artı hamle başına { $seconds } saniye
time-words-ing = { $main } dakika, ardından her biri 2 moku karşılığında 3 × { $period }
as-the-rule-set = Kurallardaki gibi
field-ko_penalty = Ko'yu hemen geri almak
field-forbidden_penalty = Diğer kural dışı hamleler
penalty-loss = Oyunu kaybettirir
penalty-foul = Fauldür, sıra rakibe geçer
field-losing_foul = Oyunu kaybettiren faul
hint-losing_foul = İkinci faul için 2. Yoksa boş bırakın.
field-counting = Sayım
counting-territory = Bölge
counting-area = Alan, moku olarak
counting-zi = Alan, zi olarak
field-compensation = Alan sayımında N taş için Beyaz'a verilen moku
compensation-nothing = Yok
compensation-each-stone = N
compensation-all-but-one = N − 1
field-placement = Avans taşlarının yeri
placement-fixed = Sabit noktalar
placement-free = Serbest
field-repetition = Tekrar
repetition-simple-ko = Basit ko
repetition-positional = Konumsal süperko
repetition-situational = Durumsal süperko
field-suicide = İki veya daha çok taşın intiharı
suicide-forbidden = Yasak
suicide-allowed = Serbest
field-bar = Bar
hint-suggested-bar = Bu seviye ve üzerindekiler eşit başlar. Katılımcılara göre öneri: { $bar }. Boşsa öneriye uyulur. 1. tur yayımlanınca öneri sabitlenir.
field-floor = Taban
hint-floor = Bu seviye ve altındakiler ile seviyesi olmayanlar eşit başlar.
field-bye_mcmahon = Bay için McMahon puanı
field-absence_mcmahon = Oynanmayan tur için McMahon puanı
field-bye_wins = Bay için galibiyet
field-absence_wins = Oynanmayan tur için galibiyet
field-round_down = Verilen bu puanların toplamını aşağı, tam sayıya yuvarla
field-unplayed_as_half = SOS hesabında rakibin oynamadığı her turu ½ say
field-basis = Avans
basis-never = Yok
basis-rank = Seviye farkına göre
basis-score = McMahon puanı farkına göre
field-none_from = Bu seviye ve üzerinde avans yok
field-reduction = Farktan düşülecek sayı
field-most_stones = En çok taş
tables-hint = Her satıra bir kademe: fark, taş sayısı ve isterseniz komi; örneğin “4 2 -3.5”. Bir satır, sonraki satırın farkına kadar geçerlidir. 1 taş, ilk hamle avansıdır.
field-criterion = { $n }. ölçüt
field-categories = Kategoriler
hint-categories = Her birinin en düşük seviyesi, örneğin “1d, 9k”. Yoksa boş bırakın.
field-club_gap = Aynı kulübü ayırmak için kabul edilen puan farkı
hint-club_gap = Boşsa McMahon'da 3, İsviçre'de 0.
field-country_gap = Aynı ülkeyi ayırmak için kabul edilen puan farkı
hint-country_gap = Boşsa McMahon'da 1, İsviçre'de 0.
field-ignore_geography_at_top = En üst grupta kulüp ve ülkeye bakma
field-club_groups = Kulüp grupları
hint-club_groups = Her satıra bir grup; kulüpleri virgülle ayırın. Grubun ağırlığı kulübün yarısı kadardır.
field-early_seeding = İlk turlarda eşleştirme düzeni
field-early_rounds = İlk turların sayısı
field-late_seeding = Sonraki turlarda eşleştirme düzeni
seeding-fold = Katlama: birinci sonuncuyla
seeding-slip = Kaydırma: birinci ortadakiyle
seeding-random = Üst yarı alt yarıyla rastgele
field-drawn_down_from = Alt gruba inecek oyuncu
field-drawn_up_from = Üst gruba çıkacak oyuncu
part-top = Grubun başından
part-middle = Grubun ortasından
part-bottom = Grubun sonundan
field-repay_draws = Üst grupla eşleşmeyi alt grupla eşleşerek dengele (ve tersi)
field-within_categories = Kategori içinde eşleştir

## Players

players-n = { $n } oyuncu
no-players = Henüz kayıtlı oyuncu yok.
paste-list = Liste yazın veya yapıştırın
field-list = Her satıra bir oyuncu
hint-list = Örneğin “Kaya, Ayşe 3k Ankara”; önce soyadı yazılır. Yalnızca isim yeterlidir. Hesap tablosundan kopyalanan satırlar da başlıklı veya başlıksız kullanılabilir.
add-players = Oyuncuları ekle
add-one-player = Tek oyuncu ekle
add-player = Oyuncu ekle
edit-player = Düzenle, tur atlat veya geri çek
field-last_name = Soyadı veya tam ad
field-first_name = Adı
field-rank = Seviye
hint-rank = Örneğin 12k veya 3d. Henüz yoksa boş bırakın.
field-club = Kulüp
field-country = Ülke
field-rating = Reyting
field-correction = Başlangıç puanı düzeltmesi
field-provisional = Henüz kesinleşmedi: eşleştirmeye alma
sits-out = Oynamayacağı turlar
withdraw = Geri çek
rejoin = Yeniden kat
start = Başl.
starting-score = Başlangıç McMahon puanı
status-withdrawn = çekildi
status-provisional = kesinleşmedi
status-joined = { $n }. turdan itibaren
status-sits-out = oynamadığı { $count ->
        [one] tur
       *[other] turlar
    }: { $rounds }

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
turn-bye = Bay
turn-absent = Oynamıyor
turn-unpaired = Eşleşmedi
turn-unopposed = Rakip takımın boş bıraktığı masayı kazanır
warning-wish-unmet = Bu istek karşılanmadı: “{ $wish }”.
warning-no-partner = { $name } bu turda tam bir çift değil.
warning-qualifier-missing = { $name } şu anki sıralamaya göre yükseliyor, ancak kayıtlı değil.
stray-heading = Önceki bir sonuç düzeltildiği için artık eleme tablosuna uymuyor
pairs-by-pins = Kimin kiminle oynayacağını değiştirmek için bir oyunu sabitleyip yeniden eşleştirin.
swipe-for-bracket = Diğer turlar için eleme tablosunu yana kaydırın.
swipe-for-grid = Oyun çizelgesi için tabloyu yana kaydırın.
level-match-hint = Maçta eşitlik olursa en üst masadaki galibiyeti alan takım kazanır.
follow-live = Canlı izle
done-draw-closed = Eklendi, ancak kura daha önce çekildiği için kurada yok. Yeniden çekmek için turları geri alın.
turn-free = Bu tur oyunu yok
turn-reserve = Yedek
warning-outdated = Eşleştirmeden sonra bir sonuç, oyuncu, istek veya ayar değişti. Bunun hesaba katılması için yeniden eşleştirin.
warning-kept-apart = Masa { $table }: { $first } ile { $second } eşleşmemeliydi.
warning-no-team = { $name } hiçbir takımda olmadığı için eşleştirilmedi.
warning-blocked = Olası her eşleştirmede tekrar eşleşme veya ikinci bay var. Şunlar için çok az rakip kaldı: { $names }.
compromises = Ödünler
compromise = { $flaw }: masa { $tables }
compromise-bye = Bay: { $name }
compromise-high-bye = Bay, alabilecek en düşük puanlı oyuncuda değil
flaw-rematch = Tekrar eşleşmeler
flaw-second-bye = İkinci baylar
flaw-kept-apart = Eşleşmemesi istenenlerin oyunları
flaw-categories = Kategoriler arası oyunlar
flaw-high-bye = Bay geçenin en düşük puandan farkı
flaw-gap = Puan farkları
flaw-club = Kulüp içi oyunlar
flaw-near = Ülke veya kulüp grubu içi oyunlar
flaw-redrawn = Yine aynı yönde grup değiştirenler
flaw-colour = Çok sık aynı renk
edit-better = Daha iyi. { $flaw }: önce { $before }, şimdi { $now }.
edit-worse = Daha kötü. { $flaw }: önce { $before }, şimdi { $now }.
edit-neutral = Puanlar, kulüpler ve renkler açısından ne daha iyi ne daha kötü.
edit-pin = Eşleştir ve sabitle
edit-hint-teams = Yedek almak veya masa sırasını değiştirmek için aynı takımdan iki kişiyi işaretleyip yerlerini değiştirin.
league-hint = Bunu yayımlayınca ligin tüm turları yayımlanır.
take-back-league = Ligin tüm turları, sonuçları ve kifularıyla birlikte silinir.
why-heading = Eşleştirme
warning-rematch = Masa { $table }: { $first } ile { $second } daha önce karşılaştı.
warning-second-bye = { $name } daha önce bay geçti.
warning-unpaired = { $name } oynayacak görünüyor, ancak oyunu yok.
warning-no-rank = { $name } seviyesi olmadığı için en zayıflar arasında sayılır ve avanssız oynar.
warning-absent = { $name } eşleştirildi, ancak bu turda oynayacaklar arasında değil.

## Terms and colours

terms = { $handicap ->
        [0] Eşit oyun
        [1] İlk hamle avansı
       *[other] { $handicap } taş
    }, { $komi }
komi-none = komi yok
komi-plain = komi { $komi }
komi-in-zi = komi { $komi } ({ $zi } zi)
komi-reverse = Siyah { $komi } moku alır
amount-points = { $amount } moku
amount-one-point = 1 moku
amount-zi = { $amount } zi
terms-heading = Koşullar
fixed-points = Taşların yeri: { $points }
change-terms = Koşulları değiştir
save-terms = Koşulları kaydet
field-black = Siyah
field-handicap = Avans taşı
hint-handicap = Eşit oyun için 0, ilk hamle avansı için 1.
hint-game-komi = Moku olarak. Boşsa eşit oyunda { $even }, diğerlerinde { $handicap }.
field-table = Masa
colours = Renkler
colour-black = Siyah
colour-white = Beyaz
colour-undrawn = Belirlenmedi
side-first = Birinci oyuncu
side-second = İkinci oyuncu
colours-to-draw = renkler belirlenecek
colours-not-drawn = Renkler henüz belirlenmedi. Masada nigiri yapın veya hakeme sorun.
colours-not-noted = Kimin Siyah olduğu kaydedilmedi.
start-nigiri = Nigiri için taşları sakla
draw-lots = Kura çek
parity-odd = Tek
parity-even = Çift
record-colours = Ya da masada belirlenen renkleri kaydedin:
has-black = Siyah: { $name }
stones-n = { $n } taş
draw-hidden = Saklı
draw-revealed = Açıldı
draw-abandoned = Vazgeçildi
draw-story-hidden = Taşlar saklandı; { $name } tek mi çift mi tahmin edecek. Bu mühür taş sayısını sabitler:
draw-story-nigiri = { $name } { $guess ->
        [odd] tek
       *[even] çift
    } dedi, avuçtan { $stones } çıktı. { $winner } { $next ->
        [chooses] renk seçer.
       *[black] Siyah olur.
    }
draw-story-lots = Kura: sayı tekse { $name } Siyah olacaktı; kuradan { $stones } çıktı. { $winner } Siyah olur.
draw-story-abandoned = Bu çekilişten, tahmin yapılmadan vazgeçildi.
draw-story-earlier = İki oyuncu bu çekilişi sonradan silinen bir oyunda yapmıştı.
check-draw = Çekilişi doğrula
check-draw-hint = İlk satırda taş sayısı var. İkinci satır onun SHA-256 özetidir. Sabitlendiği an: { $when }.

## Results

result = Sonuç
enter-result = Sonucu gir
correct-result = Sonucu düzelt
save-result = Sonucu kaydet
field-outcome = Sonuç
outcome-draw = Berabere
outcome-void = Sonuçsuz (üçlü ko gibi bir döngü)
outcome-both-win = İkisi de kazandı
outcome-both-lose = İkisi de kaybetti
outcome-none = Bitmedi
field-how = Kazanma şekli
how-unknown = Belirtilmedi
how-resignation = Terk
how-count = Sayım
how-time = Süre
how-main-time = Süre, ana sürede
how-byo-yomi = Süre, byoyomide
how-forfeit = Hükmen
how-default = Hükmen: rakip gelmedi
field-margin = Fark
field-unit = Birim
unit-points = Puan
unit-zi = Zi
field-why = Hükmen yenilgi nedeni
forfeit-absent = gelmeme
forfeit-late = geç kalma
forfeit-left = masadan ayrılma
forfeit-illegal-move = kural dışı hamle
forfeit-conduct = uygunsuz davranış
clock-main = ana süre
clock-byo-yomi = byoyomi
field-unplayed = Oyun oynanmadı
field-confirmed = Fark bu hâliyle doğru
wins = { $winner } kazandı
wins-by-count = { $winner } { $margin } farkla kazandı
wins-by-resignation = { $winner } terkle kazandı
wins-on-time = { $winner } süreden kazandı{ $clock ->
        [main] {" "}(ana sürede)
        [byo-yomi] {" "}(byoyomide)
       *[other] {""}
    }
wins-by-forfeit = { $winner } hükmen kazandı
wins-by-forfeit-because = { $winner } hükmen kazandı ({ $why })
wins-by-default = { $winner } hükmen kazandı (rakip gelmedi)
not-played = { $result }, oynanmadı
margin-queried = Fark komiyle uyuşmuyor
count-area = Sayım: { $colour } { $area }
count-territory = Bölge ve esirler: Siyah { $black } + { $by_black }, Beyaz { $white } + { $by_white }
enter-count = Sayımdan hesapla
work-out-result = Sayım sonucunu kaydet
area-hint = Taşlar ve çevrilen noktalar, komi hariç. Tek taraf yeterlidir.
territory-hint = Komi hariç. Esirler bölgelere doldurulduysa onları boş bırakın.
field-black_area = Siyah
field-white_area = Beyaz
field-black_territory = Siyah'ın bölgesi
field-white_territory = Beyaz'ın bölgesi
field-black_prisoners = Siyah'ın aldığı esirler
field-white_prisoners = Beyaz'ın aldığı esirler

## Records

record = Kifu
no-record = kifu yok
no-record-long = Bu oyunun kifusu yok.
attach-record = Kifu ekle
replace-record = Kifuyu değiştir
attach = Ekle
download-record = İndir
remove-record = Kifuyu kaldır
field-record = SGF, GIB, NGF veya UGF dosyası
field-records = SGF, GIB, NGF veya UGF dosyaları ya da bunları içeren bir zip
field-ruling_reason = Gerekçe (herkes okuyabilir)
records = Kifular
round-records = { $n }. tur kifuları
send-records = Bu turun kifularını ekle
records-attached = { $n ->
    [0] Oyunuyla eşleşen yeni kifu yok.
   *[other] { $n } kifu oyunuyla eşleşti.
  }
leftovers = Yerleştirilecekler
leftovers-hint = Bu kifulardaki isimler hiçbir oyuna uymuyor ya da oyunun zaten kifusu var. Her birinin masasını belirtin.
discard = Sil
needs-a-look = İncelenmesi gereken oyunlar
board = Tahta
move = Hamle
move-back = Bir hamle geri
move-on = Bir hamle ileri
mark-dead = { $point } noktasındaki grubu ölü işaretle
mark-alive = { $point } noktasındaki grubu canlı işaretle
mark-hint = Ölü veya canlı işaretlemek için bir gruba dokunun. Şüpheli gruplar halka içindedir.
penalties = Cezalar
penalties-hint = Ham sayımdan ve kifunun sayımından düşülür. Elle girilen fark değişmez.
save-penalties = Cezaları kaydet
field-black_fouls = Siyah'ın faulleri (moku)
field-white_fouls = Beyaz'ın faulleri (moku)
field-black_periods = Siyah'ın ek periyotları
field-white_periods = Beyaz'ın ek periyotları
sum-territory-black = Siyah: bölge { $territory } + esir { $prisoners } = { $total }
sum-territory-white = Beyaz: bölge { $territory } + esir { $prisoners } + komi { $komi } = { $total }
sum-zi = Siyah: { $black } zi. Aşması gereken sayı: { $level }.
sum-area = Siyah: { $black } moku. Beyaz: { $white }, ayrıca verilen: { $given }.
sum-penalty = { $colour } için ceza: { $amount }.
sum-winner = { $winner } { $margin } farkla kazandı
rule-on-game = Bu oyun için karar ver
accept-count = Sayımı kabul et: { $counted }
let-stand = Sonuç geçerli kalsın
ruling-accepted = Hakem sayımı kabul etti.
ruling-stands = Hakem sonucu geçerli saydı.
ruling-lapsed = artık geçerli değil
error-no-count-to-accept = Bu oyun sayımla bitmedi.
error-no-result-to-stand = Bu oyunun henüz sonucu yok.
error-no-such-table = Bu turda { $n } numaralı masa yok.
error-table-has-record = { $n } numaralı masanın zaten kifusu var. O oyunun sayfasından değiştirin.
error-zip-damaged = Zip açılamıyor: { $cause }.
error-zip-too-large = Zip açılınca { $megabytes } MB sınırını aşıyor.
error-too-many-files = En çok { $most } dosya olabilir.
verdict-verified = Doğrulandı
verdict-unconfirmed = Doğrulanmadı
verdict-mismatch = Uyuşmuyor
verdict-ruled = Karar verildi
verdict-illegal = Kural dışı hamle
illegal-ko = ko'yu hemen geri alıyor
illegal-superko = önceki bir konumu tekrarlıyor
illegal-suicide = yasak noktaya oynanmış
illegal-occupied = dolu noktaya oynanmış
illegal-out_of_turn = sırası gelmeden oynanmış
illegal-off_board = tahtanın dışında
finding-point = { $point }
finding-pass = pas
finding-illegal = { $number }. hamle ({ $colour }, { $point }) { $kind }. { $penalty ->
        [loss] Bu, oyunu kaybettirir.
       *[foul] Bu bir fauldür, oyun sürer.
    }
finding-all-well = { $moves ->
    [one] Tek hamle
   *[other] { $moves } hamlenin tümü
  } kurallara uygun ve kifuda sonuçla çelişen bir şey yok.
finding-legal = { $moves ->
    [one] Tek hamle kurallara uygun.
   *[other] { $moves } hamlenin tümü kurallara uygun.
  }
finding-own-handicap = Kifuda avans { $stated } yazıyor, ancak { $placed } taş dizilmiş.
finding-size = Tahta kifuda { $recorded }, koşullarda ise { $agreed }.
finding-stones = Kifuda { $placed } siyah taş dizilmiş, koşullarda ise { $agreed }.
finding-stones-of-both-colours = Kifu, tahtada beyaz taşlarla başlıyor.
finding-stones-off-fixed-points = Avans taşları sabit noktalarda değil.
finding-komi = Komi kifuda { $recorded }, koşullarda ise { $agreed }.
finding-colours-swapped = Kifuda oyuncuların renkleri ters.
finding-other-result = Kifuda başka bir sonuç var: { $recorded }.
finding-not-played = Sonuca göre oyun oynanmamış, ancak kifuda hamleler var.
finding-time-of-winner = { $loser } süreden kaybetmiş görünüyor, ancak sırası gelen oyuncu { $winner }.
finding-winner-out-of-time = Kifuya göre { $number }. hamleye gelindiğinde kazananın ({ $winner }) kendi süresi bitmişti.
finding-other-time-system = { $number }. hamlede { $colour } tarafın saati, süre sisteminin izin verdiğinden fazlasını gösteriyor.
finding-time-left = { $loser } süreden kaybetmiş görünüyor, ancak kifuya göre hamle için { $minutes } dakikası vardı.
finding-no-moves = Kifuda hamle yok.
finding-edited = Oyun başladıktan sonra elle taş eklenmiş veya kaldırılmış.
finding-not-counted = Son konum sayılmadığı için fark doğrulanmadı.
finding-count-agrees = Son konumun sayımı: { $counted }.
finding-count-contradicts = Son konumun sayımı: { $counted }. Bu, sonuçla uyuşmuyor.
finding-count-differs = Son konumun sayımı: { $counted }. Fark, kifuda belirsiz kalan yerlerden gelebilir.
finding-too-close = Oyun o kadar yakın ki kifuya yazılmamış tek bir hamle kazananı değiştirir.
finding-unfinished = Kifu iki oyuncu da pas geçmeden bittiği için kalan dame noktaları sayımda dolduruldu.
finding-in-doubt = Şu taşların yaşayıp yaşamadığı belli değil: { $points }.
finding-unknown-name = Kifuda { $colour } için başka bir isim var. Bu çoğu zaman bir takma ad veya farklı bir yazımdır.
finding-no-result = Oyunla karşılaştırılacak bir sonuç yok.
finding-no-colours = Kimin Siyah olduğu kaydedilmediği için sonuç karşılaştırılamıyor.
finding-no-cycle = Oyun sonuçsuz sayılmış, ancak kifuda tekrarlanan konum yok.
finding-repetition = { $number }. hamle önceki bir konumu tekrarlıyor.

## Standings

final-standings = Son sıralama
standings-at-start = 1. tur öncesi
standings-during = { $n }. tur sürerken
standings-after = { $n }. tur sonrası
standings-open = { $games } oyunun henüz sonucu yok.
category = { $top } – { $bottom }
line = No
swipe-for-rounds = Turları görmek için tabloyu yana kaydırın.
cross-legend = 5+b2, 5 numaraya karşı Siyah'la (b; Beyaz için w) 2 taş avanslı galibiyettir. − yenilgi, = beraberlik, ∅ sonuçsuz, ? bitmedi, ! hükmen, 0+ bay, · oyun yok demektir.
exported-legend = 5+/b2, 5. satıra karşı Siyah'la (b; Beyaz için w) 2 taş avanslı galibiyettir. - yenilgi ya da sonuçsuz, = beraberlik, ? bitmedi ya da renkler belirsiz, ! hükmen, 0+ bay, boş hücre oyun yok demektir.
exported-round-legend = B+3.5 Siyah'ın 3,5 puanla, W+R Beyaz'ın terkle kazandığını gösterir. T süreden, F hükmen demektir. Tek başına duran ad bay geçer.
criterion-mms = MMS: McMahon puanı
criterion-sosm = SOS: rakiplerin McMahon puanları toplamı
criterion-sosm1 = SOS-1: en düşük değer hariç McMahon SOS
criterion-sosm2 = SOS-2: en düşük iki değer hariç McMahon SOS
criterion-sodosm = SODOS: yenilen rakiplerin McMahon puanları toplamı
criterion-sososm = SOSOS: rakiplerin McMahon SOS toplamı
criterion-cussm = CUSS: her tur sonundaki kendi McMahon puanlarının toplamı
criterion-nbw = Galibiyet: galibiyet sayısı, beraberlik ½
criterion-sosw = SOS (对手分): rakiplerin galibiyet toplamı
criterion-sosw1 = SOS-1: en düşük değer hariç galibiyet SOS
criterion-sosw2 = SOS-2: en düşük iki değer hariç galibiyet SOS
criterion-sodosw = SODOS: yenilen rakiplerin galibiyet toplamı
criterion-sososw = SOSOS: rakiplerin galibiyet SOS toplamı
criterion-cussw = CUSS (累进分): her tur sonundaki kendi galibiyetlerinin toplamı
criterion-countback = Eksiltme (逆减): önce 1. tur, sonra 2. tur da çıkarılarak SOS; böyle sürer
criterion-total = Toplam (总得分): puan + SOS ÷ en yüksek puanın yarısı − tur sayısı
criterion-mutual = Aralarında: eşit oyuncuların kendi aralarındaki puanı
criterion-bdw = Masalar: tüm masalarda kazanılan oyunlar
criterion-bdw3u = İlk 3: ilk üç masada kazanılan oyunlar
criterion-bdw2u = İlk 2: ilk iki masada kazanılan oyunlar
criterion-bdw1u = İlk 1: birinci masada kazanılan oyunlar
criterion-reach = Elemede ulaşılan tur
criterion-ext = EXT: denenen sürprizler
criterion-exr = EXR: başarılan sürprizler
criterion-sdc = SDC: hepsi karşılaştıysa, yenilen eşit oyuncu sayısı
criterion-dc = DC: eşit oyuncular arasında doğrudan karşılaşma
criterion-rank = Seviye
criterion-rating = Reyting
criterion-cat = Kategori
heading-mms = MMS
heading-sosm = SOS
heading-sosm1 = SOS-1
heading-sosm2 = SOS-2
heading-sodosm = SODOS
heading-sososm = SOSOS
heading-cussm = CUSS
heading-nbw = Gal.
heading-sosw = SOS
heading-sosw1 = SOS-1
heading-sosw2 = SOS-2
heading-sodosw = SODOS
heading-sososw = SOSOS
heading-cussw = CUSS
heading-countback = Eksiltme
heading-total = Toplam
heading-mutual = Aralarında
heading-bdw = Masalar
heading-bdw3u = İlk 3
heading-bdw2u = İlk 2
heading-bdw1u = İlk 1
heading-reach = Eleme
points-heading = Puan
points-label = Puan: galibiyet 2, beraberlik 1. Galibiyete dayalı eşitlik bozmalar da böyle sayılır
countback-without = { $n ->
    [1] 1. tur
   *[other] ilk { $n } tur
    } hariç SOS
separation = { $what }, { $high } – { $low }
ahead-of = { $name } adlı rakibin önünde: { $how }.
behind = { $name } adlı rakibin gerisinde: { $how }.
marked-legend = İşaretli sayı, o satırı sonrakinin önüne geçiren eşitlik bozma değeridir.
grid-legend = Her numaralı sütun, o satırdaki rakiptir: + galibiyet, − yenilgi, = beraberlik, ? oynanacak.
group = Grup { $name }
not-in-draw = Kurada yok
members-results = Oyuncuların sonuçları
stray-game = { $n }. tur: önceki bir sonuç düzeltildiği için { $first } – { $second } oyunu artık eleme tablosuna uymuyor.
heading-ext = EXT
heading-exr = EXR
heading-sdc = SDC
heading-dc = DC
heading-rank = Seviye
heading-rating = Reyting
heading-cat = Kategori

## Claiming a place

link-for = { $name } için bağlantı oluştur
place-link = Bu bağlantıyı { $name } adlı oyuncuya gönderin. 30 gün içinde bir kez kullanılabilir; önceki bağlantının veya sahiplenmenin yerini alır.
claim = Ben { $name }
claim-intro = Bu bağlantı { $name } içindir. Bununla sonuçlarınızı kendi telefonunuzdan girebilirsiniz.
claim-sign-in = Hesabınız varsa giriş yapın

## Matches

kind-match = Maç
new-match = Yeni maç
start-match = Maçı başlat
field-stronger = Güçlü veya kıdemli oyuncu
field-weaker = Zayıf veya kıdemsiz oyuncu
field-step = Kademe
step-from-ranks = Seviyelere göre, yoksa eşit
step-as-it-stands = Şimdiki gibi: { $step }
step = { $name ->
        [even] Eşit (分先)
        [sen-ai-sen] Yarım ilk hamle avansı (先相先): { $cycle }
        [sen] İlk hamle avansı (让先): { $cycle }
        [sen-ni-sen] İlk hamle, iki, ilk hamle (先二先): { $cycle }
        [sen-ni] İlk hamle ve iki (先二): { $cycle }
        [ni-sen-ni] İki, ilk hamle, iki (二先二): { $cycle }
       *[other] Döngü: { $cycle }
    }
even = Eşit
field-cycle = Ya da kendi döngünüz
hint-cycle = Zayıf oyuncunun sırayla oyunları, örneğin “B B W” veya “2 3”: Siyah için B, Beyaz için W ya da taş sayısı.
field-favoured = Avansı alan
fold-series = Uzunluk, renkler ve kademe değişimi
fold-match-more = Kendi döngünüz ve görünürlük
fold-match-about = İsimler, seviyeler ve görünürlük
field-length = Uzunluk
length-open = Ucu açık
length-best-of = Oyunların çoğunu alan kazanır
length-fixed = Sabit sayıda oyun
length-words = { $length ->
        [best-of] { $games } oyun üzerinden
       *[fixed] { $games } oyun
    }
field-match_games = Oyun sayısı
series-colours-nigiri = Her oyunda nigiri
series-colours-lots = Her oyunda kura
series-colours-winner-stays = Son kazanan Beyaz olur
series-colours-alternate = İlk nigiriden sonra dönüşümlü
field-beat_down = Kademeyi değiştiren fark
hint-beat_down = Genellikle 4 galibiyet. Boşsa kademe değişmez.
field-in_a_row = Fark yerine üst üste galibiyetleri say
field-scale = Kullanılacak kademeler
scale-every = Tüm kademeler
scale-edo = Edo ölçeği
scale-1924 = 1924 ölçeği
scale-stones = Tam taşlar
game-n = { $n }. oyun
games = Oyunlar
next-game-terms = Siyah: { $black }. { $terms }.
next-game-undrawn = { $terms }. Renkler belirlenecek.
cycle-of = { $name } için sırasıyla:
beat-down-state = { $way ->
        [run] Üst üste { $needed } galibiyet
       *[lead] { $needed } galibiyetlik fark
    } kademeyi değiştirir. { $lead ->
        [0] Bu kademede önde olan yok.
       *[other] { $name } için şu an: { $lead }.
    }
kadoban = Kadoban
kadoban-explained = Yani bu oyun bir kadoban: kademeyi değiştirebilir.
step-over-time = Oyun oyun kademe
match-won = Maçı { $name } kazandı.
match-drawn = Maç berabere bitti.
two-phones = İki telefonla oyna
two-phones-hint = Her oyuncu, bağlantısıyla kendi telefonundan nigiri tahmini yapabilir ve sonuç girebilir.
draw-story-sealed-lot = Kura mühürlendi; sayı tekse { $name } Siyah olur:

## Clubs

kind-club = Kulüp
new-club = Yeni kulüp
create-club = Kulüp oluştur
club-role = { $role ->
        [director] Yetkili: her şeyi yapar
       *[referee] Yardımcı: oyunları girer
    }
ladder = Merdiven
play = Oyna
members = Üyeler
dated = { $day }: { $what }
short-date = { $day } { $month ->
        [1] Oca
        [2] Şub
        [3] Mar
        [4] Nis
        [5] May
        [6] Haz
        [7] Tem
        [8] Ağu
        [9] Eyl
        [10] Eki
        [11] Kas
       *[12] Ara
    }
undo = Geri al
download-csv = CSV olarak indir
field-ladder = Merdiven
hint-ladder-replays = Değişiklik yapılırsa süren sezon yeni kurallarla baştan hesaplanır.
ladder-position = Sıra: üsttekini yenen onun yerini alır
ladder-rung = Basamak: kazanan bir çıkar, kaybeden bir iner
ladder-points = Puan: taşı ve komiyi fark belirler
ladder-rating = Merdiven yok: yalnızca reyting
fold-club-more = Kurallar, yer ve görünürlük
fold-club-about = Ad, yer ve görünürlük
fold-position = Meydan okumalar
fold-rung = Basamaklar
fold-points = Puanlar
field-class = Oyunun reytingdeki ağırlığı
class-a = Tam, EGF A sınıfı gibi
class-b = ¾, B sınıfı gibi
class-c = ½, C sınıfı gibi
class-d = ¼, D sınıfı gibi
field-range = Kaç sıra üste meydan okunabilir
field-days = Meydan okuma kaç günde oynanmalı
field-rest_days = Rövanş kaç gün sonra sayılır
field-most_open = Bir üyenin yapabileceği veya alabileceği açık meydan okuma sayısı
field-casual_games_count = Meydan okuma olabilecek her oyun meydan okuma sayılır
field-timeout_removes = Meydan okunan üye süreyi kaçırırsa merdivenden de düşer
field-rungs = Seviye başına basamak, { $band ->
        [0] danlar
        [1] 1k–6k
        [2] 7k–16k
       *[3] 17k–30k
    }
field-komi_a_rank = Taş sınırını aşan her seviye için Siyah'a verilen moku
field-per_stone = Taş başına puan
field-level_komi = Puanlar eşitken komi
field-points_step = Oyun başına puan değişimi
field-double_below = Bu puanın altında değişim iki kat
field-games_a_day = Aynı rakiple günde sayılan oyun sayısı
field-white_wins_draws = Beraberlikte Beyaz kazanır
hint-no-stones = 0 olursa tüm oyunlar eşit oynanır.
club-colours-alternate = Her ikili arasında dönüşümlü
club-colours-winner-stays = İkiliden son kazanan Beyaz olur
club-colours-nigiri = Nigiri
club-colours-lots = Kura
rung = Basamak
climbed = Yükseliş
wins-of-games = Gal.
moved-up = { $n } yukarı
moved-down = { $n } aşağı
moves-since = Oklar, { $day } gününün başından bu yana değişimi gösterir.
past-seasons = Geçmiş sezonlar
season-title = { $name }: son sıralama, { $day }
my-page = Sayfam
event-from-roster = Üyelerle turnuva başlat
add-from-roster = Kulüp üyelerinden oyuncu ekle
roster-hint = Oynayacakları işaretleyin. Herkes kulüpteki seviyesi ve reytingiyle kaydedilir.
field-counts_for_club = Oyunları kulüp merdivenine ve reytinge sayılır

add-members = Üye ekle
add-member-or-guest = Tek üye veya misafir ekle
members-hint = Sıra merdiveni bu listedeki sırayla başlar.
field-guest = Misafir: oynar ve reyting alır, ancak merdivende yer almaz
status-left = ayrıldı
status-away = izinli
status-guest = misafir
status-off-ladder = merdiven dışı
status-claimed = hesabı var
suggested-rank = Önerilen seviye
recent-games = Son oyunlar
opponents = Rakipler
won-lost = Skor
next-terms = Sonraki oyun
rival-terms = { $colour ->
        [black] Siyah'la.{" "}
        [white] Beyaz'la.{" "}
       *[other] {""}
    }{ $terms }
absence-or-leaving = İzin veya ayrılma
absence-hint = İzinli üye sırasını korur ve süreler durur. Ayrılan üye tüm açık meydan okumaları kaybeder; dönerse en sondan başlar.
start-absence = İzne ayrıl
end-absence = İzinden dön
leave-club = Kulüpten ayrıl
edit-member = Düzenle, davet et veya birleştir
edit-member-hint = Buradaki seviye ve reyting en baştaki değerlerdir. Seviye yükseltmek için merdiveni düzenleyin.
field-into = Şu üyeyle aynı kişi
hint-into = Oyunları ve meydan okumaları o üyeye geçer. Bu geri alınamaz.
merge = Birleştir

challenges = Meydan okumalar
challenge = { $challenger }, { $defender } adlı üyeye meydan okuyor
make-challenge = Yeni meydan okuma
challenge-button = Meydan oku
range-hint = En çok { $range } sıra üste meydan okunabilir.
challenge-deadline = Son gün: { $day }.
challenge-paused = Taraflardan biri izinliyken süre işlemez.
challenge-unseen = Süre, { $name } bunu görünce başlar.
challenge-told = Süreyi başlat
challenge-concede = Pes et
ending-won = { $challenger }, { $defender } karşısında kazandı ve onun üstüne çıktı.
ending-lost = { $defender }, { $challenger } karşısında yerini korudu.
ending-drawn = { $challenger } ile { $defender } berabere kaldı; sıralar değişmedi.
ending-timed-out = { $defender } süreyi kaçırdığı için meydan okumayı { $challenger } kazandı.
ending-conceded = { $defender } pes ettiği için meydan okumayı { $challenger } kazandı.
ending-withdrawn = { $challenger }, { $defender } adlı üyeye meydan okumasını geri çekti; sıralar değişmedi.
ending-defender-left = { $defender } merdivenden ayrıldığı için meydan okumayı { $challenger } kazandı.
ending-challenger-left = { $challenger } merdivenden ayrıldığı için { $defender } yerini korudu.
refusal-no-challenges = Meydan okuma yalnızca sıra merdiveninde olur.
refusal-off-ladder = { $name } merdivende değil.
refusal-away = Önce { $name } izinden dönmeli.
refusal-lower = { $name } merdivende daha aşağıda.
refusal-too-far = { $name } çok yukarıda: sınır { $range } sıra.
refusal-already-open = Bu ikisi arasında açık bir meydan okuma var.
refusal-resting = Bu ikisi yakın zamanda karşılaştı. Merdiven için { $day } tarihinden itibaren yeniden oynayabilirler.
refusal-too-many-made = Önce { $name } adlı üyenin yaptığı meydan okumalardan biri bitmeli: sınır { $most }.
refusal-too-many-received = Önce { $name } adlı üyeye yapılan meydan okumalardan biri bitmeli: sınır { $most }.

enter-game = Oyun gir
pick-first = İki oyuncu seçin
pick-opponent = { $name } kiminle oynuyor?
games-today = Bu ikisinin bugün zaten { $n } oyunu var.
not-for-ladder = Bu oyun reytinge sayılır, ancak merdiveni değiştirmez.
other-terms = Başka koşullar, başka gün veya beraberlik
other-terms-hint = Bunları değiştirip kazanana dokunun. Nigiri, sayım veya kifu için ise oyunu başlatın.
start-game = Başlat, sonucu sonra gir
field-day = Gün
hint-day = Boşsa bugün.
field-rated = Merdivene ve reytinge sayılır
field-another = Bu başka bir oyun
unrated = reytingsiz
counting-events = Şu turnuvaların oyunları da sayılır:
hint-add_unknown = Seviyesiz başlarlar; seviyelerini sonradan girin.
no-games = Henüz oyun girilmedi.
awaiting-result = Sonuç bekleniyor
awaiting-hint = Onaylamak veya düzeltmek için kazanana dokunun.
report = { $name } bildirdi: { $result }
no-winner = kazanan yok
disputed = Bildirimler farklı: yetkili karar verir
correct-game = Oyuncuları veya günü değiştir ya da sil
remove-game = Bu oyunu sil
propose-games = Akşamın oyunlarını öner
propose-hint = Gelenleri işaretleyin. Önce meydan okumalar, sonra yakın zamanda karşılaşmamış denk oyuncular eşleşir.
propose = Öner
proposed-games = Önerilen oyunlar
proposed-waits = { $name } ilk boşalan tahtayı bekler.
winner-stays-on = Kazanan kalır
board-holder = { $name } tahtada: { $wins ->
        [one] 1 galibiyet.
       *[other] üst üste { $wins } galibiyet.
    }
board-empty = Tahta için sırada iki kişi olmalı.
queue = Bekleme sırası
join-queue = Sıraya ekle
longest-runs = En uzun seriler
close-board = Tahtayı kapat

adjust = Merdiveni düzenle veya sezonu kapat
adjust-heading = Merdiveni düzenle
adjust-hint = Yalnızca değişenleri doldurun. Gri sayılar bugünkü değerlerdir.
hint-adjust-day = Boşsa şu an. Geçmiş bir gün seçilirse o günün oyunlarından önce uygulanır.
field-shift = Herkesi şu kadar kaydır
close-season = Sezonu kapat
close-season-hint = Son sıralama saklanır. Merdiven sürer; oyunlar ve galibiyetler sıfırdan sayılır.
field-season = Sezonun adı
field-last_day = Son günü
hint-last_day = Boşsa şu an.
latest-changes = Son değişiklikler
fact-leave = { $name } ayrıldı
fact-concede = Bir meydan okumada pes edildi
fact-withdraw = Bir meydan okuma geri çekildi
fact-close-season = { $name } sezonu kapandı
fact-adjust = Düzenlendi: { $changes }
load-games = Geçmiş oyunları yükle
load-games-hint = Her satıra bir oyun. Başlık satırı İngilizce olmalı: date, black, white, result (tarih, siyah, beyaz, sonuç) ya da date, winner, loser (tarih, kazanan, kaybeden). stones (taş) ve komi isteğe bağlıdır. Zaten kayıtlı oyunlar atlanır.
field-sheet = CSV, Excel ya da OpenDocument dosyası
field-games = Ya da hücreleri yapıştırın
field-add_unknown = Yeni isimleri üye olarak ekle

## What the last request did

done-saved = Kaydedildi.
done-system-changed = Kaydedildi. Puanlar ve eşitlik bozma artık yeni sisteme uyuyor; İsviçre'de avans seviyeye göre verilir. Aşağıdan avansı kontrol edin.
done-deleted = Silindi.
done-password = Şifreniz değişti ve diğer cihazlardaki oturumlarınız kapatıldı.
done-revoked = Anahtar iptal edildi.
done-player-added = Oyuncu eklendi.
done-player-removed = Oyuncu kaldırıldı.
done-players-added = { $count } oyuncu eklendi.
done-players-known = Zaten kayıtlı olanlar yeniden eklenmedi.
done-withdrawn = Kalan turlardan çekildi.
done-published = Tur yayımlandı.
done-taken-back = Tur geri alındı.
done-result = Sonuç kaydedildi.
done-record-attached = Kifu eklendi.
done-ruled = Karar kaydedildi.
done-record-removed = Kifu kaldırıldı.
done-claimed = Bu oyuncu kaydı artık sizin.
done-reported = Bildirildi. Rakibiniz veya bir yetkili onaylayınca sayılır.
done-disputed = Rakibiniz başka bir sonuç bildirdi; kararı bir yetkili verecek.
done-already-entered = Bu oyun zaten girilmişti; bir kez sayılır.
done-game-removed = Oyun silindi.
done-games-added = { $count } oyun eklendi.
done-imported = Turnuva içe aktarıldı.
done-rules-guessed = Dosyada kurallar belirtilmediği için komiye uyan kurallar seçildi. Ayarlardan kontrol edin.
done-teams = Dosyadaki oyunların hepsi takım maçı değil; bu yüzden oyuncular tek tek eşlenir ve sıralanır. Takımları yalnızca ad olarak kalır.
done-criterion = Dosyadaki sıralama ölçütlerinden biri Teai'de olmadığı için atlandı. Ayarlardan eşitlik bozmayı kontrol edin.
done-rounds-added = Dosyada tur sayısını aşan oyunlar olduğu için tur sayısı artırıldı.
done-tables-moved = Masası olmayan veya aynı masayı paylaşan oyunlara boş masalar verildi.
done-bye-with-game = Bir oyuncunun aynı turda hem bayı hem oyunu vardı. Oyun korundu.

## Refusals

error-not-found = Bu adreste bir şey yok ya da içerik gizli.
error-sign-in-needed = Bunun için giriş yapmanız veya geçerli bir anahtar göndermeniz gerekir.
error-forbidden = Hesabınızın buna yetkisi yok.
error-internal = İstek başarısız oldu, hiçbir şey değişmedi. Nedeni sunucu günlüğünde yazıyor.
error-unavailable = Veritabanı yanıt vermiyor. Birazdan yeniden deneyin.
error-unsaved = Kaydedilmedi: sunucu yanıt vermedi. Yeniden deneyin.
error-wrong-method = Bu adres bu tür istekleri kabul etmiyor.
error-foreign-origin = Bu istek başka bir siteden geldiği için reddedildi.
error-bad-request = İstek eksik veya bozuktu. Yeniden gönderin.
error-too-many-fields = Formda en çok { $most } alan olabilir.
error-request-too-large = Bu, { $megabytes } MB sınırını aşıyor.
error-json = İstek gövdesi bu adresin beklediği JSON değil: { $detail }.
error-archived = Bu arşivde. Değiştirmek için arşivden çıkarın.
error-stale = Siz açtıktan sonra bunu başkası değiştirdi. Kontrol edin; devam etmek için yeniden gönderin.
error-saved-as = { $field }: şu an kayıtlı olan “{ $value }”.
ticked = işaretli
not-ticked = işaretsiz
error-stale-winner = Bu oyun bu arada değiştirildi; kazanan artık { $name }. Görmek için sayfayı yenileyin.
error-stale-game = Bu oyun bu arada değiştirildi. Görmek için sayfayı yenileyin.
error-event-busy = Tur eşleştirilirken turnuvada sürekli değişiklik oldu. Yeniden deneyin.

error-in-field = { $field }: { $cause }
error-required = Bu alan zorunlu.
error-choose = Birini seçin.
error-not-sure = Devam etmek için bunu işaretleyin.
error-too-long = Bu, { $most } karakterden uzun.
error-number = “{ $text }”, { $least } ile { $most } arasında bir tam sayı değil.
error-date = “{ $text }” bir tarih değil. 2026-04-30 biçiminde yazın.
error-ends-before-start = Bu tarih ilk günden önce.
error-time-zone = “{ $text }” bir saat dilimi değil.
error-unknown-value = “{ $text }” geçerli değerlerden biri değil.
error-rank = “{ $text }” bir seviye değil. 30k–1k, 1d–9d veya 1p–9p kullanın.
error-komi = “{ $text }” bir komi değil. -400 ile 400 arasında, 6.5 gibi tam veya buçuklu bir sayı yazın.
error-amount = “{ $text }” bir miktar değil. 3.5, 184 veya 1¾ gibi yazın.
error-slug = Yalnızca a–z harfleri (ç, ğ, ı, ö, ş, ü olmadan), rakam ve tek tire kullanın; örneğin “{ $suggestion }”.
error-slug-taken = “{ $slug }” kullanımda.
error-bar-below-floor = Bar, tabanın altında.
error-too-many-categories = En çok { $most } kategori olabilir.
error-handicap-row = “{ $text }” uygun değil. Önce farkı (1–99), sonra taş sayısını (0–{ $most }), isterseniz de komiyi yazın.
error-handicap-row-twice = { $gap } farkı iki kez yazılmış.
error-fewer-rounds = { $n }. tur zaten eşleştirildi. Önce onu geri alın.

error-wrong-credentials = Kullanıcı adı veya şifre yanlış.
error-wrong-password = Bu, mevcut şifreniz değil.
error-password-length = Şifre { $least }–{ $most } karakter olmalı.
error-name-taken = { $name } adlı bir hesap zaten var.
error-no-such-account = { $name } adlı bir hesap yok.
error-sign-up-closed = Burada kayıt açık değil. Site yöneticisinden hesap isteyin.
error-link-spent = Bu bağlantı kullanılmış veya süresi dolmuş. Yenisini isteyin.
error-last-administrator = Sitede en az bir yönetici olmalı.
error-last-director = Bir sorumlu kalmalı. Önce başka birini ekleyin.

error-list-empty = Bu listede oyuncu yok.
error-list = { $rows } satırın düzeltilmesi gerektiği için kimse eklenmedi.
error-row-without-name = Bu satırda isim yok.
error-too-many-rows = Bir listede en çok { $most } satır olabilir.
error-too-many-players = En çok { $most } oyuncu olabilir.
error-player-has-games = { $name }, { $n }. turda yer aldığı için geri çekilebilir, ancak kaldırılamaz.

error-step = “{ $text }” bir kademe değil. Kademenin adını, 2–{ $stones } taş ya da “B B W” gibi zayıf oyuncunun lehine, en çok { $games } oyunluk bir döngü yazın.
error-no-guess = Nigiri için tahmin gerekir: “odd” (tek) veya “even” (çift).
error-not-your-guess = Tahmini { $name } yapmalı.
error-place-already-held = Hesabınız burada zaten başka bir oyuncuya bağlı.
error-not-a-member = { $name }, { $club } üyesi değil.
error-against-oneself = { $name } bir oyunun iki tarafında birden olamaz.
error-future-date = { $day } ileri bir tarih.
error-member-has-games = { $name } oyunları olduğu için ayrılabilir veya birleştirilebilir, ancak kaldırılamaz.
error-merge-opponents = { $first } ile { $second } aynı kayıt ya da birbirleriyle oynamışlar.
error-challenge-ended = Bu meydan okuma zaten bitti.
error-ask-an-officer = Bu oyunu artık yalnızca bir yetkili değiştirebilir.
error-pair-just-entered = Az önce bu ikisi için başka bir sonuç girildi. Bu ikinci bir oyunsa kazanana yeniden dokunun.
error-pair-entered-today = Bu ikisinin o gün zaten bir oyunu var. Sizinki ikinci bir oyunsa bunu işaretleyin.
error-nothing-adjusted = Hiçbir alan doldurulmadı.
error-games-header = “date, black, white, result” veya “date, winner, loser” sütunlarını içeren bir başlık satırı yok.
error-row-without-result = Bu satırda sonuç yok.
error-row-two-winners = Sonuç ile kazanan uyuşmuyor.
error-yes-or-no = “{ $text }” yerine “yes” (evet) veya “no” (hayır) yazın.
error-date-ambiguous = “{ $text }” tarihinde günün mü ayın mı önce geldiği belli değil. Tarihleri 2026-04-30 biçiminde yazın.
error-namesakes = { $name } adlı birden çok üye var. Şunlardan birini yazın: { $choices }.
error-workbook = Çalışma kitabı okunamıyor: { $detail }.
error-already-paired = { $n }. tur zaten eşleştirildi.
error-already-drafted = { $n }. tur zaten taslak olarak eşleştirildi. Turun sayfasından yayımlayın veya silin.
error-earlier-round = Önce { $n }. tur eşleştirilip yayımlanmalı.
error-later-round = Önce { $n }. tur geri alınmalı.
error-too-few-players = { $n }. tur için en az iki oyuncu gerekir.
error-open-games = { $n }. turda hâlâ sonucu girilmemiş { $games } oyun var.
error-round-is-draft = { $n }. tur taslak hâlinde. Önce yayımlayın.
error-pick-two = Bunun için tam iki oyuncu işaretleyin.
error-pick-one = Bunun için bir oyuncu işaretleyin.
error-game-is-settled = { $table } numaralı masadaki oyunun sonucu veya kifusu var. Önce onu silin.
error-handicap-needs-black = Avanslı oyunda kimin Siyah olduğu belli olmalı.
error-handicap-fills-board = Tahtaya bu kadar taş sığmaz.
error-already-drawn = Bu oyunun renkleri zaten belirlendi ya da oyun bitti.
error-no-hidden-stones = Tahmin bekleyen taş yok. Yalnızca bir tahmin yapılabilir.
error-colours-unknown = Bu oyunun renkleri henüz kaydedilmediği için kimin Siyah, kimin Beyaz olduğu belli değil.
error-result = “{ $text }” bir sonuç değil. B+R, W+3.5, B+T, W+F, B+, Draw, Void, BothWin veya BothLose kullanın.
error-no-margin = Farkı yazın ya da kazanma şekli için “Belirtilmedi” seçin.
error-margin-too-large = Bu tahtada bu kadar fark olamaz.
error-margin-and-komi = { $komi } komiyle sayım bu farkı veremez. Kontrol edin veya onaylayın.
error-count-empty = Siyah'ın veya Beyaz'ın sayımını girin.
error-count-not-in-halves = Alan, tam ve yarım mokularla sayılır.
error-count-too-large = { $board } noktalı bir tahtada bu sayım olamaz.
error-count-total = İki sayımın toplamı { $total }, ancak tahtada { $board } nokta var.

## Files that cannot be read

error-at-line = { $line }. satır: { $cause }
error-in-file = { $file }: { $cause }
error-in-file-at-line = { $file }, { $line }. satır: { $cause }
error-no-file = Bir dosya seçin.
error-file-too-large = Dosya { $megabytes } MB sınırını aşıyor.
error-xml = XML bozuk: { $detail }.
error-xml-cut-short = Dosya yarıda kesilmiş.
error-xml-too-large = Dosyada bir turnuvada olabilecekten çok daha fazla veri var.
error-player-unknown = “{ $text }” oyuncular arasında yok.
error-player-ambiguous = “{ $text }” birden çok oyuncuya uyuyor.
error-paired-twice = { $name }, { $n }. turda iki kez eşleştirilmiş.
error-not-sgf = Bu bir SGF oyun kaydı değil.
error-no-records-in-folder = Bu klasörde oyun kaydı yok.
error-several-games = Dosyada { $games } oyun var. Yalnızca bu oyunu ekleyin.
error-sgf-other-game = Bu, Go dışında bir oyunun kaydı.
error-sgf-size = “{ $text }”, 2×2 ile 25×25 arasında bir tahta değil.
error-sgf-point = “{ $text }” tahtada bir nokta değil.
error-sgf-cut-short = Kifu yarıda kesilmiş: bir kapanış parantezi eksik.
error-sgf-open-bracket = Kifu yarıda kesilmiş: bu köşeli parantez kapanmıyor.
error-sgf-too-long = Kifuda bir oyunda olabilecekten çok daha fazla veri var.
error-sgf-too-many-moves = Oyun { $most } hamle sınırını aşıyor.
error-sgf-too-many-games = Dosya { $most } oyun sınırını aşıyor.
error-not-record = Bu bir SGF, GIB, NGF veya UGF oyun kaydı değil.
error-record-lacks = Kifu yarıda kesilmiş veya bozuk: “{ $part }” eksik.
error-record-header-cut-short = Kifu yarıda kesilmiş: başlık bölümünün içinde bitiyor.
error-record-too-few = Kifu yarıda kesilmiş: { $stated } hamle olmalıyken { $found }. hamlede bitiyor.
error-record-move = “{ $text }” bu tahtada bir hamle değil.
error-record-move-order = Burada { $n }. hamle olmalıydı. Bir satır eksik veya sırası yanlış.
error-record-second-game = Burada ikinci bir oyun başlıyor. Her oyunu ayrı bir dosyaya kaydedin.

## The recorder

field-recorder = Oyuncular ve izleyiciler telefondan kifu tutabilsin
hint-recorder = Her oyunun sayfasında hamlelerin dokunarak girildiği bir tahta olur; herkes izleyebilir.
recorder = Kifu kaydı
start-recording = Kifu tut
go-on-recording = Kayda devam et
take-over-recording = Kaydı devral
discard-recording = Kaydı sil
being-recorded = Bu oyunun kifusu tutuluyor. Yeni hamleler oynandıkça görünür.
recorder-needs-script = Kifu tutmak için JavaScript gerekir.
recorder-board = Tahta. Ok tuşları nokta seçer, Enter oynar, Backspace hamleyi geri alır.
recorder-placing = Önce avans taşlarını yerleştirin.
recorder-undo = Geri al
recorder-pass = Pas
recorder-illegal = { $number }. hamle ({ $point }) { $kind }.
recorder-out-of-step = Bu arada başka bir pencerede başka hamleler kaydedildi. Sonraki hamleniz eklenmeden önce tahtayı kontrol edin.
recorder-too-long = Bir kayıtta en çok { $most } dokunuş olabilir.
recorder-tap-again = Doğru noktaya dokunun veya seçin:
recorder-keep = Böyle oynandı
recorder-drop = Kayda alma
recorder-waiting = Bağlantı yok. Devam edin: alınan taşlar bağlantı gelince görünür. Bu telefonda bekleyen dokunuşlar:
recorder-over = Oyun bitince
recorder-finish = Bitir ve kifuyu ekle
recorder-finish-hint = Oyun sayımla bittiyse önce iki oyuncu için de Pas düğmesine dokunun.
done-recording-finished = Kayıt tamamlandı.
done-recording-discarded = Kayıt silindi.
error-taps = Bu dokunuşlar okunamıyor.
error-cannot-record = Bu oyunun kifusu şu an tutulamaz.
error-being-recorded = Bu oyunun kifusunu başkası tutuyor.
error-recording-ended = Bu kayıt bitti ya da başkası devraldı.
error-has-other-record = Bu arada oyuna başka bir kifu eklendi. Hamleleriniz saklanıyor; o kifu kaldırılınca eklenebilir.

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
why-drawn = { $name }, { $from } puan grubundan { $to } puan grubuna indirildi: { $cause }{ $choice }.
cause-alone = { $score } puanda eşleşecek başka kimse yoktu
cause-odd = { $score } puan grubu, dışarıdan gelenlerle birlikte tek sayıdaydı
cause-met-all = { $score } puandaki herkesle daha önce oynadı
cause-later = daha yakın bir eşleştirme, şimdi veya ileride tekrar eşleşmeye yol açacaktı
cause-others = daha yakın bir eşleştirmede tekrar eşleşme ya da ayrı tutulanlar arasında daha çok oyun olacaktı
choice-only = {""}
choice-others-drawn = ; diğerleri daha önce alt gruba indirilmişti
choice-repays = ; bu, daha önce üst grupla eşleşmesini dengeliyor
choice-fits = ; tura daha uygun başka bir seçenek de yoktu
why-categories = Bir kategori kendi içinde eşleştirilemediği için bu ikisi kategoriler arası oynuyor.
why-rematch = Daha önce karşılaştılar, ancak tekrarsız bir eşleştirme mümkün değildi.
why-pinned = Bu oyunu turnuva direktörü sabitledi.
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

## Schedules, teams, sections and stages

field-groups = Grup sayısı
field-double = Herkes iki kez karşılaşır
field-league = Tüm turları birden yayımla; istenen sırayla oynansın
field-best_of = Bir eşleşmede en çok oyun
field-final_best_of = Finalde en çok oyun
hint-final_best_of = Boşsa diğer eşleşmelerdeki kadar.
field-tie_colours = Çok oyunlu eşleşmede renkler
field-third_place = Üçüncülük oyunu
field-second_final = Namağlup finalist iki kez yenilmeli
about-one-final = Kim namağlup olursa olsun, tek final oynanır
field-seed = Seribaşı sırası
hint-seed = Önce seribaşları, sonra güç sırasıyla diğerleri gelir.
field-full_handicap = Seviye farkının tamamını avans ver
field-doubled = Galibiyet 2, beraberlik 1 puan
field-first_table = İlk masa
fold-teams = Takımlar, çiftler ve masalar
field-lineup = Kimler oynar
lineup-singles = Bireysel
lineup-teams = Takımlar
lineup-pairs = Eşli Go
field-boards = Masa sayısı
about-teams = Takımlar, { $boards } masa üzerinden
field-team = Takım veya çift
field-board = Takımdaki sırası
hint-board = Boşsa güce göre. Son masadan sonrakiler yedektir.
no-team = Takımsız
teams-list-hint = Listenin başlığında Team sütunu yoksa her kulüp bir takımdır.
pairs-list-hint = Listenin başlığında Pair sütunu yoksa art arda her iki satır bir çifttir.
error-team-is-fixed = { $n }. tur bu oyuncunun takımına bağlı olduğu için takım değiştirilemez.
error-only-team-mates = Takım turnuvasında yalnızca aynı takımdan iki kişi yer değiştirebilir. Bir maçı değiştirmek için sabitleyip yeniden eşleştirin.
error-not-by-hand = Bu oyunlar kuraya göre belirlenir. 1. tur yayımlanmadan önce kurayı değiştirebilirsiniz: oyuncuların sayfalarında seribaşı sırası verip yeniden eşleştirin.
error-player-in-draft = { $name }, { $n }. turun taslağında. Önce taslağı silin.
error-fixed-by-draw = Bir tur eşleştirildikten sonra bu değiştirilemez. Önce turları geri alın.
error-group-too-large = Döner turnuvada bir grupta en çok { $most } katılımcı olabilir. Ayarlardan grup sayısını artırın.
error-no-tie-ready = Eleme tablosunda hazır eşleşme yok. Önceki bir oyunun sonucu bekleniyor.
sections = Bölümler
main-section = Ana
sections-link = Bölüm veya sonraki aşama ekle
sections-hint = Yaş grubu veya yan turnuva gibi bir bölümün kendi sistemi, kuralları, masaları ve sıralaması olur. Aşama ise öncekinin en iyilerini alır.
field-section_name = Bölümün veya aşamanın adı
field-follows = Oyuncuları
follows-none = Bölümlerdeki gibi kaydedilir
follows-stage = { $name } içindeki en iyiler
field-qualifiers = Kaç katılımcı yükselir
about-qualifiers = { $name } sıralamasında ilk { $top }
fold-section-more = Turlar, takımlar, avans ve tahta
add-section = Ekle
remove-section = Kaldır: { $name }
remove-section-sure = Oyuncuları, başka bir bölümde değillerse turnuvadan da çıkar.
choose-from-sections = Diğer bölümlerden seç
choose-qualifiers = Yükselenleri seç
tied-at-the-cut = Yükselecek son sırada eşitlik var: { $names }. Turnuva direktörü seçmeli.
enter-ticked = Seçilenleri kaydet
move-ticked = Buraya taşı
no-candidates = Turnuvadaki herkes zaten burada.
error-stage-unfinished = { $name } henüz bitmedi.
error-later-stage = { $name } başladı ve bu turlara bağlı. Önce onun turlarını geri alın.
error-section-in-use = İlk bölüm ile turları olan veya sonraki bir aşamaya bağlanan bölümler kaldırılamaz.
error-too-many-sections = Bir turnuvada en çok { $most } bölüm ve aşama olabilir.
error-table-in-other-section = Bu turda { $n } numaralı masa başka bir bölümde.

## Wishes

wishes = Eşleştirme istekleri
wishes-link = Sabit eşleşmeler, sabit masalar ve ayrı tutulacaklar
wishes-hint = Bunları yalnızca görevliler görür. Her biri sonraki eşleştirmeden itibaren geçerlidir.
field-wish = İstek
wish-kind-apart = Bir aileyi veya iki kişiyi ayrı tut
wish-kind-game = Bir oyunu sabitle
wish-kind-bye = Bayı sabitle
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
wish-stand-by = { $name } yedek bekler
done-wish-made = Kaydedildi. Turun taslağı varsa yeniden eşleştirin.
error-named-twice = Aynı oyuncu veya takım iki kez seçilmiş.
error-pinned-but-away = { $name }, { $n }. turda oynayacaklar arasında değil.
error-wish-contradicts = Bu, başka bir istekle çelişiyor: “{ $other }”. Önce onu kaldırın.

## Languages

language = Dil
language-name = Türkçe
rank-kyu = { $n }k
rank-dan = { $n }d
rank-professional = { $n }p
day-and-time = { $date }, { $time }

## Entry

enter-event = Turnuvaya kaydol
send-entry = Kaydı gönder
entry-closed = Kayıtlar kapalı.
entry-closes = Kayıtlar { $date } gününün sonunda kapanır.
places-left = { $n ->
    [0] Kontenjan dolduğu için bekleme listesine alınacaksınız.
    [one] Tek kişilik yer kaldı.
   *[other] { $n } kişilik yer kaldı.
    }
fee-is = Katılım ücreti: { $fee }
entry-hint = Hesap gerekmez. Size özel bir bağlantı verilir; turnuva boyunca sayfanız odur.
enter-another = Bu bağlantıya oyuncu ekle
fold-alias = Başka bir adla görün
field-alias = Takma ad
hint-alias = Yazarsanız herkes yalnızca bunu görür. Gerçek adı görevliler görür.
field-born = Doğum yılı
hint-born = Yaş ödülleri içindir. Gösterilmez.
field-contact = E-posta veya telefon
hint-contact = Yalnızca turnuva direktörleri görür; isterseniz silebilirsiniz.
done-entered = Başvurunuz ulaştı. Bu sayfayı yer imlerine ekleyin: bağlantısı sizin anahtarınızdır.
waiting-list = Bekleme listesi
error-entered-already = Bu bağlantıda bu isimde bir oyuncu zaten var.
entry-rules = Kayıt
field-entry_open = Herkes açık formdan kaydolabilir
field-closes_on = Son kayıt günü
field-cap = Kontenjan
hint-cap = Her bölüm için. Sonradan kaydolanlar yer açılmasını bekler.
field-fee = Katılım ücreti
hint-fee = Örneğin “300 TL, hakem masasında”. Ücret varsa hakem masası ödeyenleri işaretleyebilir.
field-questions = Kendi sorularınız
hint-questions = Her satıra bir soru.
field-check_in = Yalnızca yoklama verenleri eşleştir
hint-check_in = Bir tur oynamış olan herkes gelmiş sayılır. Turnuvanın ilk gününden itibaren oyuncular kendi bağlantılarından da yoklama verebilir.
error-too-many-questions = En çok { $most } soru olabilir.

## Check-in

check-in = Yoklama
present-of = { $entered } kişiden { $present } kişi burada
check-in-is-off = Gelsin gelmesin herkes eşleştirilir. Turnuva direktörü bunu Kayıt sayfasından değiştirebilir.
is-checked-in = { $name } yoklama verdi.
is-not-checked-in = { $name } yoklama vermedi.
paid = Ödedi
mark-paid = Ödendi say
likely-duplicate = Çift kayıt mı?
admit = Turnuvaya al
issue-link = Yeni özel bağlantı
issue-group-link = Bu bağlantıdaki herkes için yeni bağlantı
private-link-for = { $name } için özel bağlantı. Öncekiler artık geçersiz.
erase-contact = İletişim bilgilerini sil
erase-all-contacts = Tüm iletişim bilgilerini sil
erase-sure = Sorularınıza verilen yanıtlar da silinir; bu geri alınamaz.
done-erased = İletişim bilgileri silindi.
error-ask-the-desk = Lütfen hakem masasına başvurun.

## A player's own page

own-entered = Kaydınız alındı. Oyununuz burada görünecek.
own-waiting = Bekleme listesindesiniz. Turnuvaya alındığınızda bu sayfada yazacak.
own-withdrawn = Turnuvadan çekildiniz.
own-not-checked-in = Geldiğinizde yoklama verin, yoksa eşleştirilmezsiniz.
own-check-in = Buradayım
own-bye = { $n }. turda bay geçiyorsunuz.
own-no-game = { $n }. turda oyununuz yok.
own-against = Rakibiniz: { $name }
own-colour = Renginiz: { $colour }.
own-won = Kazandım
own-lost = Kaybettim
own-you-won = Kazandınız.
own-you-lost = Kaybettiniz.
own-how = İsterseniz önce nasıl bittiğini belirtin
own-margin = Fark (moku)
own-margin-zi = Fark (zi)
own-reported = Bildiriminiz: { $result }. Rakibiniz veya hakem masası onaylamalı.
own-to-confirm = { $name } bildirdi: { $result }. Onaylamak için aynı sonucu, itiraz etmek için başka bir sonuç girin.
own-disputed = İkinizin bildirimi farklı; hakem masasına haber verildi. Kendinizinkini düzeltin veya hakem masasına gidin.
own-missing = Rakibim gelmedi
own-missing-noted = Bir oyuncunun gelmediği hakem masasına bildirildi.
own-next = { $n }. turun başlangıcı: { $time }.
own-results = Sonuçlarım
own-away = Tur atla veya turnuvadan çekil
own-sit-out = { $n }. turu atla
own-play-after-all = Vazgeç, { $n }. turu oyna
own-withdraw-sure = Kalan turlarda oynamayacağım.
own-link = Özel bağlantınız
own-link-hint = Bağlantıyı bilen herkes sizin adınıza işlem yapabilir. Kaybederseniz hakem masası yenisini verebilir.
starts-at = Başlangıç: { $time }
error-result-stands = Bu oyunun zaten geçerli bir sonucu var. Yanlışsa lütfen hakem masasına gidin.
error-past-cut-off = O turu kendiniz değiştirmeniz için artık çok geç. Lütfen hakem masasına başvurun.

## The desk

desk = Hakem
desk-out = Sonuç beklenen masalar: { $n }
desk-unconfirmed = Bildirildi, onay bekliyor: { $n }
desk-disputes = İtirazlı: { $n }
desk-missing = Gelmeyenler: { $n }
note-no-show = Masasına gelmeyen var
both-here = İkisi de geldi
forfeit = Hükmen yenik
forfeit-at = hükmen yenilgi saati: { $time }
no-shows-question = Bu oyuncular { $n }. tura gelmedi. Aksini belirtmezseniz yine eşleştirilirler.
next-no-shows = { $n }. tura gelmeyen var.
next-ask = Devam edecekler mi, belirtin
field-keyed = Klavyeyle sonuç
hint-keyed = Masa numarası, ardından Siyah kazandıysa B, Beyaz kazandıysa W, beraberlikte D.
error-keyed = “{ $text }” uygun değil. Masa numarasını, ardından B (Siyah), W (Beyaz) veya D (beraberlik) yazın.
error-table-has-result = { $n } numaralı masanın zaten sonucu var: { $result }. Turun sayfasından değiştirin.
announcements = Duyurular
field-announcement = Herkese duyurun
announce = Duyur
timetable = Program
timetable-hint = Saatler turnuvanın saat dilimine göredir: { $zone }.
field-lateness = Hükmen yenilgi için gecikme (dakika)
field-cut_off = Tur atlama, başlangıçtan kaç dakika önce kapanır
hint-cut_off = Tur eşleştirilince de kapanır.
field-rooms = Salonlar
hint-rooms = Her satıra bir salon; önce ilk masasının numarası: “1 Ana salon”, “21 Kütüphane”.
error-start = “{ $text }” bir tarih ve saat değil. 2026-05-01 10:00 biçiminde yazın.
error-starts-earlier = Bu saat { $n }. turun başlangıcından önce.
error-room = “{ $text }” uygun değil. Masa numarasını, ardından kısa bir ad yazın.
edit-leftovers = Kalanları eşleştir
mend-hint = Geç gelenleri veya ayrılanları işaretleyip kalanları eşleştirin. Diğer masalar değişmez.
why-leftovers = Biri geç geldiği veya ayrıldığı için açıkta kalmışlardı.
invite-by-link = Bağlantıyla davet et
staff-link = Bu bağlantı, 7 gün içinde tek bir kişiyi görevli olarak ekler.
join-intro = Görevli olmaya davet edildiniz. Göreviniz: { $role }.
join-staff = Görevli ol
done-joined = Artık görevlisiniz.
projector = Projeksiyon

## Paper

paper = Çıktılar
paper-tables = Masaya göre
paper-names = İsme göre
paper-slips = Sonuç fişleri
paper-wall = Duvar listesi
paper-cards = İsim kartları
paper-certificates = Sertifikalar
print-this = Yazdır
stamp = Yazdırıldı: { $when }, sürüm { $version }
opponent = Rakip
slip-hint = Kazananı işaretleyin, ikiniz de imzalayın ve hakem masasına getirin.
certificates-for-all = Her oyuncu için ekle
certificate-place = { $n }. sıra
certificate-signer = Turnuva direktörü

## Corrections and the journal

correction-title = Önceki bir turun sonucunu değiştir
correction-hint = Sonraki eşleştirmeler aynı kalır. Sıralama şöyle değişir:
field-correction_reason = Gerekçe (günlüğe yazılır)
shift = { $name }: { $from }. sıradan { $to }. sıraya
no-shift = Kimsenin sırası değişmiyor.
leave-as-it-is = Olduğu gibi bırak
journal = Günlük
older-steps = Daha eski işlemler
undo-step = Geri al
undone = Geri alındı
done-undone = İşlem geri alındı.
told = { $what }: { $subject }{ $more ->
    [0] {""}
   *[other] {" "}ve { $more } tane daha
    }
told-game = masa { $table }, { $first } – { $second }
told-in-round = { $n }. tur, { $game }
told-result = { $game }. { $result }
told-correction = { $game }. { $result } (önceki: { $before })
told-undo = Geri alma yoluyla. { $what }
told-and = { $first }; { $second }
error-cannot-undo = Bu işlem geri alınamaz.
error-steps-depend = Buna bağlı sonraki işlemler var ({ $count }). Önce, en yeniden başlayarak onları geri alın: { $steps }.
journal-event-created = Turnuva oluşturuldu
journal-settings-changed = Ayarlar değişti
journal-stage-added = Bölüm eklendi
journal-stage-changed = Bölüm değişti
journal-stage-removed = Bölüm kaldırıldı
journal-staff-changed = Görevliler değişti
journal-staff-invited = Görevli davet edildi
journal-archived-changed = Arşivlendi veya arşivden çıkarıldı
journal-competition-deleted = Silindi
journal-entry-changed = Kayıt ayarları değişti
journal-timetable-changed = Program değişti
journal-prizes-changed = Ödüller değişti
journal-finalised = Kesinleştirildi
journal-reopened = Yeniden açıldı
journal-announced = Duyuru yapıldı
journal-announcement-removed = Duyuru kaldırıldı
journal-player-added = Oyuncu kaydedildi
journal-player-changed = Oyuncu düzenlendi
journal-player-withdrawn = Çekildi
journal-player-returned = Geri döndü
journal-player-removed = Kaldırıldı
journal-checked-in = Yoklaması alındı
journal-checked-out = Yoklaması geri alındı
journal-fee-changed = Ücret durumu değişti
journal-place-given = Turnuvaya alındı
journal-link-issued = Yeni özel bağlantı
journal-contacts-erased = İletişim bilgileri silindi
journal-wish-made = İstek eklendi
journal-wish-dropped = İstek kaldırıldı
journal-round-paired = Eşleştirildi
journal-round-published = Yayımlandı
journal-round-unpublished = Yeniden taslak yapıldı
journal-round-edited = Eşleştirme düzenlendi
journal-round-taken-back = Tur geri alındı
journal-round-restored = Geri getirildi
journal-bar-settled = Bar sabitlendi
journal-result-entered = Sonuç
journal-result-reported = Sonuç bildirildi
journal-no-show-noted = Gelmedi işareti kondu veya kaldırıldı
journal-terms-changed = Koşullar değişti
journal-penalties-changed = Cezalar değişti
journal-draw-started = Renk çekilişi başladı
journal-draw-ended = Renk çekilişi bitti
journal-colours-drawn = Renkler belirlendi
journal-colours-recorded = Renkler kaydedildi
journal-record-attached = Kifu eklendi
journal-record-removed = Kifu kaldırıldı
journal-record-checked-again = Kifu yeniden kontrol edildi
journal-record-left-over = Kifu yerleştirilemedi
journal-record-discarded = Kifu silindi
journal-recording-started = Kifu kaydı başladı
journal-recording-discarded = Kifu kaydı silindi
journal-ruled = Hakem kararı

## Prizes and the end

prizes = Ödüller
add-prize = Ödül ekle
field-merit = Ödül türü
merit-place = İlk sıralar
merit-wins = Galibiyet sayısı
merit-ranks = Seviye aralığı
merit-age = Yaş grubu
merit-country = Ülke
merit-promotion = En üst dilime seviye yükseltme (升段)
merit-clubs = Kulüpler veya okullar
field-winners = Kazanan sayısı
field-least_wins = En az galibiyet
field-weakest = En düşük seviye
field-strongest = En yüksek seviye
field-born_from = En erken doğum yılı
field-share = Seviye atlayanların yüzdesi
field-counted = Her biri için sayılan oyuncu sayısı
field-prize_name = Adı (isteğe bağlı)
prize-wins = En az { $n } galibiyet
prize-age = { $year } ve sonrası doğumlular
prize-country = Ülkenin en iyisi: { $country }
prize-promotion = Seviye yükseltme
prize-clubs = Kulüpler, en iyi { $n } oyuncuya göre
no-prize-winner = Kazanan yok
one-prize-each = Bu sırayla, kişi başına tek ödül.
allow-many-prizes = Birden fazlasına izin ver
allow-one-prize = Kişi başına tek ödül ver
prizes-so-far = Henüz tüm turlar oynanmadı.
finalise = Kesinleştir
finalise-hint = Kesinleştirince tüm bölümlerin sıralaması dondurulur ve ödüller herkese gösterilir.
finalised = Kesinleşti
finalised-hint = Sıralama ve ödüller kesinleşti.
reopen = Yeniden aç
copy-event = Gelecek yıl için kopyala
done-copied = Bu, 52 hafta sonrası için oluşturulan kopya; henüz oyuncusu yok.
error-finalised = Bu turnuva kesinleşti. Turnuva direktörü Ödüller sayfasından yeniden açabilir.
error-cannot-finalise = Bazı oyunların hâlâ sonucu yok: { $games }.
error-too-many-prizes = En çok { $most } ödül olabilir.

## Files in and out

read-file = Dosyayı oku
choose-another-file = Başka dosya seç
preview-hint = Okunanlar bunlar. Henüz hiçbir şey kaydedilmedi.
preview-teams = Takımlar
preview-categories = Kategoriler
preview-club-groups = Kulüp grupları
preview-games = { $rounds } turda { $games }{ $open ->
    [0] {""}
    *[other] , { $open } tanesi sonuçsuz
    }
source-opengotha = OpenGotha
source-pairgoth = Pairgoth
source-macmahon = MacMahon
source-egf = EGF sonuçları
source-ffg = FFG sonuçları
source-aga = AGA sonuçları
source-teai = Teai
done-results-only = Sonuç dosyasında masa ve puan yoktur, ayar da azdır. Ayarlarda sistemi, avansı ve süreyi denetleyin.
done-time-guessed = Dosya yalnızca ek süreyi de içeren düzeltilmiş süreyi veriyor; buna uyan bir süre sistemi seçildi. Ayarlarda denetleyin.
done-stones-from-grades = Bazı oyunlarda taş sayısı yok; EGF'nin yaptığı gibi seviyelerden hesaplandı.
done-rounds-guessed = Dosyada tur yok; oyunlar sırasına göre turlara bölündü.
done-games-without-result = “?” işaretli oyunların sonucu yok. OpenGotha beraberlikleri ve hükmen sonuçları da böyle yazar.
done-teams-as-players = Her takım ya da çift, üyeleri olmadan tek oyuncu olarak aktarılır.
done-other-scoring = Dosya, oynanmayan turları SOS'ta Teai'den farklı sayıyor; eşitlik bozmalar farklı çıkabilir.
error-not-a-tournament = Bu, Teai'nin okuduğu bir turnuva dosyası değil: OpenGotha, Pairgoth, MacMahon, EGF, FFG, AGA ya da kendi biçimi.
error-json-file = JSON olması gerektiği gibi değil: { $detail }.
error-newer-file = Dosyanın biçim sürümü { $version }; bu Teai onu tanımıyor. Okumak için Teai'yi güncelleyin.
error-out-of-range = Değer aralık dışında, çok uzun ya da diğerleriyle çelişiyor.
error-unknown-member = “{ $name }” diye bir alan yok.
error-cell = “{ $text }”, 5+/b2 gibi bir sonuç değil. Her satır bunlardan { $rounds } tanesiyle bitmeli.
error-no-grade = Satırda ad ve ardından seviye yok.
error-cells-disagree = { $n }. turda { $opponent } numaralı oyuncuda bu oyun aynı sonuç, renk ve taşla yer almıyor.
error-aga-game = Bir oyun şunlardan oluşur: Beyazın numarası, Siyahın numarası, kazananın rengi, taş sayısı ve komi.
files = Dosyalar
files-link = Puan dosyaları ve indirmeler
other-files = Diğer dosyalar
add-to-calendar = Takvime ekle
winner = Kazanan
target-xml = OpenGotha
target-h9 = EGF sonuçları
target-tou = FFG sonuçları
target-aga = AGA sonuçları
target-csv = CSV olarak sıralama
target-xlsx = Excel çalışma kitabı
target-sgf = Oyun kayıtları
target-ics = Takvim
target-html = Web sayfası
target-json = Teai'nin kendi dosyası
target-hint = { $target ->
    [xml] OpenGotha ya da Pairgoth'ta sürdürmek için.
    [csv] Gerçek adlarla. Oyuncu listesi olarak yeniden okunabilir.
    [xlsx] Sıralama ve her tur, gerçek adlarla.
    [sgf] Hepsi, SGF'lerden oluşan bir zip olarak.
    [ics] Her turun başlangıcı.
    [html] Kulübünüzün sitesi için tüm etkinlik tek dosyada.
    [json] İletişim bilgileri dahil her şey. Her Teai içe aktarabilir.
    *[other] Göndermeden önce denetlenir.
    }
error-export = Dosya yazılamadı: { $detail }.
error-no-schedule = Etkinliğin ne tarihi ne de programı var.
error-no-records = Hiçbir oyunun kaydı yok.
error-pairs-unrated = Hiçbir puan kurumu Pair Go'yu puanlamaz.
error-no-games-to-rate = Henüz yayımlanmış tur yok; puanlanacak bir şey de yok.
error-name-unwritable = “{ $name }” adı bu dosyanın harfleriyle yazılamıyor. Latin harfleriyle girin.
export-one-section = Bu dosya tek bölüm içerir: { $name }.
export-namesakes = OpenGotha aynı adlı iki oyuncuyu kabul etmez; şunlar numaralandı: { $names }.
export-clubs-cut = OpenGotha'da kulüp adları dört harflidir: { $names }.
export-countries = OpenGotha'da ülkeler iki harflidir; şu oyuncularınki yazılmadı: { $names }.
export-beyond-opengotha = OpenGotha en çok { $players } oyuncu ve { $rounds } tur alır; bu dosyayı tam açamaz.
export-other-system = OpenGotha'da bu sistem yok; sonraki turları başka türlü eşler.
export-criteria = OpenGotha'da bazı eşitlik bozmalar yok; sıralaması farklı olabilir.
export-pairs = Her çift tek oyuncu olarak yazılır.
export-byes = Bir turda birden çok bay var; OpenGotha birini tutar.
export-odds = OpenGotha tek oyuna özel komi ve 9'dan çok taş tutmaz.
export-void = Geçersiz oyun, iki taraf için de yenilgi olarak yazılır.
office-egf = EGF
office-ffg = FFG
office-aga = AGA
office-id = { $office ->
    [egf] EGF PIN
    [ffg] FFG lisansı
    *[aga] AGA numarası
    }
fold-ids = Puan kurumlarındaki numaralar
check-clean = Bakılması gereken bir şey yok.
check-class = { $class } sınıfı: { $time }, düzeltilmiş süre olarak { $minutes } dakika eder.
check-no-class = Oyunlar EGF'nin hiçbir sınıfına girmeyecek kadar hızlı: düzeltilmiş süre { $minutes } dakika. Ayarlardaki süreyi denetleyin.
check-small-board = Tahta 19×19 değil. Bu oyunları puanlayıp puanlamadığını kuruma sorun.
check-open-games = Sonucu olmadığı için yazılmadı ({ $count }, turlarıyla): { $names }.
check-rounds-to-come = { $rounds } turun yalnızca { $played } tanesi yayımlandı.
check-no-date = Etkinliğin tarihi yok.
check-no-place = Etkinliğin yeri yok.
check-no-id = { $id } yok ({ $count }): { $names }.
check-bad-id = { $id } doğru biçimde değil, yazılmadı: { $names }.
check-shared-id = Başka bir oyuncuyla aynı { $id }: { $names }.
check-lapsed = Liste hazırlandığında lisansı ya da üyeliği ödenmemişti: { $names }.
check-no-rank = Seviyesi olmadığı için 30k yazıldı: { $names }.
check-jump = Seviyesi puanının iki ya da daha çok üstünde; bu, puanı sıfırlayabilir: { $names }.
check-doubtful-name = Ad ayrı girilmemiş ya da rakam veya işaret içeriyor. İlk sözcüğü soyadı olarak gönderilir: { $names }.
check-namesakes = Başka bir oyuncuyla aynı ad: { $names }.
check-respelled = Dosya bu adları olduğu gibi tutamıyor; yazımlarını denetleyin: { $names }.
check-no-country = Kodundan ya da İngilizce adından tanınan bir ülke olmadığı için XX yazıldı: { $names }.
check-by-default = Hükmen sonuçlandığı için puanlanmaz: { $names }.
check-by-default-rated = Hükmen sonuçlandı, ama OpenGotha'nın FFG için yaptığı gibi oynanmış oyun olarak yazıldı. Çıkarılabilirler: { $names }.
check-unrated = Dosya bu sonuçları gösteremiyor; puanlanmazlar: { $names }.
check-many-stones = 9'dan çok taş; kurum kabul etmeyebilir: { $names }.
played-online = Çevrim içi oynanan oyunlar olarak değiştir
played-at-the-board = Tahta başında oynanan oyunlar olarak değiştir
leave-out-by-default = Hükmen oyunları çıkar
keep-by-default = Hükmen oyunları tut
fill-from-list = Numaraları puan listesinden doldur
show-rating-changes = Beklenen puan değişimlerini göster
hide-rating-changes = Puan değişimlerini gizle
rating-change = ±GoR
rating-change-legend = ±GoR: EGF'nin { $class } sınıfı formülüne göre beklenen puan değişimi. Son söz kurumundur
load-spreadsheet = Tablo dosyası yükle
field-sheet_file = CSV, Excel ya da OpenDocument dosyası
field-encoding = Kodlama
hint-encoding = Yalnızca harfler bozuk çıkarsa seçin.
encoding-guessed = Kendin bul
list-preview = Önizleme
list-columns = Her sütunun anlamı
list-edit = Metni düzenle
list-row = { $line }. satır için ne yapılsın
load-list = Listeyi yükle
read-again = Yeniden oku
column-last-name = Soyadı
column-first-name = Ad
column-rank = Seviye
column-rating = Puan
column-club = Kulüp
column-country = Ülke
column-team = Takım ya da çift
column-born = Doğum yılı
column-egf-pin = EGF PIN
column-ffg-licence = FFG lisansı
column-aga-id = AGA numarası
column-other = Kullanılmaz
row-mend = Yukarıdaki metinde düzelt
row-update = Oyuncuyu güncelle
row-namesake = Başka biri olarak ekle
row-skip = Atla
row-new = Yeni
row-same = Zaten kayıtlı
done-players-changed = Zaten kayıtlı oyuncular güncellendi.
error-which-namesake = { $name } adında birden çok oyuncu var. Onları ayıran kulübü ya da seviyeyi yazın.
error-old-workbook = Bu, eski ya da parolalı bir Excel çalışma kitabı. xlsx ya da CSV olarak kaydedin.
error-not-a-sheet = Bu, CSV, xlsx, ods ya da düz metin değil.
error-zip-not-a-sheet = Bu bir xlsx ya da ods dosyası değil, zip. Açıp içindeki listeyi kullanın.
error-column-twice = “{ $first }” ile “{ $second }”, ikisi de “{ $column }” sayılan iki sütunda. Bu sütunlardan birini dışarıda bırakın.
error-digits-lost = “{ $text }” hesap tablosunda yuvarlanmış. Sütununu metin olarak biçimlendirip dosyayı yeniden kaydedin.
rating-lists = Puan listeleri
rating-lists-hint = EGF, FFG ya da AGA'nın yayımladığı listeyi yükleyin. Yönettiğiniz her etkinlikte kayıt formu ve masa, adları internetsiz olarak bu listeden tamamlar.
field-rating_list = Puan listesi
hint-rating_list = EGF'nin tüm oyuncular sayfası, metin olarak FFG échelle'i ya da AGA'nın TDListA veya TDListB dosyası. Yenisi eskisinin yerini alır.
rating-list-size = { $names } ad, yüklenme: { $day }
done-list-loaded = Liste yüklendi: { $count } ad.
refresh-ratings = Oyuncuların puanlarını yenile
refresh-hint = Kutusu olanlar yalnızca adla bulundu. Başka biriyse işareti kaldırın. Girilmiş seviyeler değişmez.
refresh-nothing = Liste kimseyi değiştirmiyor.
refresh-listed-as = Listede: { $home }
refresh-missing = Listede yok ya da birden çok kez var: { $names }.
done-refreshed = { $count } oyuncu güncellendi.
error-not-a-rating-list = Bu, EGF, FFG ya da AGA'nın puan listesi değil.
error-list-row = “{ $text }”, { $office } listesinin bir satırı değil.
error-id-entered = Bu { $id } ile kayıtlı biri zaten var. Bağlantınızı masadan isteyin.
row-repeated = Ad, seviye ve kulüp { $line }. satırla aynı.
check-other-grade = İçe aktarılan dosya başka bir seviye bildiriyor; oyuncunun seviyesini değiştirene kadar o gönderilir: { $names }.

## Running a server

error-throttled = Çok fazla deneme yapıldı. Bir dakika bekleyip yeniden deneyin.
error-disk = Sunucu diskine yazamadığı için hiçbir şey kaydedilmedi; disk dolu olabilir.
error-too-slow = İsteğin ulaşması çok uzun sürdü. Yeniden deneyin.
reset-title = { $name } için yeni parola
offer-reset = Parola sıfırlama bağlantısı oluştur
reset-link = Bu bağlantıyı kendisine verin. Bir gün içinde, bir kez çalışır:
