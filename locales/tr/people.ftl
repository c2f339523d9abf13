## A person's page

people = Kişiler
people-narrow = Başkaları da olabilir. İsmin daha fazlasını yazın.
events = Turnuvalar
in-play = sürüyor
person-link = Tüm sonuçları
person-in-and-more = { $name } ve { $n } yarışma daha
person-not-public = ziyaretçilere gösterilmez
person-no-public-page = Bu kişinin herkese açık sayfası yok: gizlenmiş, silinmiş ya da bir çocuk. Yalnızca yönettiğiniz veya oynadığınız yarışmaları görürsünüz.
person-also-in = Katıldığı diğer yarışmalar
person-against = Şu rakibe karşı skor…
person-score = { $won } galibiyet, { $lost } yenilgi{ $drawn ->
    [0] {""}
   *[other] , { $drawn } beraberlik
    }.
person-had = Rengi: { $colour }
person-won = { $played ->
    [0] Hükmen kazandı
   *[other] Kazandı
    }
person-lost = { $played ->
    [0] Hükmen kaybetti
   *[other] Kaybetti
    }
person-hide-own = Sayfamı gizle
warning-hides-own-page = Sayfanız ziyaretçilerden gizlenir ve artık aramada çıkmaz. Sonuçlarınız her turnuvada görünmeye devam eder. Sayfayı yalnızca bir yönetici yeniden gösterebilir.
no-next-game = Sizi bekleyen oyun yok.
enter-as = { $name } olarak kaydol
enter-otherwise = Ya da formu doldurun
field-is_own = Bu benim: bu oyunları hesabımda göster

## Merging, parting and erasing

person-edit = Birleştir, ayır, gizle veya sil
person-entries = Kayıtları
person-part = Seçilenler başka birine ait
person-merge = Biriyle birleştir
person-is-same = Aynı kişi
person-no-namesake = Bu isimde başka kimse yok.
person-erase = Bu kişiyi sil
field-person_page = Herkese açık sayfa
person-page-usual = Çocuk olduğu bilinmiyorsa gösterilir
person-page-shown = Çocuk olsa da gösterilir
person-page-hidden = Gizli
done-people-merged = Artık tek kişiler.
done-person-parted = Artık iki ayrı kişiler.
done-person-erased = Kişi silindi.
warning-merges-people = { $first } ve { $second } tek kişi olur; tek sayfası ve her turnuva serisinde tek satırı olur. Onları yeniden ayırabilirsiniz.
warning-both-entered = İkisi de { $name } yarışmasına kayıtlı; iki ayrı kişi olabilirler.
warning-erases-person = { $name } adlı kişinin ismi, federasyon numaraları, iletişim bilgileri ve bağlantıları { $n ->
    [one] 1 yarışmadan
   *[other] { $n } yarışmadan
    } kalıcı olarak silinir. Oyunları, dereceleri, seviyeleri, kulüpleri ve doğum yılları “N.N.” adıyla kalır.
warning-erasing-leaves = Hesabı, kifu dosyaları, önceki yedekler ve maç adı ya da duyuru gibi hakkında yazılmış her şey olduğu gibi kalır.
error-same-person = Bunlar zaten aynı kişi.
error-part-some = Bu kişinin kayıtlarından bazılarını işaretleyin, ama hepsini değil.
error-person-gone = O kişi artık listede yok. Yeniden arayın.
error-people-kept-apart = Bu kişilerin kim olduğuna bir yönetici karar verdi. Birleştirmesi için bir yöneticiye başvurun.
journal-person-answered = Oyuncunun kim olduğu belirtildi
journal-player-erased = Kişisel bilgileri silindi

## Who a player is

questions-title = Başka yerden tanınan oyuncular
questions-hint = Bir oyuncunun kim olduğunu belirtmek, sonuçlarını tek sayfada ve turnuva serisinde tek satırda toplar. Eşleşmeler ve sıralama buna bağlı değildir. Emin olmadıklarınızı boş bırakın.
questions-open = Onay bekleyen: { $n }
questions-none = Onaylanacak bir şey yok.
questions-answered = Yanıtlanan: { $n }
questions-take-back = Yeniden sor
doubt-shared-id = Buradaki başka bir oyuncunun federasyon numarası da aynı. Aynı kişi mi?
doubt-typed-id = Bu federasyon numarasını henüz hiçbir görevli onaylamadı.
doubt-other-name = Bu federasyon numarası başka isimde birine ait ve şimdilik onun sayılıyor. Aynı kişi mi?
doubt-namesake = Bu isimde biri başka bir yerde oynamış. Aynı kişi mi?
doubt-id-is-right = Numara doğru
doubt-someone-else = Hayır, başka biri
warning-id-shared = { $first } ve { $second } aynı federasyon numarasını taşıyor. Siz düzeltene ya da aynı kişi olduklarını belirtene kadar iki ayrı kişi sayılırlar.

## Circuits

kind-circuit = Turnuva serisi
new-circuit = Yeni turnuva serisi
create-circuit = Seri oluştur
circuit-hint = Turnuva serisi (grand prix), oyuncuların birden çok turnuvadaki sonuçlarını toplar.
field-points_by = Puanlama
circuit-basis-place = Dereceye göre
circuit-basis-wins = Galibiyete göre
field-place_points = Birinciden başlayarak her derecenin puanı
field-win_points = Galibiyet puanı
field-best = Sayılacak sonuç sayısı
hint-best = Her oyuncunun yalnızca en iyi bu kadar sonucu sayılır. Boşsa hepsi.
field-tables_by = Kategoriler
hint-tables_by = Her satıra bir tane; örneğin “Kyu: 30k-1k”, “Dan: 1d+” veya doğum yılı için “Gençler: 2009+”. Her birinin kendi tablosu olur.
fold-circuit-about = Açıklama, adres ve kimlerin görebileceği
error-place-points = En çok { $most } sayı yazın; hiçbiri bir öncekinden büyük olmasın.
circuit-overall = Genel
circuit-empty = Henüz sayılan sonuç yok. Bir turnuva, tüm turları oynanınca veya kesinleştirilince sayılır.
circuit-to-come = başlamadı
circuit-in-play = bitince sayılır
circuit-place = { $n }. sıra
circuit-wins = { $wins } galibiyet
circuit-by-place = Dereceye göre puanlar: { $points }. Bir dereceyi paylaşanların her biri o derecenin puanını alır.
circuit-by-wins = Her galibiyet için { $n ->
    [one] 1 puan
   *[other] { $n } puan
    }.
circuit-best = { $n ->
    [one] Her oyuncunun yalnızca en iyi sonucu sayılır.
   *[other] Her oyuncunun en iyi { $n } sonucu sayılır.
    } Diğerleri parantez içindedir.
circuit-category-rule = Oyuncunun kategorisi, ilk turnuvasındaki seviyesine veya yaşına göre belirlenir. Puanı genel sıralamadakiyle aynıdır.
circuit-namesakes = Bu isimlerin birden çok satırı var. Aynı kişiyse bir turnuvanın direktörü bunu Oyuncular sayfasında belirtebilir ya da bir yönetici onları birleştirebilir:
circuit-unseen = Bu serinin bir turnuvası silinmiş veya artık herkese açık değil; bu yüzden sayılmıyor.
circuit-no-events = Henüz turnuvası yok.
circuit-add-event = Turnuva ekle
circuit-add-hint = Kim düzenlerse düzenlesin, herkese açık her turnuva eklenebilir.
circuit-find-event = Ad, yer veya yıl
circuit-add = Ekle
circuit-one-section = Yalnızca bir bölüm ekle
circuit-weight = Ağırlık (%)
circuit-no-ages = Oyuncularının doğum yılları gizli olduğundan hiçbir yaş kategorisinde sayılmazlar. Sayılmaları için turnuvayı kendi görevlilerinden biri eklemeli.
error-no-public-event = “{ $text }” adresinde herkese açık bir turnuva yok.
error-too-many-events = Bir seride en çok { $most } turnuva olabilir.
warning-replaces-section = { $name } zaten seride; bu işlem, sayılan kısmının yerine geçer.
warning-every-section-counts = { $name } turnuvasında { $n } bölüm var. Her biri, kendi birincisi olan ayrı bir turnuva gibi sayılır.
doubt-id-is-wrong = Hayır: bu numara onun değil
error-people-ids-differ = { $name } o kişiden farklı bir federasyon numarasına sahip. Numarayı düzeltin veya bir yöneticiden birleştirmesini isteyin.
swipe-for-events = Turnuvaları görmek için tabloyu yana kaydırın.
circuit-also-as = { $name } adıyla da
