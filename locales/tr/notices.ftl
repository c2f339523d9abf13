## Asking for mail

mail-title = E-posta bildirimleri
mail-me = Bana e-postayla bildir
mail-of-account = E-posta: bildirimler ve unutulan şifre
mail-link-hint = Oyununuz eşleştirilince veya bir sonuç onayınızı bekleyince e-posta alın. Adresi yalnızca bu site görür.
mail-account-hint = Oyununuz eşleştirilince, bir sonuç onayınızı bekleyince, bir meydan okuma gelince veya süresi dolmak üzereyken e-posta alın. Bu adresle şifrenizi de sıfırlayabilirsiniz.
field-mail_address = E-posta adresi
mail-send-confirmation = Bana onay e-postası gönder
mail-back = Geri
mail-awaits = { $address } adresine bir e-posta gönderiliyor. Bildirimleri başlatmak için içindeki bağlantıyı açın.
mail-is-on = Bildirimler { $address } adresine gider.
mail-is-off = { $address } adresine bildirim gitmez.
mail-give-again = Başlatmak için adresi yeniden girin.
mail-remove = Bu adresi kaldır
mail-confirm-question = Bildirimler { $address } adresine gitsin mi?
mail-turn-on = Bana bildirim gönder
mail-turn-off = Bildirimleri durdur
error-mail-address = “{ $text }” bir e-posta adresi değil.
error-mailed-enough = Bu adrese bu tür birkaç e-posta zaten gönderildi. Onlara bakın veya 8 saat sonra yeniden deneyin.
lost-password = Şifrenizi mi unuttunuz?
lost-link = Kendi sayfanızın bağlantısını mı kaybettiniz?
lost-title = Unutulan şifre veya kayıp bağlantı
lost-hint = Bir turnuvaya kaydolurken verdiğiniz ya da bildirimler için onayladığınız adresi yazın.
lost-send = Bana erişim bağlantısı gönder
done-lost-mailed = Bu adres burada kayıtlıysa bir e-posta gönderiliyor.
chime = Oyunum belli olunca sesle uyar
headline-table = Masa { $table }, { $n }. tur
headline-opponent = { $n }. tur: { $name }
headline-confirm = { $name } bir sonuç bildirdi

## The mails

mail-confirm-subject = Adresinizi onaylayın
mail-confirm = Birisi { $site } sitesinden bu adrese Go oyunlarıyla ilgili bildirim gönderilmesini istedi. Bu siz değilseniz bir şey yapmayın. Bildirimleri başlatmak için şunu açın:
mail-stop = Bu e-postaları artık almamak için şunu açın:
mail-paired = { $n }. tur: { $name }, { $opponent } ile oynuyor
mail-reported = { $name } bir sonuç bildirdi
mail-challenged = { $challenger }, { $defender } adlı oyuncuya meydan okuyor
mail-lapsing = { $challenger } ile { $defender } arasındaki meydan okuma en geç { $date } tarihinde oynanmalı
mail-several = { $n } oyun
mail-own-page = Sonuçları kendi sayfanızdan bildirin. Bağlantısını kaybettiyseniz buradan isteyin:
mail-lost-subject = Erişim bağlantınız
mail-lost-password = { $name } hesabına yeni şifre belirlemek için bunu bir gün içinde açın:
mail-lost-link = { $name } yarışmasındaki sayfanız:
mail-lost-unasked = Bu e-postayı siz istemediyseniz bir şey yapmayın.

## Webhooks

webhooks = Webhook'lar
webhooks-hint = Kendi siteniz veya botunuz için. Yayımlanan her tur, sonuç ve duyuru ile son sıralama, herkesin gördüğü hâliyle her adrese gönderilir.
webhooks-private = Bu turnuva gizli; herkese açık veya liste dışı olana kadar hiçbir şey gönderilmez.
field-url = Gönderilecek adres
add-webhook = Webhook ekle
webhook-secret = Her gönderim bu gizli anahtarla imzalanır. Şimdi kopyalayın; bir daha gösterilmez.
delivery-none = Henüz bir şey gönderilmedi.
delivery-waiting = gönderiliyor
delivery-retry = { $n }. deneme başarısız; sonraki: { $time }
delivery-failed = vazgeçildi
delivery-done = iletildi
error-webhook-url = “{ $text }” bir web adresi değil. https:// veya http:// ile başlamalı.
error-webhook-private = Bu adres özel bir ağda. Buna yalnızca sitenin işletmecisi --webhook-networks ile izin verebilir.
error-too-many-webhooks = Bir turnuvada en çok { $most } webhook olabilir.
journal-webhook-added = Webhook eklendi
journal-webhook-removed = Webhook kaldırıldı

## Sharing

share = Paylaş veya siteye yerleştir
share-text = Sohbet grubu için { $n }. tur
share-frames = Kendi sitenizde
share-frames-hint = Bunu sitenizin bir sayfasına yapıştırın. Kendiliğinden güncellenir ve yalnızca bir ziyaretçinin burada gördüklerini gösterir.
share-private = Gizli olanlar başka bir sitede gösterilemez.
share-current-round = Oynanmakta olan tur
share-preview = Önizle
copy = Kopyala
copied = Kopyalandı

## Online leagues

fold-play-by = Çevrim içi oyunlar için son oynama tarihleri
play-by-hint = Böyle bir tarihi olan turda masa yoktur. Oyuncular oyunlarını kendileri ayarlar ve birbirlerinin sunucudaki kullanıcı adını görür.
field-play_by = { $n }. turun son günü
play-by = Son oynama tarihi: { $date }
overdue = gecikti
desk-overdue = Gecikenler: { $n }
field-handle = Go sunucusundaki kullanıcı adı
hint-handle = Yalnızca rakipler ve görevliler görür.
column-handle = Go sunucusundaki kullanıcı adı
field-shares_contact = Rakiplerim bu iletişim bilgisini görsün
own-online = Rakiplerinizin gördükleri
own-shared-contact = İsterseniz, rakiplerin size nasıl ulaşabileceği
opponents-handle = Kullanıcı adı:
opponents-contact = İletişim bilgisi:
error-handle-taken = Burada başka bir oyuncu “{ $handle }” kullanıcı adını kullanıyor.
journal-contact-shared = Rakiplerin gördüğü iletişim bilgisi değişti
any-round-link = Herhangi bir turun kifularını gönder
any-round-hint = Farklı turların kifularını birlikte gönderin. Her biri, oyuncuların isimlerine veya kullanıcı adlarına göre oyunuyla eşleşir.
offers = Kifulardan çıkan sonuçlar
offers-none = Sonucu belirlemeyen kifular
accept-offers = Seçilenleri gir
leftovers-any-round = Bunlar kifusu olmayan bir oyun bulamadı. Bir oyun seçin, ardından kifusunun yanındaki Ekle düğmesine basın. Oyuncuların kullanıcı adı yoksa girip dosyaları yeniden gönderin. Bir kifuyu değiştirmek için oyununu açın.
leftovers-game = Oyun seçin
offers-none-hint = Nedenini (örneğin renklerin eşleşmeden farklı olmasını) görmek ve sonucunu yine de almak için birini açın.
error-due-earlier = Bu tarih { $n }. turun son gününden önce.
