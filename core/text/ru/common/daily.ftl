## The daily deal

daily = Расклад дня
daily-of-day = Расклад дня, { $day }
daily-blurb = Короткая партия в «Шерифа» с компьютером. У всех одни и те же карты и одна попытка.
daily-play = Сыграть расклад дня
daily-next = Новый расклад — в полночь по UTC.
daily-stopped = Вы остановили партию, поэтому очков нет. Попытка была одна.
daily-score =
    { $place ->
        [1] 🥇
        [2] 🥈
        [3] 🥉
       *[other] 🎲
    } { $place }-е место из { $seats } за столом, { $score ->
        [one] { $score } очко
        [few] { $score } очка
       *[other] { $score } очков
    }
daily-rank =
    📊 Среди { $kind ->
        [guest] гостей
       *[telegram] всех игроков
    } пока { $rank }-е место из { $players }
daily-streak =
    🔥 Серия: { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[other] { $days } дней
    }
daily-share = Поделиться результатом
daily-share-heading =
    Ноттингем · { $title }{ $kind ->
        [guest] { " " }(для гостей)
       *[telegram] { "" }
    }
daily-copied = Результат скопирован.
daily-ranking-none = Здесь его пока никто не доиграл.
daily-ranking-more = …и ещё { $count }
daily-refresh = Обновить
daily-recap-closed = Разбор расклада дня

bot-command-daily =
    { $private ->
        [1] Расклад дня: партия с компьютером
       *[0] Расклад дня и результаты группы
    }

error-daily_unplayed =
    Это расклад дня для { $kind ->
        [guest] гостей
       *[telegram] игроков из Telegram
    }. Смотреть его могут только те, кто уже доиграл такой же.
error-daily_played = Сегодняшняя попытка уже использована. Новый расклад — в полночь по UTC.
error-daily_fixed = Расклад дня — это одна партия в «Шерифа», настройки и места в ней у всех одинаковые.
error-daily_once = Расклад дня играют один раз. Новый будет в полночь по UTC.
error-daily_unpublished = Разбор расклада дня нельзя показать всем. Ссылка откроется у тех, кто доиграл такой же.
