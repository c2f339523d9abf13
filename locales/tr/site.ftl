## Words used on many pages

about = Bilgi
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
home-others = Herkese açık yarışmalar
home-empty = Burada henüz bir şey yok.
home-nothing-found = “{ $words }” için sonuç bulunamadı.
search-hint = Turnuva, kulüp veya oyuncu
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
hint-reset-password = Şifre değişmeyecekse boş bırakın. Yeni şifre, hesabın tüm oturumlarını kapatır ve API anahtarlarını iptal eder.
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
hint-disabled = Giriş yapamaz, API'yi kullanamaz.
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
done-teams = Dosyadaki oyunların hepsi takım maçı değil; bu yüzden oyuncular tek tek eşleştirilir ve sıralanır. Takımları yalnızca ad olarak kalır.
done-criterion = Dosyadaki sıralama ölçütlerinden biri Teai'de olmadığı için atlandı. Ayarlardan eşitlik bozmayı kontrol edin.
done-rounds-added = Dosyada tur sayısını aşan oyunlar olduğu için tur sayısı artırıldı.
done-tables-moved = Masası olmayan veya aynı masayı paylaşan oyunlara boş masalar verildi.
done-bye-with-game = Bir oyuncunun aynı turda hem bayı hem oyunu vardı. Oyun korundu.

## Languages

language = Dil
language-name = Türkçe
rank-kyu = { $n }k
rank-dan = { $n }d
rank-professional = { $n }p
day-and-time = { $date }, { $time }
done-repeated = Bu form zaten gönderilmişti. Hiçbir şey iki kez yapılmadı.
lost-touch = Sunucuyla bağlantı kesildi; bu sayfa güncel olmayabilir. Yeniden deneniyor.
