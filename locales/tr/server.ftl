## Running a server

error-throttled = Çok fazla deneme yapıldı. Bir dakika bekleyip yeniden deneyin.
error-disk = Sunucu diskine yazamadığı için hiçbir şey kaydedilmedi; disk dolu olabilir.
error-unanswered = Veritabanı yanıt vermeyi kesti, bu yüzden bu işlem kaydedilmemiş olabilir. Birazdan, yeniden göndermeden önce kontrol edin.
error-too-slow = İsteğin ulaşması çok uzun sürdü. Yeniden deneyin.
reset-title = { $name } için yeni şifre
offer-reset = Şifre sıfırlama bağlantısı oluştur
reset-link = Bu bağlantıyı kendisine verin. Bir gün içinde, bir kez çalışır:
