## Terms and colours

terms = { $handicap ->
        [0] Eşit oyun
        [1] İlk hamle avansı
       *[other] { $handicap } taş
    }, { $komi }
komi-none = komi yok
komi-plain = komi { $komi }
komi-in-zi = komi { $komi } ({ $zi } zi)
komi-reverse = Siyah { $komi } moku alır
amount-points = { $amount } moku
amount-one-point = 1 moku
amount-zi = { $amount } zi
terms-heading = Koşullar
fixed-points = Taşların yeri: { $points }
change-terms = Koşulları değiştir
save-terms = Koşulları kaydet
field-black = Siyah
field-handicap = Avans taşı
hint-handicap = Eşit oyun için 0. İlk hamle avansı için 1: Siyah ek taş koymadan başlar.
hint-game-komi = Moku olarak. Boşsa eşit oyunda { $even }, diğerlerinde { $handicap }.
field-table = Masa
colours = Renkler
colour-black = Siyah
colour-white = Beyaz
colour-undrawn = Belirlenmedi
side-first = Birinci oyuncu
side-second = İkinci oyuncu
colours-to-draw = renkler belirlenecek
colours-not-drawn = Renkler henüz belirlenmedi. Masada nigiri (tek mi çift mi) yapın veya hakeme sorun.
colours-not-noted = Kimin Siyah olduğu kaydedilmedi.
start-nigiri = Nigiri için taşları sakla
draw-lots = Kura çek
parity-odd = Tek
parity-even = Çift
record-colours = Ya da masada belirlenen renkleri kaydedin
has-black = Siyah: { $name }
stones-n = { $n } taş
draw-hidden = Saklı
draw-revealed = Açıldı
draw-abandoned = Vazgeçildi
draw-story-hidden = Taşlar saklandı; { $name } tek mi çift mi tahmin edecek. Bu kod, taş sayısının değişmediğini sonradan kanıtlar:
draw-story-nigiri = { $name } { $guess ->
        [odd] tek
       *[even] çift
    } dedi, avuçtan { $stones } çıktı. { $winner } { $next ->
        [chooses] renk seçer.
       *[black] Siyah olur.
    }
draw-story-lots = Kura: sayı tekse { $name } Siyah olacaktı; kuradan { $stones } çıktı. { $winner } Siyah olur.
draw-story-abandoned = Bu çekilişten, tahmin yapılmadan vazgeçildi.
warning-draw-abandoned = Bekleyen çekilişten kesin olarak vazgeçilecek ve { $name } Siyah olacak.
draw-story-earlier = İki oyuncu bu çekilişi sonradan silinen bir oyunda yapmıştı.
check-draw = Çekilişi doğrula
check-draw-hint = İlk satırda taş sayısı var. İkinci satır onun SHA-256 özetidir. Sabitlendiği an: { $when }.

## Refusals

error-not-your-guess = Tahmini { $name } yapmalı.
error-not-your-choice = Çekilişi { $name } kazandı; renkleri o seçer.
error-already-drawn = Bu oyunun renkleri zaten belirlendi ya da oyun bitti.
error-no-hidden-stones = Tahmin bekleyen taş yok. Yalnızca bir tahmin yapılabilir.
