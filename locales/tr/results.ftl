## Results

result = Sonuç
enter-result = Sonucu gir
correct-result = Sonucu düzelt
save-result = Sonucu kaydet
field-outcome = Sonuç
outcome-draw = Berabere
outcome-void = Sonuçsuz (üçlü ko gibi bir döngü)
outcome-both-win = İkisi de kazandı
outcome-both-lose = İkisi de kaybetti
outcome-none = Bitmedi
field-how = Kazanma şekli
how-unknown = Belirtilmedi
how-resignation = Terk
how-count = Sayım
how-time = Süre
how-main-time = Süre, ana sürede
how-byo-yomi = Süre, byoyomide
how-forfeit = Hükmen
how-default = Hükmen: rakip gelmedi
field-margin = Fark
field-unit = Birim
unit-points = Puan
unit-zi = Zi
field-why = Hükmen yenilgi nedeni
forfeit-absent = gelmeme
forfeit-late = geç kalma
forfeit-left = masadan ayrılma
forfeit-illegal-move = kural dışı hamle
forfeit-conduct = uygunsuz davranış
clock-main = ana süre
clock-byo-yomi = byoyomi
field-unplayed = Oyun oynanmadı
field-confirmed = Fark bu hâliyle doğru
wins = { $winner } kazandı
wins-by-count = { $winner } { $margin } farkla kazandı
wins-by-resignation = { $winner } terkle kazandı
wins-on-time = { $winner } süreden kazandı{ $clock ->
        [main] {" "}(ana sürede)
        [byo-yomi] {" "}(byoyomide)
       *[other] {""}
    }
wins-by-forfeit = { $winner } hükmen kazandı
wins-by-forfeit-because = { $winner } hükmen kazandı ({ $why })
wins-by-default = { $winner } hükmen kazandı (rakip gelmedi)
not-played = { $result }, oynanmadı
margin-queried = Fark komiyle uyuşmuyor
count-area = Sayım: { $colour } { $area }
count-territory = Bölge ve esirler: Siyah { $black } + { $by_black }, Beyaz { $white } + { $by_white }
enter-count = Sayımdan hesapla
work-out-result = Sayım sonucunu kaydet
area-hint = Taşlar ve çevrilen noktalar, komi hariç. Tek taraf yeterlidir.
territory-hint = Komi hariç. Esirler bölgelere doldurulduysa onları boş bırakın.
field-black_area = Siyah
field-white_area = Beyaz
field-black_territory = Siyah'ın bölgesi
field-white_territory = Beyaz'ın bölgesi
field-black_prisoners = Siyah'ın aldığı esirler
field-white_prisoners = Beyaz'ın aldığı esirler
warning-no-show-forfeits = { $name } gelmedi olarak işaretli; bu yüzden oyun hükmen biter ve reytinge sayılmaz. Oynadıysa önce hakem sayfasında “İkisi de geldi” düğmesine basın.
warning-no-show-played = { $name } gelmedi olarak işaretli, ama bu oynanmış bir oyun sayılır ve reytinge girer.
warning-forfeit-is-rated = Bu hükmen yenilgi oynanmış bir oyun sayılır ve reytinge girer. { $name } hiç gelmediyse neden olarak gelmemeyi seçin ya da oyunu oynanmadı diye işaretleyin.
warning-marked-unplayed = Oyun tahtada bitmiş olsa da oynanmadı diye işaretli; bu yüzden reytinge sayılmaz.
warning-early-forfeit = { $name } için süre { $time } itibarıyla doluyor; daha önce hükmen yenik sayılır.
warning-stones-to-stronger = Zayıf olan { $other } olduğu hâlde avans taşlarını { $name } alır.
warning-becomes-played = Bu oyun oynanmadı olarak kayıtlı. { $name } tarafından kazanılmış, oynanmış bir oyun olur ve reytinge girer.
