## Records

record = Kifu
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
leftovers = Oyunu henüz bulunamayan kifular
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
marked-by-referee = Ölü taşlar hakemin işaretlediği gibidir.
penalties = Cezalar
penalties-hint = Teai sonucu sayımdan veya kifudan hesaplarken düşülür. Elle girilen fark değişmez.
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
take-recorded-result = Kifudaki sonucu kullan: { $recorded }
accept-count = Sayımı kabul et: { $counted }
let-stand = Sonuç geçerli kalsın
ruling-accepted = Hakem sayımı kabul etti.
ruling-stands = Hakem sonucu geçerli saydı.
ruling-lapsed = artık geçerli değil
warning-ruling-lapses = Hakemin kararı geçerliliğini yitirecek ve kifu yeniden denetlenecek. Ölü işaretlenen taşlar işaretli kalır.
warning-marks-dropped = Hakemin ölü taş işaretleri ve varsa kararı, şimdiki kifuyla birlikte kalkacak.
warning-colours-swapped = { $name } kazanacak, ancak kifuya göre { $colour } diğer oyuncuydu. Kifu doğruysa önce renkleri değiştirin.
error-no-count-to-accept = Bu oyun sayımla bitmedi.
error-no-result-to-take = Kifuda kullanılabilecek başka bir sonuç yok.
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
finding-one-stone = Kifuda en çok bir taş var; bu, oyun hakkında bir şey göstermez.
finding-edited = Oyun başladıktan sonra elle taş eklenmiş veya kaldırılmış.
finding-not-counted = Son konum sayılmadığı için fark doğrulanmadı.
finding-not-played-out = Oyun tahtada sonuna kadar oynanmadığı için sayılamaz.
finding-winner-not-shown = Kifuda kimin kazandığını gösteren bir şey yok.
finding-count-agrees = Son konumun sayımı: { $counted }.
finding-count-contradicts = Son konumun sayımı: { $counted }. Bu, sonuçla uyuşmuyor.
finding-count-differs = Son konumun sayımı: { $counted }. Fark, kifuda belirsiz kalan yerlerden gelebilir.
finding-margin-differs = Son konumun sayımı: { $counted }. Kazanan aynı, yalnızca fark değişik.
finding-margin-is-near = Son konumun sayımı: { $counted }. Kazanan aynı. Son küçük hamlelerden önce biten bir kifuda bir iki mokuluk fark olağandır.
finding-too-close = Oyun o kadar yakın ki kifuya yazılmamış tek bir hamle kazananı değiştirir.
finding-left-open = Tahtada açık kalan yerler kazananı değiştirebilir.
finding-unfinished = Kifu iki oyuncu da pas geçmeden bittiği için kalan dame noktaları sayımda dolduruldu.
finding-in-doubt = Şu taşların yaşayıp yaşamadığı belli değil: { $points }.
finding-unknown-name = Kifuda { $colour } için başka bir isim var. Bu çoğu zaman bir takma ad veya farklı bir yazımdır.
finding-no-result = Oyunla karşılaştırılacak bir sonuç yok.
finding-no-colours = Kimin Siyah olduğu kaydedilmediği için sonuç karşılaştırılamıyor.
finding-no-cycle = Oyun sonuçsuz sayılmış, ancak kifuda tekrarlanan konum yok.
finding-repetition = { $number }. hamle önceki bir konumu tekrarlıyor.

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
field-ending = Nasıl bitti
ending-counted = Sayımla ya da bilinmiyor
ending-resigned = { $loser } terk etti
ending-out-of-time = { $loser } süreden kaybetti
recorder-finish = Bitir ve kifuyu ekle
recorder-finish-hint = Oyun sayımla bittiyse önce iki oyuncu için de Pas düğmesine dokunun.
done-recording-finished = Kayıt tamamlandı.
done-recording-discarded = Kayıt silindi.
warning-recording-discarded = Kaydedilmiş hamleler kaybolacak.
error-too-short-for-ending = { $least } taştan kısa bir kayıt kazananı belirtemez.
error-taps = Bu dokunuşlar okunamıyor.
error-cannot-record = Bu oyunun kifusu şu an tutulamaz.
error-being-recorded = Bu oyunun kifusunu başkası tutuyor.
error-recording-ended = Bu kayıt bitti ya da başkası devraldı.
error-has-other-record = Bu arada oyuna başka bir kifu eklendi. Hamleleriniz saklanıyor; o kifu kaldırılınca eklenebilir.
warning-records-in-question = Şu sonuçları kifuları doğrulamıyor ve hakem henüz karar vermedi: { $games }.
finding-moves-as-stones = Siyah'ın ilk hamleleri avans taşları olarak alındı.
finding-stone-as-move = Önceden konmuş tek taş, Siyah'ın ilk hamlesi olarak alındı.
finding-komi-assumed = Kifuda komi yok, bu yüzden { $komi } varsayıldı.
finding-no-komi-fits = Komi olmadan sayım sonuçla uyuşuyor.
finding-komi-fits = Komi { $komi } olursa sayım sonuçla uyuşuyor.
