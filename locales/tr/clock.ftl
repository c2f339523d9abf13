## The clock

clock = Saat
open-clock = Saati aç
clock-needs-script = Saat için JavaScript gerekir.
clock-start = Başlat
clock-pause = Duraklat
clock-resume = Sürdür
clock-back = Basışı geri al
clock-more = Diğer
clock-move = Hamle { $n }
clock-calls = Süreyi bildir
calls-voice = Sesli
calls-tones = Bip sesiyle
calls-vibration = Titreşimle
calls-silent = Hiç bildirme
clock-no-voice = Bu telefonda bu dil için çevrimdışı çalışan ses yok, bu yüzden bip sesi kullanılıyor.
clock-swap = İki yarıyı değiştir
clock-give = { $colour } için bir dakika ya da periyot ekle
clock-referee-hint = Sürenin düzeltilmesi için saati duraklatın ve hakemi çağırın. Hakem, oyunun sayfasından ayarlar.
clock-with-recorder = Hamleleri de kaydet
clock-close-menu = Saate dön
clock-game-over = Oyun bitti
clock-may-sleep = Bu tarayıcı ekranı açık tutamaz, bu yüzden otomatik kilidi kapatın. Kilitlenirse de süre kaybolmaz.
clock-offline = Bağlantı yok. Saat çalışmayı sürdürür ve basışları bağlantı gelene kadar saklar.
clock-out-of-step = Saate başka bir yerden de basıldı. İki süreyi de kontrol edin.
clock-was-corrected = Hakem süreyi düzeltti.
clock-other-turn = Tahta ile saat sıranın kimde olduğunda uyuşmuyor. Saate basın ya da bir taşı geri alın.
clock-taken-over = Saat başka bir telefondan geldi ve durduruldu. Sürdürmeden önce iki süreyi de kontrol edin.
clock-flag-reported = Süre aşımı iletildi. Onaylanınca geçerli olur.

## What it says aloud

call-overtime = Byoyomi
call-periods = { $n } periyot
call-last-period = Son periyot
call-moves = Kalan hamle: { $n }
call-penalty = { $n } moku ceza
call-minute = Bir dakika
call-seconds = { $n } saniye
call-seconds-used = { $n } saniye
call-flag = Süre doldu

## On a game's page, and at the desk

clock-times = Siyah { $black }, Beyaz { $white }, hamle { $n }
clock-times-stopped = Siyah { $black }, Beyaz { $white }, { $n }. hamlede durdu
clock-unheard = { $n }. hamleden beri telefondan haber yok. Çevrimdışı ya da kapalı olabilir.
clock-other-system = Oyunun koşulları saat başladıktan sonra değiştirildi. Saat şuna göre işliyor: { $time }; önce { $colour }.
flag-fell = { $name } için süre doldu. Onaylanırsa: { $result }.
clock-has-gap = Sürenin bir kısmı belirsiz: kayda bakın.
confirm-flag = Süreden kaybı onayla
clock-log = Saat kaydı
clock-took = Süre
clock-log-at = Hamle { $n }: { $what }
clock-log-pause = duraklatıldı
clock-log-back = önceki basış geri alındı
clock-log-gap = telefonun uyuduğu ya da değiştirildiği, sürenin doğrulanamadığı bir boşluk. { $time } yazıldı
clock-log-set = hakem { $colour } süresini { $time } yaptı
correct-clock = Saati düzelt
field-clock_colour = Kimin saati
field-clock_left = Kalan süre
hint-clock_left = Dakika ve saniye, örneğin 4:30.
clock-count-periods = Ya da byoyomide kalan periyot
clock-count-moves = Uzatmada, bu sürede kalan hamle
clock-count-ing = Uzatmada, başlanan ek periyot
set-clock = Ayarla
reset-clock = Saati sil
done-clock-corrected = Saat düzeltildi. Telefon birkaç saniye içinde gösterecek.
journal-clock-corrected = Saat düzeltildi
journal-clock-reset = Saat silindi
journal-clock-replaced = Saat kaydı değiştirildi
journal-flag-fell = Süre doldu
desk-clocks = Saatler, en çok süresi kalan önce: { $n }
slip-result-hint = Oyun bitince fişi teslim edin ya da kendi sayfanızdan bildirin.

## Warnings and refusals

warning-clock-taken-over = Bu oyunun saati başlatılmış. Buraya geçecek ve başka telefonda çalışmayacak. O telefonun göndermediği basışlar kaybolur.
warning-clock-replaced = Saat kaydı, varsa süre aşımıyla birlikte değiştirilecek ve saati tutan telefon duracak.
warning-clock-reset = Saat ve kaydı kalıcı olarak silinecek, onu tutan telefon duracak.
warning-clock-ends = { $table }. masadaki saat başlatılmış ve duracak.
warning-clock-keeps-colours = Bu oyunun saati başlatılmış. Süreler ve sıra renklerde kalır. Hakem, oyunun sayfasından saati silebilir.
error-cannot-time = Saat, renkler belli olduktan sonra ve sonuç girilene kadar açılabilir.
error-clock-ended = Bu saat artık burada çalışmıyor ve gönderilmemiş basışlar kayboldu. Başka bir telefon ya da hakem devraldı veya oyun kaldırıldı.
error-clock-on-a-phone = Bu oyunun saati bir telefonda ya da süresi dolmuş. Yalnızca hakem değiştirebilir.
error-clock-running = Saat işliyor. Önce telefon bağlıyken duraklatılsın.
error-clock-moved-on = Bu arada saate basıldı. Sürelere bakıp yeniden gönderin.
error-clock-time = “{ $text }” bir süre değil. 4:30 gibi yazın.
error-time-and-periods = Ana süreyi ya da periyotları verin, ikisini birden değil. Ana süresi olan oyuncunun tüm periyotları durur.
error-no-time-left = Bu, hiç süre bırakmaz.
error-no-main-time = Bu oyunun süre sistemi hiç süre vermiyor. Turnuva direktörü ayarlardan değiştirebilir.
error-reserve-too-long = Ayrılan periyotlar bu sürenin içindedir ve ondan uzun.
error-no-flag = O oyuncunun süresi şu an dolmuş değil. Saate yeniden bakın.
error-referee-corrects = Saati yalnızca hakem düzeltebilir.
error-in-press = Basış { $n }: { $cause }
error-press-time = “{ $text }”, 0 ile { $hours } saat arasında tam milisaniye değil.
error-too-many-presses = Bir oyunda olabilecek { $most } basıştan fazlası var.

## A quick game

quick-game = Hızlı oyun
quick-lead = Telefonu tahtanın yanına koyun. Renkleri belirler, süreyi tutar ve sonucu hesaplar. Hiçbir şey saklanmaz.
quick-player = Oyuncu { $n }
quick-ranks-hint = İki seviye avansı belirler. Boş kalırsa oyun eşit oynanır.
quick-own-terms = Kurallar, tahta, taşlar ve komi
quick-stones-hint = 0 eşit oyundur. 1'de Siyah yalnızca ilk hamleyi yapar. Avans düşük seviyeliye, yoksa ilk oyuncuya verilir.
quick-begin = Başla
quick-guess = { $other } bir avuç beyaz taş tutuyor. { $name }, tek mi çift mi?
quick-how-to-check = Nasıl doğrulanır
quick-check-hint = Taş sayısı değiştirilemesin diye tahminden önce bir kod gösterilir. Taş sayısını içeren bir satırın SHA-256 özetidir. Satır sonra gösterilir.
quick-no-clock = Saatsiz, sayıma geç
quick-count = Oyunu say
quick-again = Yeniden oyna
quick-work-out = Sonucu hesapla
