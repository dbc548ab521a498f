## A move that does not fit its form

error-pick_count =
    { $most ->
        [1] В поле «{ $field }» нужен список из одного варианта.
       *[other] В поле «{ $field }» нужен список вариантов: от { $least } до { $most }.
    }
error-pick_option = В поле «{ $field }» выбрано то, чего нет среди вариантов.
error-number_range = В поле «{ $field }» нужно целое число от { $least } до { $most }.
error-text_length = Слишком длинно: нужно не больше { $most } знаков.
error-not_text = В поле «{ $field }» нужна строка.
error-unknown_field = Поля «{ $field }» здесь нет.
error-option_value = Настройка «{ $option }» принимает значения: { $allowed }.
error-unknown_option = Настройки «{ $option }» нет. В этой игре есть: { $known }.
error-unknown_game = Игры «{ $game }» нет. Есть такие: { $known }.

## A move that comes too late

error-stale = Этот ход уже не сделать: игра ушла вперёд.
error-already_played = Этот ход уже сделан.
error-shrunk = За столом кое-что изменилось, и так уже не получится. Взгляните ещё раз.
error-paused = Игра на паузе.
error-not_offered = Сейчас так нельзя.

## Rooms and people

error-no_room = Стола с таким кодом нет. В коде шесть букв и цифр, например K7QMXP.
error-no_stream = Эта ссылка для OBS больше не работает. Хозяин стола может создать новую.
error-no_recap = По этой ссылке нет итогов игры. Проверьте, целиком ли она скопирована.
error-not_joined = Вы не за этим столом. Сначала присоединитесь.
error-removed = По решению хозяина вы больше не за этим столом.
error-muted = Вам отключили чат за этим столом.
error-locked = Стол закрыт для новых гостей.
error-table_full = Все места заняты (их { $most }), но можно смотреть.
error-room_full = Больше зрителей за этим столом не поместится.
error-name_blank = Введите имя, которое будет видно остальным.
error-name_long = Имя должно быть не длиннее { $most } знаков.
error-not_saved = Не удалось сохранить. Попробуйте ещё раз чуть позже.
error-newer_room = Этот стол сохранён более новой версией игры. Сервер нужно обновить.
error-broken_room = Не удалось прочитать сохранённую игру. Подробности — в журнале сервера.
error-too_fast = Слишком часто. Попробуйте позже: ждать не дольше { $seconds } с.
