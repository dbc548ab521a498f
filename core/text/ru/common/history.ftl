## Finished games

history-own = Ваши партии
history-group = Партии группы
history-none = Доигранных партий пока нет.
history-won = Победа
history-lost = Поражение
history-older = Раньше
history-latest = Последние
history-note-own = Разбор партии видят только её игроки, пока вы не покажете его всем.
history-note-group = Показать разбор всем может хозяин партии. До тех пор игроки найдут его в личном чате с ботом: /games.
history-sealed = Разбор видят только игроки.
history-published = Разбор открыт для всех.

error-no_game = Такой доигранной партии нет.
error-not_games_host = Показать разбор всем может только хозяин той партии.

bot-command-games =
    { $private ->
        [1] Мои партии и их разборы
       *[0] Доигранные партии группы
    }

## Seasons

season = Сезон: { $month }
season-none = В этом месяце ещё не играли. Титул свободен.
season-note = Победа даёт 2 очка, каждый обойдённый человек — ещё 1. За игру с одними компьютерами очков нет.
season-champions = Чемпионы прошлых сезонов
season-all-time = За всё время
season-points =
    { $count ->
        [one] очко
        [few] очка
       *[many] очков
    }
season-crowned =
    Сезон «{ $month }» окончен! { $count ->
        [1] Титул забирает
       *[other] Титул делят
    } { $names }: { $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    }. Новый сезон открыт.

## Achievements

achievements = Достижения
achievements-more = …и ещё { $count }, они в статистике игроков.
achievements-private = Секрет, пока разбор не открыт всем.
achievements-left = Ещё не получено: { $count }
