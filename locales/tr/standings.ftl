## Standings

final-standings = Son sıralama
standings-at-start = 1. tur öncesi
standings-during = { $n }. tur sürerken
standings-after = { $n }. tur sonrası
standings-open = { $games } oyunun henüz sonucu yok.
category = { $top } – { $bottom }
line = No
swipe-for-rounds = Turları görmek için tabloyu yana kaydırın.
cross-legend = 5+b2, 5 numaraya karşı Siyah'la (b; Beyaz için w) 2 taş avanslı galibiyettir. − yenilgi, = beraberlik, ∅ sonuçsuz, ? bitmedi, ! hükmen, 0+ bay, · oyun yok demektir.
exported-legend = 5+/b2, 5. satıra karşı Siyah'la (b; Beyaz için w) 2 taş avanslı galibiyettir. - yenilgi ya da sonuçsuz, = beraberlik, ? bitmedi ya da renkler belirsiz, ! hükmen, 0+ bay, boş hücre oyun yok demektir.
exported-round-legend = B+3.5 Siyah'ın 3,5 puanla, W+R Beyaz'ın terkle kazandığını gösterir. T süreden, F hükmen demektir. Tek başına duran ad bay geçer.
criterion-mms = MMS: McMahon puanı
criterion-sosm = SOS: rakiplerin McMahon puanları toplamı
criterion-sosm1 = SOS-1: en düşük değer hariç McMahon SOS
criterion-sosm2 = SOS-2: en düşük iki değer hariç McMahon SOS
criterion-sodosm = SODOS: yenilen rakiplerin McMahon puanları toplamı
criterion-sososm = SOSOS: rakiplerin McMahon SOS toplamı
criterion-cussm = CUSS: her tur sonundaki kendi McMahon puanlarının toplamı
criterion-nbw = Galibiyet: galibiyet sayısı, beraberlik ½
criterion-sosw = SOS (对手分): rakiplerin galibiyet toplamı
criterion-sosw1 = SOS-1: en düşük değer hariç galibiyet SOS
criterion-sosw2 = SOS-2: en düşük iki değer hariç galibiyet SOS
criterion-sodosw = SODOS: yenilen rakiplerin galibiyet toplamı
criterion-sososw = SOSOS: rakiplerin galibiyet SOS toplamı
criterion-cussw = CUSS (累进分): her tur sonundaki kendi galibiyetlerinin toplamı
criterion-countback = Eksiltme (逆减): önce 1. tur, sonra 2. tur da çıkarılarak SOS; böyle sürer
criterion-total = Toplam (总得分): puan + SOS ÷ en yüksek puanın yarısı − tur sayısı
criterion-mutual = Aralarında: eşit oyuncuların kendi aralarındaki puanı
criterion-bdw = Masalar: tüm masalarda kazanılan oyunlar
criterion-bdw3u = İlk 3: ilk üç masada kazanılan oyunlar
criterion-bdw2u = İlk 2: ilk iki masada kazanılan oyunlar
criterion-bdw1u = İlk 1: birinci masada kazanılan oyunlar
criterion-reach = Elemede ulaşılan tur
criterion-ext = EXT: denenen sürprizler
criterion-exr = EXR: başarılan sürprizler
criterion-sdc = SDC: hepsi karşılaştıysa, yenilen eşit oyuncu sayısı
criterion-dc = DC: eşit oyuncular arasında doğrudan karşılaşma
criterion-rank = Seviye
criterion-rating = Reyting
criterion-cat = Kategori
heading-mms = MMS
heading-sosm = SOS
heading-sosm1 = SOS-1
heading-sosm2 = SOS-2
heading-sodosm = SODOS
heading-sososm = SOSOS
heading-cussm = CUSS
heading-nbw = Gal.
heading-sosw = SOS
heading-sosw1 = SOS-1
heading-sosw2 = SOS-2
heading-sodosw = SODOS
heading-sososw = SOSOS
heading-cussw = CUSS
heading-countback = Eksiltme
heading-total = Toplam
heading-mutual = Aralarında
heading-bdw = Masalar
heading-bdw3u = İlk 3
heading-bdw2u = İlk 2
heading-bdw1u = İlk 1
heading-reach = Eleme
points-heading = Puan
points-label = Puan: galibiyet 2, beraberlik 1. Galibiyete dayalı eşitlik bozmalar da böyle sayılır
countback-without = { $n ->
    [1] 1. tur
   *[other] ilk { $n } tur
    } hariç SOS
separation = { $what }, { $high } – { $low }
ahead-of = { $name } adlı rakibin önünde: { $how }.
behind = { $name } adlı rakibin gerisinde: { $how }.
marked-legend = İşaretli sayı, o satırı sonrakinin önüne geçiren eşitlik bozma değeridir.
grid-legend = Her numaralı sütun, o satırdaki rakiptir: + galibiyet, − yenilgi, = beraberlik, ? oynanacak.
group = Grup { $name }
not-in-draw = Kurada yok
members-results = Oyuncuların sonuçları
stray-game = { $n }. tur: önceki bir sonuç düzeltildiği için { $first } – { $second } oyunu artık eleme tablosuna uymuyor.
heading-ext = EXT
heading-exr = EXR
heading-sdc = SDC
heading-dc = DC
heading-rank = Seviye
heading-rating = Reyting
heading-cat = Kategori
