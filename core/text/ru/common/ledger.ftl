## The recap

ledger-open = Все мешки по раундам
ledger-overview = Главное
ledger-round = Раунд { $round } из { $rounds }
ledger-round-short = Раунд { $round }
ledger-previous = Предыдущий раунд
ledger-next = Следующий раунд
ledger-awards = Награды
ledger-wealth = Кто как богател
ledger-wealth-note = Счёт после каждого раунда, с титулами.
ledger-share = Поделиться
ledger-link-copied = Ссылка скопирована. По ней видны все мешки.
ledger-picture = Картинка
ledger-play = Сыграть
ledger-publish-note = группе, зрителям и в OBS
ledger-publish = Показать всем
ledger-sealed = Игрокам уже видны все мешки. Хозяин может показать их и вам.
ledger-out-of = { $part } из { $whole }

error-ledger_no_picture = Не получилось нарисовать картинку. Попробуйте чуть позже.

## The crowd

ledger-guess-prompt = Правда или обман? Угадайте раньше шерифа.
ledger-guess-on-board = Не играете? Угадывайте: 😇 правда или 🤥 обман.
ledger-guessed = Ваша догадка: { $answer }. Ждём решения шерифа.
ledger-your-call = Ваша догадка: { $answer }
ledger-detectors = Детекторы лжи
ledger-best-detector = Лучший детектор лжи среди зрителей

error-ledger_players_do_not_guess = Вы играете, а угадывают только зрители.
error-ledger_guessed = Ваша догадка уже принята.
error-ledger_too_late = Поздно: решение уже вынесено.

## Statistics

ledger-stats-own = Ваша статистика
ledger-stats-group = Таблица группы
ledger-stats-none-own = Здесь пока пусто. Доиграйте партию до конца — и счёт пойдёт.
ledger-stats-none-group = Здесь пока пусто. Доиграйте партию в этой группе — и появится таблица.
ledger-stats-note = Считаются только доигранные партии. Игры с компьютером на рейтинг не влияют.
ledger-stats-page = Вся таблица
ledger-games =
    { $count ->
        [one] игра
        [few] игры
       *[many] игр
    }
ledger-wins =
    { $count ->
        [one] победа
        [few] победы
       *[many] побед
    }
ledger-rating = рейтинг
ledger-nemesis = Заклятый враг
ledger-stings =
    { $count ->
        [one] { $count } обида
        [few] { $count } обиды
       *[many] { $count } обид
    }

error-ledger_no_group = По этой ссылке нет группы. Отправьте в группе /stats, чтобы получить ссылку заново.

## Being forgotten

ledger-forget = Забыть меня
ledger-forget-question = Стереть ваше имя, статистику и реплики и вывести вас из-за всех столов? Партии других игроков сохранятся, но без вашего имени. Отменить это будет нельзя.
ledger-forget-telegram = Уже отправленные сообщения в Telegram останутся.
ledger-forget-yes = Да, стереть всё
ledger-forget-no = Оставить
ledger-forget-kept = Ничего не стёрто.
ledger-forgotten = Готово: ваше имя и статистика стёрты.
ledger-forget-in-private = Об этом лучше наедине.

bot-command-stats =
    { $private ->
        [1] Мои игры, рейтинг и заклятый враг
       *[0] Кто в группе побеждает и кто врёт
    }
bot-command-forget = Стереть моё имя и статистику
