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
done-entered = Başvurunuz ulaştı. Bu sayfayı yer imlerine ekleyin: geri dönmek için bağlantısı gerekir.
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
private-link-for = { $name } için özel bağlantı.
erase-contact = İletişim bilgilerini sil
erase-all-contacts = Tüm iletişim bilgilerini sil
done-erased = İletişim bilgileri silindi.
error-ask-the-desk = Lütfen hakem masasına başvurun.

## A player's own page

own-entered = Kaydınız alındı. Oyununuz burada görünecek.
own-waiting = Bekleme listesindesiniz. Turnuvaya alındığınızda bu sayfada yazacak.
own-withdrawn = Turnuvadan çekildiniz.
own-not-checked-in = Geldiğinizde yoklama verin, yoksa eşleştirilmezsiniz.
own-check-in = Buradayım
own-bye = { $n }. turda rakibiniz yok (bay).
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
own-disputed = İkinizin söylediği birbirini tutmuyor ve hakem masasına haber verildi. Bildiriminizi düzeltin ya da hakem masasına gidin.
own-missing = Rakibim gelmedi
own-missing-noted = Hakem masası, { $name } adlı oyuncunun gelmediğini biliyor.
own-next = { $n }. turun başlangıcı: { $time }.
own-results = Sonuçlarım
own-away = Bir turda oynama veya turnuvadan çekil
own-sit-out = { $n }. turda oynama
own-sits-out = { $n }. turda oynamıyorsunuz.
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
field-cut_off = Oyuncular turdan kaç dakika öncesine kadar izin isteyebilir
hint-cut_off = Tur eşleştirildikten sonra izin istenemez.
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
paper-wall = Duvar için sıralama
paper-cards = İsim kartları
paper-certificates = Sertifikalar
print-this = Yazdır
stamp = Yazdırıldı: { $when }, sürüm { $version }
opponent = Rakip
slip-hint = Kazananı işaretleyin, ikiniz de imzalayın ve hakem masasına getirin.
certificates-for-all = Her oyuncu için ekle
certificate-place = { $n }. sıra
certificate-signer = Turnuva direktörü
is-here-but-waiting = { $name } burada, ama hâlâ bekleme listesinde.
warning-over-the-cap = { $cap } yerin hepsi dolu; { $name } ile sınır aşılır.
warning-loses-place = { $name } bekleme listesine geri döner.
warning-entered-twice = { $name } zaten kayıtlı. Bu sizseniz yeniden kaydolmayın: bağlantınızı kullanın ya da hakem masasından yenisini isteyin. Yalnızca aynı adı taşıyan başka biriyseniz devam edin.
warning-ends-link = { $name } adlı oyuncunun şu anki tüm bağlantıları kendisi için çalışmaz olur.
warning-ends-shared-link = { $name } ile başkalarının paylaştığı bağlantı hepsi için geçersiz olur.
warning-erases-contact = { $name } için iletişim bilgileri ve yanıtlar silinir. Bu geri alınamaz.
warning-erases-contacts = Herkesin iletişim bilgileri ve yanıtları silinir ({ $n }). Bu geri alınamaz.
error-alias-taken = Biri zaten “{ $alias }” adıyla görünüyor. Bu sizseniz yeniden kaydolmayın; değilse başka bir takma ad seçin.
noted-missing = { $name } gelmedi
own-missed = Rakibiniz { $table }. masada bekliyor.
own-missed-until = En geç { $time } orada olun, yoksa hükmen yenilirsiniz.
own-missed-go-now = Hemen gidin, yoksa hükmen yenilebilirsiniz.
own-waiting-until = { $time } itibarıyla hükmen yenilir.
own-other-says = { $name } bildiriyor: { $result }.
own-disqualified = Diskalifiye edildiniz.
own-next-is-closed = { $n }. turu kendiniz değiştirmek için çok geç. Oynamamak ya da çekilmek için lütfen hakem masasına başvurun.
warning-table-shared = { $n }. turda { $table }. masada iki oyun var. Birine, koşullarından başka bir masa verin.
desk-later = Sonraki turlarda oynanacak oyunlar: { $n }
own-later-games = Sonraki oyunlar, tur sırasıyla ({ $n })
not-saved = Kaydedilmedi.
not-saved-yet = Henüz kaydedilmedi: sunucu yanıt vermiyor. Yeniden deneniyor.
entered-before = Kaydınız alındı. Özel bağlantınız artık yoksa hakem masasından yenisini isteyin.
