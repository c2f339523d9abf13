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
export-disqualified = OpenGotha diskalifiyeyi gösteremez ve şu oyunculara sıra verir: { $names }.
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
check-disqualified = Diskalifiye edildikleri için diğerlerinin altında yer alırlar. Dosya nedenini belirtemez ve oyunları reytinge sayılır: { $names }.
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
