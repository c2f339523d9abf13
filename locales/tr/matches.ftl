## Matches

kind-match = Maç
new-match = Yeni maç
start-match = Maçı başlat
field-stronger = Güçlü veya kıdemli oyuncu
field-weaker = Zayıf veya kıdemsiz oyuncu
field-step = Avans kademesi
step-from-ranks = Seviyelere göre, yoksa eşit
step-as-it-stands = Şimdiki gibi: { $step }
step = { $name ->
        [even] Eşit (分先)
        [sen-ai-sen] Yarım ilk hamle avansı (先相先): { $cycle }
        [sen] İlk hamle avansı (让先): { $cycle }
        [sen-ni-sen] İlk hamle, iki, ilk hamle (先二先): { $cycle }
        [sen-ni] İlk hamle ve iki (先二): { $cycle }
        [ni-sen-ni] İki, ilk hamle, iki (二先二): { $cycle }
       *[other] Döngü: { $cycle }
    }
even = Eşit
field-cycle = Ya da kendi döngünüz
hint-cycle = Zayıf oyuncunun sırayla oyunları, örneğin “B B W” veya “2 3”: Siyah için B, Beyaz için W ya da taş sayısı.
field-favoured = Avansı alan
fold-series = Uzunluk, renkler ve avansın ne zaman değişeceği
fold-match-more = Kendi döngünüz ve görünürlük
fold-match-about = İsimler, seviyeler ve görünürlük
field-length = Uzunluk
length-open = Ucu açık
length-best-of = Oyunların çoğunu alan kazanır
length-fixed = Sabit sayıda oyun
length-words = { $length ->
        [best-of] { $games } oyun üzerinden
       *[fixed] { $games } oyun
    }
field-match_games = Oyun sayısı
series-colours-nigiri = Her oyunda nigiri
series-colours-lots = Her oyunda kura
series-colours-winner-stays = Son kazanan Beyaz olur
series-colours-alternate = İlk nigiriden sonra dönüşümlü
field-beat_down = Avansı değiştiren galibiyet farkı
hint-beat_down = Genellikle 4 galibiyet. Boşsa avans değişmez.
field-in_a_row = Fark yerine üst üste galibiyetleri say
field-scale = Kullanılacak kademeler
scale-every = Tüm kademeler
scale-edo = Edo ölçeği
scale-1924 = 1924 ölçeği
scale-stones = Tam taşlar
game-n = { $n }. oyun
games = Oyunlar
next-game-terms = Siyah: { $black }. { $terms }.
next-game-undrawn = { $terms }. Renkler belirlenecek.
cycle-of = { $name } için sırasıyla:
beat-down-state = { $way ->
        [run] Üst üste { $needed } galibiyet
       *[lead] { $needed } galibiyetlik fark
    } kademeyi değiştirir. { $lead ->
        [0] Bu kademede önde olan yok.
       *[other] { $name } için şu an: { $lead }.
    }
kadoban = Kadoban
kadoban-explained = Yani bu oyun avansı değiştirebilir. Böyle bir oyuna kadoban denir.
step-over-time = Oyun oyun kademe
match-won = Maçı { $name } kazandı.
match-drawn = Maç berabere bitti.
two-phones = İki telefonla oyna
two-phones-hint = Her oyuncu, bağlantısıyla kendi telefonundan nigiri tahmini yapabilir ve sonuç girebilir.
draw-story-sealed-lot = Kura mühürlendi; sayı tekse { $name } Siyah olur:
favoured-as-it-stands = Olduğu gibi: { $name }
after-the-end = Maç belli olduktan sonra: sayılmaz

## Warnings

warning-agreed-step-moves = Bu oyundan sonra kararlaştırılan kademe { $n }. oyundan itibaren geçerli olacak: { $step }. Oyunun koşullarını koruyup yalnızca kazananı değiştirmek için sonucu silmeden yenisini girin.
warning-step-turns = Kademe tersine dönecek ve avansı { $name } alacak: { $step }.
warning-same-names = İki oyuncunun adı da { $name } olacak; kazanan için iki düğme aynı görünecek.

## Refusals

error-no-guess = Nigiri için tahmin gerekir: “odd” (tek) veya “even” (çift).
