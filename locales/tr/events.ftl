## A new event

create-event = Turnuva oluştur
change-later = Her şey sonradan, tur aralarında bile değiştirilebilir.
new-event-more = { $rounds } tur · bunu, tahtayı, yeri veya tarihleri değiştir
field-name = Ad
field-format = Format
format-mcmahon = McMahon: her seviye için
format-swiss = İsviçre: galibiyeti eşit olanlar karşılaşır, avanssız
format-swiss-handicap = İsviçre: galibiyeti eşit olanlar karşılaşır, tam avanslı
format-round-robin = Döner: herkes herkesle oynar
format-league = Lig: oyun sırası serbest döner turnuva
format-knockout = Eleme
format-double-elimination = Çift eleme: iki yenilgi alan elenir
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

## Players

players-n = { $n } oyuncu
no-players = Henüz kayıtlı oyuncu yok.
paste-list = Liste yazın veya yapıştırın
field-list = Her satıra bir oyuncu
hint-list = Örneğin “Kaya, Ayşe 3k Ankara”; önce soyadı yazılır. Yalnızca isim yeterlidir. Hesap tablosundan kopyalanan satırlar da başlıklı veya başlıksız kullanılabilir.
add-players = Oyuncuları ekle
add-one-player = Tek oyuncu ekle
add-player = Oyuncu ekle
edit-player = Düzenle, turda oynatma veya turnuvadan çıkar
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
withdraw = Turnuvadan çıkar
rejoin = Yeniden kat
start = Başlangıç puanı
starting-score = 1. turdan önceki McMahon puanı. Güçlü seviye daha yüksek başlar
status-withdrawn = çekildi
status-provisional = kesinleşmedi
status-joined = { $n }. turdan itibaren
status-sits-out = oynamadığı { $count ->
        [one] tur
       *[other] turlar
    }: { $rounds }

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
hint-seed = Başlangıç sırasındaki yeri; favori için 1. Sırası olmayanlar güçlerine göre arkadan gelir.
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
error-team-is-fixed = { $n }. tur bu oyuncunun takımına bağlı; başka takıma geçemez. Takımın adı ise değiştirilebilir.
error-only-team-mates = Takım turnuvasında yalnızca aynı takımdan iki kişi yer değiştirebilir. Bir maçı değiştirmek için sabitleyip yeniden eşleştirin.
error-not-by-hand = Bu oyunlar oyuncuların başlangıç sırasına göre belirlenir. 1. tur yayımlanmadan önce bu sırayı değiştirebilirsiniz: oyuncuların sayfalarında seribaşı sırası verip yeniden eşleştirin.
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
disqualify = Diskalifiye et
reinstate = Diskalifiyeyi geri al
warning-disqualifies = { $name } turnuvadan çekilir; varsa takımı ya da çiftiyle birlikte hiçbir bölümde derece ve ödül alamaz. Oyunları kalır.
warning-reinstates = { $name } yeniden derece ve ödül alabilir. Eşleştirilmesi için ayrıca turnuvaya yeniden katın.
rename-team = Takımın adını değiştir
field-team_name = Takımın adı
error-team-name-taken = Başka bir takımın adı “{ $name }”.
warning-entered-elsewhere = { $section } içinde de { $name } adlı bir oyuncu var. Bu, başka bir kişi olarak kaydedilir ve ikisi de eşleştirilir.
warning-stays-moved = { $name }, { $section } bölümüne taşınmıştı; buraya yeniden kaydedilmez.
warning-goes-public = { $name } artık gizli olmaz: adresini bilen herkes oyuncuların adlarını ve sonuçları görebilir.
row-also-here = Burada da oynasın
row-moved = { $section } bölümüne taşınmıştı.
row-elsewhere = { $section } bölümünde oynuyor.
row-namesake-elsewhere = { $section } bölümünde bu adda, ama seviyesi ya da kulübü farklı bir oyuncu var.
field-per_group = Her gruptan bu kadar kişi yükselir
error-one-qualifier = Bir aşama için en az iki oyuncu gerekir.
about-qualifiers-per-group = { $name } aşamasında her grubun ilk { $top } oyuncusu
tied = eşit
tick-of-the-tied = Bunlardan { $n } tanesini işaretleyin.
error-nothing-to-finalise = Henüz hiçbir tur yayımlanmadı; kesinleştirilecek bir şey yok.
warning-withdraws-from-later = { $name }, { $stage } aşamasından da çekilir.
warning-disqualified-plays = { $name } diskalifiye edilmiş durumda. Eşleştirilir, ama derece ya da ödül alamaz.
warning-joins-pair = { $name }, zaten bir turda yer alan { $pair } çiftine katılır. Bir çiftin adı ve seviyesi, önceki turlarda da, ilk iki üyesine göre belirlenir.
own-withdraw = Çekil
hint-format = McMahon, gücü yakın oyuncuları eşleştirir ve çoğu turnuvaya uyar. İsviçre sisteminde herkes eşit başlar.
