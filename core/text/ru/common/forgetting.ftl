ledger-forget = Забыть меня
ledger-forget-question = Стереть ваше имя, статистику и реплики и вывести вас из-за всех столов? Партии других игроков сохранятся, но без вашего имени. Отменить это будет нельзя.
ledger-forget-telegram = Уже отправленные сообщения в Telegram останутся.
ledger-forget-yes = Да, стереть всё
ledger-forget-no = Оставить
ledger-forget-kept = Ничего не стёрто.
ledger-forgotten = Готово: ваше имя и статистика стёрты.
ledger-forget-in-private = Об этом лучше наедине.

bot-command-forget = Стереть моё имя и статистику
