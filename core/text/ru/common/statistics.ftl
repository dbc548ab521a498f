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

bot-command-stats =
    { $private ->
        [1] Мои игры, рейтинг и заклятый враг
       *[0] Кто в группе побеждает и кто врёт
    }
