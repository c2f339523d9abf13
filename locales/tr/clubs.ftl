## Claiming a place

link-for = { $name } için bağlantı oluştur
place-link = Bu bağlantıyı { $name } adlı oyuncuya gönderin. 30 gün içinde bir kez kullanılabilir; önceki bağlantının veya bu oyuncuya bağlı hesabın yerini alır.
claim = Ben { $name }
claim-intro = Bu bağlantı { $name } içindir. Bununla sonuçlarınızı kendi telefonunuzdan girebilirsiniz.
claim-sign-in = Hesabınız varsa giriş yapın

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
hint-add_unknown = Adlarından sonra yazan seviyeyle başlarlar, örneğin “Ali 10k”. Yoksa seviyesiz başlarlar.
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

ladder-rules = Bu merdiven nasıl işler
ladder-rule = { $label }: { $value }
points-gap = { $first } { $first_points }, { $second } { $second_points } puanda: fark { $gap }.
challenge-reported = Oyun bildirildi; rakibin veya bir yetkilinin onayını bekliyor.
game-waits-today = Bugünkü oyunlardan biri sonucunu bekliyor; dokunuş o oyuna sayılır. İkinci bir oyun için önce bunu işaretleyin:
hidden-event-games = Burada gösterilmeyen { $n } turnuva oyunu daha sayılıyor.
unmatched-members = { $event } turnuvasında üyelerle aynı adı taşıyan, ancak oyunları henüz sayılmayan oyuncular var: { $names }
roster-outsiders = Bir üyeyle eşleştirilmemiş oyuncular
roster-outsiders-hint = Oyunları kulübe sayılmaz. İçlerinden biri üyeyse hangi üye olduğunu belirtin.
roster-player = Bu oyuncu
roster-is-member = şu üyedir
journal-member-linked = Kulüp üyesiyle eşleştirildi

## Warnings

warning-season-changes = { $day } tarihinde kapanan { $name } sezonunun son sıralaması değişecek.
warning-season-empty = { $name } sezonu hiç oyun olmadan kapanacak.
warning-season-leaves-out = Şu üyeler { $day } tarihinde merdivende değildi ve sezonun sıralamasında yer almayacak: { $names }.
warning-leaver-resigns = { $name }, { $opponent } ile arasındaki açık meydan okumayı kaybedecek.
warning-leaver-loses-place = { $name }, { $place }. sırayı bırakacak ve dönerse en sondan başlayacak. İzne ayrılan sırasını korur.
warning-rank-keeps-points = { $name } { $rank } olacak, ancak puanı { $points } kalacak ve avans puana göre verilir. { $rank } için başlangıç { $start } puandır: puanı da değiştirmek için onu da doldurun.
warning-rank-keeps-rating = { $name } { $rank } olacak, ancak reytingi { $rating } kalacak ve avansı { $playing } gibi hesaplanacak. Reytingi de değiştirmek için onu da doldurun.
warning-claim-ends = { $name } adlı oyuncuya bağlı hesabın bağı kaldırılacak.
warning-report-replaced = Bu, onay bekleyen bir bildirimin yerini alacak ({ $name } bildirdi: { $result }). Sizinki ikinci bir oyunsa geri dönüp “Bu başka bir oyun” kutusunu işaretleyin.
warning-games-start-counting = Bu turnuvanın { $n } oyunu kulübe sayılmaya başlayacak; merdiven ve reytingler, kapanmış sezonlarda da, değişecek.
warning-games-stop-counting = Bu turnuvanın { $n } oyunu artık kulübe sayılmayacak; merdiven ve reytingler, kapanmış sezonlarda da, geri alınacak.
warning-names-exposed = { $event }, üyelerin adlarını { $listed ->
        [0] bağlantısı olan herkese
       *[other] herkese
    } gösterecek; kulüpleri ise göstermiyor.
warning-not-members = Şu oyuncular bir üyeyle eşleştirilmedi, bu yüzden oyunları kulübe sayılmayacak: { $names }. Bir yetkili onları “Kulüp üyelerinden oyuncu ekle” sayfasında eşleştirebilir.
warning-entered-by-name = { $name } zaten kayıtlı. O oyuncu bu üye sayılacak ve yeniden eklenmeyecek.

## Refusals

error-place-already-held = Hesabınız burada zaten başka bir oyuncuya bağlı.
error-not-a-member = { $name }, { $club } üyesi değil.
error-against-oneself = { $name } bir oyunun iki tarafında birden olamaz.
error-future-date = { $day } ileri bir tarih.
error-member-has-games = { $name } oyunları olduğu için ayrılabilir veya birleştirilebilir, ancak kaldırılamaz.
error-merge-opponents = { $first } ile { $second } aynı kayıt ya da birbirleriyle oynamışlar.
error-challenge-ended = Bu meydan okuma zaten bitti.
error-pair-just-entered = Az önce bu ikisi için başka bir sonuç girildi. Bu ikinci bir oyunsa kazanana yeniden dokunun.
error-pair-entered-today = Bu ikisinin o gün zaten bir oyunu var. Sizinki ikinci bir oyunsa bunu işaretleyin.
error-nothing-adjusted = Hiçbir alan doldurulmadı.
error-namesakes = { $name } adlı birden çok üye var. Şunlardan birini yazın: { $choices }.
error-season-closed = { $name } sezonu { $day } tarihinde zaten kapandı. Yeniden kapatmak için önce onu geri alın.
error-member-matched = { $player } veya { $name } zaten başka biriyle eşleştirilmiş.
warning-taken-for-members = Bunlar üyelerle aynı adı taşıyor, bu yüzden oyunları o üyelere sayılır: { $names }. Biri başka bir kişiyse onu daha uzun bir adla kaydedin.
warning-game-in-closed-season = Bu etkinlik bir kulüp için sayılıyor ve oyunun oynandığı sezon kapandı. O sezonun son sıralaması değişebilir.
note-black-by-rank = { $n } oyunda avans var ama renk yok, bu yüzden seviyesi düşük olan Siyah sayıldı.
note-games-known = { $n } oyun zaten burada ve yeniden eklenmiyor.
done-games-known = Zaten burada olan oyunlar yeniden eklenmedi.
note-new-members = Şunlar üye olacak: { $names }.
error-stones-without-black = Oyunda avans var, ama ne satır ne de seviyeler kimin aldığını söylüyor. O oyuncunun adıyla bir “Siyah” sütunu ekleyin.
field-skip_faults = Yüklenemeyen satırları dışarıda bırak
error-games-faults = { $rows } satıra bakmak gerektiği için hiçbir şey eklenmedi.
past-game-won = { $name } kazandı
past-game-undecided = Kazanan yok
past-game-black = { $name } Siyah'tı
past-game-stones = { $name } Siyah'tı, avans { $n }
past-game-known = Zaten var
withdraw-challenge = Geri çek
