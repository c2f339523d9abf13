# Sections
whole-event = Tüm etkinlik
format-as-the-event = Etkinliğin geri kalanı gibi
field-inherits = Etkinliğin ayarlarındaki, ödüllerindeki ve programındaki değişiklikleri izle
hint-inherits = Burada farklı ayarladığınız her şey öyle kalır.
reach-hint = Buradaki değişiklik, etkinliği izleyen { $n } bölümün hepsinde yapılır. Yalnızca birini değiştirmek için onu yukarıdan seçin.
warning-section-keeps = { $section } kendi değerini korur. { $field }: { $value }
warning-section-keeps-prizes = { $section } bölümünde bu ödül yok, kendi ödülleri kalır.
error-section-cannot-follow = Bu değişiklik bölümün kendi ayarlarına uymuyor. Önce onları değiştirin ya da bölüm etkinliği izlemesin.
deletes-all-sections = Bu, etkinliğin tamamını bütün bölümleriyle birlikte siler.
field-keep_clubs_apart = Aynı kulüp ya da okuldan olanları ayrı tut
section-playing = { $rounds } turun { $n }. turu oynanıyor
section-between = { $rounds } turun { $n }. turu bitti
section-finished = Bitti
find = Bul
find-in-any-section = Tüm bölümlerde ad ara
nobody-found = Burada bu adda kimse yok. Adın bir kısmını deneyin.
more-found = Gösterilmeyen: { $n }. Bir ad ya da adın daha fazlasını yazın.

# One desk for all sections
sections-ready = Hazır bölüm: { $ready } / { $sections }.
pair-sections = { $sections } bölümde { $n }. turu eşleştir
pair-sections-next = { $sections } bölümde sonraki turu eşleştir
done-sections-paired = Eşleştirilen bölüm: { $count }.
sections-unpaired = Diğerleri eşleştirildi, ancak bunlar eşleştirilemedi:
sections-drafted = Taslağı yalnızca görevliler görür. Denetlemek için aşağıdan bir bölüm açın.
section-of-one = Tek oyuncu eşleştirilemez. Taşımak için başka bir bölümün Oyuncular sayfasını açıp diğer bölümlerden seçin.
publish-sections = { $sections } bölümü yayımla
desk-unlisted = Listelenmeyen oyun: { $n }. Masalarını kutuya yazın ya da yukarıdan bir bölüm seçin.
field-tables = Masalar
hint-tables = Yalnızca o masaları girecek bir hakem için, örneğin 101-120. Boşsa tümü.
tables-range = masa { $tables }
your-tables = Masalarınız: { $tables }
error-table-range = “{ $text }” bir masa aralığı değil. İlk ve son masayı yazın, örneğin 101-120.
error-tables-for-referees = Yalnızca bir etkinliğin hakemine masa verilebilir.
error-not-your-table = { $n }. masa sizin masalarınızdan değil.

# Lists with groups
column-group = Grup
column-fee-class = Ücret sınıfı
column-private = Gizli alan
list-sheets = { $n } sayfa ve sütunları
keep-private = Kullanılmayan sütunları gizli alan olarak sakla
keep-private-hint = Bunları yalnızca turnuva direktörleri görür; iletişim bilgileriyle birlikte silinirler.
warning-private-replaced = { $name }: “{ $field }” { $before } iken { $after } olacak.
fold-grouping = Bölümlere ayır
field-group_by = Bölümlerin kaynağı
group-by-column = Varsa grup sütunu
group-by-sheet = Her sayfanın ya da dosyanın adı
group-by-rules = Seviye ya da doğum yılı kuralları
group-by-nothing = Hiçbiri: herkes bu bölümde oynar
field-group_rules = Kurallar, her satıra bir tane
hint-group_rules = Örneğin “8 yaş altı: 2019+”, “Dan: 1d+”, “Kyu: 10k-1k” ya da “Diğerleri: *”. İlk uyan geçerlidir.
field-largest_group = Şundan kalabalık grubu böl
hint-largest_group = Eşit parçalara; her kulüp parçalara dağıtılır.
field-club_from_file = Satırda kulüp yoksa dosyasının adını kullan
field-list_club = Kulübü olmayan satırların kulübü
group-new = { $name }: { $n } kişilik yeni bölüm
group-known = { $name }: { $n } kişi olacak
row-move = Buraya taşı
row-elsewhere-regraded = { $section } bölümünde { $old } olarak oynuyor. Bu listede { $group } grubunda { $new }.
row-no-group = { $name } hiçbir gruba uymuyor.
row-listed-twice = { $name } aynı kulüple daha önce { $group } grubunda listelenmiş.
row-two-clubs = { $name } iki kulübün listesinde: { $first } ve { $second }.
row-taken-as = { $name }: { $doubt } → { $choice }
note-group-of-one = { $group } grubunda tek oyuncu var; eşleştirilemez.
note-no-longer-listed = Bu oyuncular listede yok, ancak kulüp arkadaşları var. Siz çekene kadar kayıtlı kalırlar: { $names }
note-group-not-split = { $group } grubunda { $n } oyuncu olacak. Var olan bir bölüm bölünmez.
note-no-groups = Listede grup yok; herkes tek bölüme girer.
note-all-into = Listede grup yok, bu yüzden herkes { $section } bölümüne girer. Bölümlere ayırmanın başka yolları aşağıda.
note-groups-unused = sections=true istenmediği için listedeki gruplar kullanılmadı.
error-group-rule = “{ $text }” bir kural değil. Bir ad, iki nokta ve seviye ya da yıl yazın, örneğin “Kyu: 10k-1k”.
journal-private-fields-kept = Gizli alanlar saklandı
entries-sheet = Kayıtlar

# Promotion
promotions = Terfiler
merit-promotion-wins = Galibiyet sayısıyla terfi
merit-promotion-place = İlk sıralara terfi
field-grades = Kazanılan seviye
promotion-by-wins = { $n } ya da daha çok galibiyet: { $grades } seviye
promotion-by-share = İlk %{ $n }: { $grades } seviye
promotion-by-place = İlk { $n }: { $grades } seviye
add-promotion = Kural ekle
promotions-hint = Kural her bölümde ya da yukarıda seçilen bölümde geçerlidir. Birkaç kurala uyan oyuncu en çok seviye vereni alır.
promoted-n = Terfi eden: { $n }
promoted-so-far = Tüm turlar oynanmadı; bu liste değişebilir.
shift-of-promotion = { $name }{ $section }: terfi { $from } seviye yerine { $to } seviye olur
promoted-from = Eski seviye
promoted-to = Yeni seviye
promoted-from-nothing = { $grades } seviye; ancak amatör seviyesi yok
download-promotions = Çalışma kitabı olarak indir
error-promotion-rule = wins, share ve place alanlarından tam olarak birini verin.
warning-rule-out-of-reach = Kimse bu kadar galibiyet alamaz. Tur sayısı { $n }.
criterion-warnings = Uyarılar: az olan öndedir
heading-warnings = Uyarı
field-warnings = Uyarılar
give-warning = Uyarı kaydet
take-warning-back = Birini geri al ({ $n } uyarısı var)
error-warnings-changed = Bu oyuncunun uyarılarını bu arada başkası değiştirdi. Şimdi { $n } uyarısı var.
clubs-table = Kulüpler ve okullar
clubs-table-hint = Her bölümde bir kulübün en iyi { $n } oyuncusunun galibiyetleri sayılır. Eşitlikte sıra toplamı düşük olan öndedir.
clubs-table-change = Başka bir sayı için kulüplere ödül ekleyin.
clubs-table-empty = Kulübü olan hiçbir oyuncu henüz oynamadı.
clubs-wins-of-best = Her bölümdeki en iyi { $n } oyuncunun galibiyetleri
clubs-places = Sıra toplamı

# Certificates and cards
certificate-design = Metin ve numaralar
certificate-fields-hint = Bu alanlar her belge için doldurulur. Sıra yalnızca bir sayıdır, ödül ise sözcüklerle yazılır. Yalnızca adı içeren satır büyük basılır.
field-certificate_title = Başlık
field-wording = Ödül ya da sıra için
field-promotion_wording = Terfi için
field-issuer = Veren
field-first_number = İlk numara
hint-first_number = Örneğin 2027-0001. Diğerleri ondan artar. Boşsa numara olmaz.
error-first-number = Numarada artacak rakamlar olmalı; art arda en çok 30.
error-wording-field = “{ $text }” bir alan değil. Yukarıdakilerden birini süslü parantez içinde yazın.
wording-name = ad
wording-club = kulüp
wording-event = etkinlik
wording-group = grup
wording-place = sıra
wording-grade = seviye
wording-award = ödül
certificate-usual-title = Sertifika
certificate-usual-wording =
    { $name }
    { $award }
    { $event }
    { $group }
certificate-usual-promotion =
    { $name }
    { $award }
    { $event }
    { $group }
certificate-promoted = { $from } seviyesinden { $to } seviyesine yükseldi
certificate-number = No. { $number }
certificates-not-final = Etkinlik kesinleşene dek bir düzeltme kimin alacağını, dolayısıyla numaraları değiştirebilir.
certificates-ungraded = Bu oyuncular yükseliyor, ancak amatör seviyeleri olmadığı için sertifikalarında yeni seviye yazmıyor: { $names }
emblems = Logo ve diğer resimler
emblems-hint = Her biri en çok 5 MB'lık bir PNG ya da JPEG'dir. Logo turnuva sayfalarında ve sertifikalarda, mühür sertifikalarda, sponsor logoları projeksiyonda yer alır. Ödeme kodunu henüz ödemeyen oyuncular görür.
emblem-logo = Logo
emblem-seal = Mühür
emblem-pay-code = Ödeme için QR kodu
error-not-a-picture = Bu dosya bir PNG ya da JPEG resmi değil.
journal-emblem-set = Resim yüklendi
journal-emblem-removed = Resim kaldırıldı
cards-links-hint = Her kart yeni bir özel bağlantının QR kodunu taşıyabilir. Daha önce verilen bağlantılar çalışmayı sürdürür.
add-card-links = QR kodlarını ekle
cards-have-links = Şimdi yazdırın; bu kodlar yalnızca bir kez gösterilir.
card-hint = Masanız için tarayın. Kimseyle paylaşmayın.
journal-cards-issued = Kartlarda yeni özel bağlantılar
end-links = Tüm bağlantılarını sonlandır
done-links-ended = Özel bağlantıları artık çalışmıyor.
journal-links-ended = Özel bağlantılar sonlandırıldı

# Fees
fees = Ücretler
fold-fees = Ücret sınıfları ve ödeme
field-fee_classes = Ücret sınıfları, her satıra bir tane
hint-fee_classes = Örneğin “Üye: 80”. Başka bir sınıf verilmeyen oyuncu ilkini öder.
field-fee_class = Ücret sınıfı
field-pay_link = Ödeme bağlantısı
hint-pay_link = Kendi ödeme sayfanız. Teai'den para geçmez.
error-pay-link = https:// ile başlayan, en çok 1.000 karakterlik tek bir web adresi yazın.
error-fee-class = “{ $text }” bir ücret sınıfı değil. Bir ad, iki nokta ve tutar yazın, örneğin “Üye: 12,50”.
error-fee-class-twice = { $name } adında iki sınıf var.
warning-unknown-fee-class = Etkinlikte böyle bir sınıf olmadığından toplamlar şu oyuncuların ücretlerini içermez: { $names }
warning-fee-changes = { $name } { $amount } ödedi, toplamlarda başka bir tutar sayılacak.
fees-need-classes = Tutarlar için etkinliğe ücret sınıfları ekleyin.
fees-players-paid = Ödeyen
fees-due = Tutar
fees-received = Alınan
fees-owed = Kalan
fees-total = Toplam
mark-all-paid = Hepsi ödedi
pay-fee = Ücreti öde
pay-fee-hint = Doğrudan düzenleyiciye ödersiniz. Sonra hakem masası burada işaretler.
