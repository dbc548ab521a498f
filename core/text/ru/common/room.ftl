room-nameless = Инкогнито

## What the table is waiting for

room-prompt-lobby =
    { $missing ->
        [0]
            { $host ->
                [1] Начинайте, когда все соберутся.
               *[0] Ждём, когда хозяин начнёт игру.
            }
        [1] Ждём ещё одного игрока.
        [2] Ждём ещё двух игроков.
        [3] Ждём трёх игроков.
       *[other] Не хватает игроков: { $missing }.
    }
room-prompt-paused =
    { $deserted ->
        [1] Пауза, пока кто-нибудь не вернётся.
       *[0] Игра на паузе.
    }
room-prompt-nudged =
    { $host ->
        [1] Вас ждут за столом. Вы здесь?
       *[0] Ждём хозяина две минуты. Потом продолжить сможет любой игрок.
    }
room-prompt-nudged-in-play =
    { $host ->
        [1] Вы здесь? Ответьте за две минуты, иначе за вас сыграет компьютер.
       *[0] Ждём хозяина две минуты, потом его заменит компьютер.
    }
room-prompt-host-away =
    { $host ->
        [1] Вы не ответили, и продолжить может любой игрок.
       *[0] Хозяина нет на месте. Продолжить может любой игрок.
    }
room-prompt-stopped = Игра остановлена без подсчёта очков.

## Seats that change hands

room-note-promised =
    { $next_game ->
        [1] В этой игре раундов больше не будет. Место в следующей — за вами.
       *[0] Вы вступите в игру со следующего раунда, на место «{ $seat }». Этот раунд доиграет компьютер.
    }
room-note-takeover =
    { $next_game ->
        [1] В следующей игре место «{ $seat }» займёт { $name }.
       *[0] Со следующего раунда место «{ $seat }» займёт { $name }.
    }
room-note-lost = Пока вас не было, ваше место отдали другому игроку.
room-confirm-give-away = { $name } сейчас не за столом, но может вернуться. Отдать это место до конца игры? Его займёт { $newcomer }, а { $name } получит уведомление.
room-confirm-give-away-yes = Отдать место

## Events

room-event-joined = { $name } смотрит игру.
room-event-left = { $name } уходит.
room-event-sat = { $name } садится за стол.
room-event-stood_up = { $name } переходит в зрители.
room-event-seat_promised =
    { $next_game ->
        [1] { $name } сыграет в следующей игре.
       *[0] { $name } вступит в игру со следующего раунда.
    }
room-event-seat_cancelled = { $name } всё же не сядет за стол.
room-event-seat_given_away = Пока вас не было, ваше место отдали другому игроку. Вы можете смотреть игру.
room-event-seat_restored = Место снова ваше. Пока вы не вернётесь, за вас играет компьютер.
room-event-queued = { $name } сыграет в следующей партии.
room-event-unqueued = { $name } всё же пропустит следующую партию.
room-event-seat_refused = Хозяин отклонил вашу просьбу о месте.
room-event-moved = { $name } переходит за другой стол.
room-event-removed = { $name } покидает стол по решению хозяина.
room-event-hosted = Теперь за хозяина — { $name }.
room-event-host_nudged = { $name } торопит хозяина.
room-event-host_answered = Хозяин на месте.
room-event-host_missed = Хозяин не отвечает. Продолжить может любой игрок.
room-event-stood_in = { $name } не за столом: пока играет компьютер.
room-event-returned = { $name } снова в игре.
room-event-computer_added = За стол садится компьютер: { $name }.
room-event-configured = { $option }: { $value }
room-event-erased = Чьё-то имя и реплики стёрты по просьбе их владельца.
room-event-started = Игра начинается.
room-event-paused =
    { $deserted ->
        [1] Все разошлись, игра на паузе.
       *[0] Хозяин ставит игру на паузу.
    }
room-event-resumed = Игра продолжается.
room-event-stopped = Игра остановлена без подсчёта очков.
room-event-reopened = Снова собираем игроков.
room-event-published = Итоги игры теперь открыты для всех.
room-event-guesses_scored = { $name }: { $answer }. Среди зрителей угадали: { $right } из { $guesses }.

## Buttons

room-verb-start = Начать
room-verb-play_now = Начать с компьютером
room-verb-rematch = Сыграть ещё
room-verb-reopen = Сменить состав или настройки
room-verb-publish = Открыть итоги всем
room-verb-guess = Ваша догадка: { $name }
room-verb-pause = Пауза
room-verb-resume = Продолжить
room-verb-stop = Остановить игру
room-verb-add_computer = Добавить компьютер
room-verb-remove_computer = Убрать компьютер
room-verb-prefer = Выбрать
room-verb-sit = Сесть за стол
room-verb-start_tables = Начать за { $tables ->
        [2] двумя
       *[3] тремя
    } столами
room-verb-queue = Я в следующую
room-verb-cancel_request = Отозвать заявку
room-verb-approve_next = { $name }: в следующую партию
room-verb-reconsider = Разрешить новую заявку
room-verb-preset = Темп игры
room-verb-stand_up = Только смотреть
room-verb-take_back = Я снова здесь
room-verb-nudge_host = Поторопить хозяина
room-verb-ask_for_rematch = Попросить ещё партию
room-verb-answer_nudge = Я здесь
room-verb-unselect = Отменить выбор
room-verb-leave = Выйти
room-verb-say = Сказать
room-verb-taunt = Подколоть
room-verb-approve = { $name }: дать место
room-verb-decline = { $name }: отказать
room-verb-cancel_seat = { $name }: не давать место
room-verb-mute = Лишить слова
room-verb-unmute = Вернуть слово
room-verb-remove = Удалить игрока
room-verb-make_host = Передать стол
room-verb-new_stream = Новая ссылка для OBS
room-verb-end_stream = Отозвать ссылку для OBS
room-seat-of-computer = Вместо компьютера: { $name }
room-seat-of-absent = Забрать место: { $name } (не за столом)

level-easy = Новичок
level-normal = Бывалый
level-hard = Мастер

## Options

option-seconds = Время на ход
option-seconds-value = без ограничений
option-pace = Компьютер
option-pace-value =
    { $value ->
        [instant] ходит сразу
       *[natural] не спешит
    }
option-narration = Новости в Telegram
option-narration-value =
    { $value ->
        [quiet] раз в раунд
       *[lively] сразу
    }
option-locked = Не впускать новых
option-locked-note = Даже тех, у кого есть код.
option-locked-value = { option-switch }
option-approve_seats = Места с разрешения
option-approve_seats-note = Кого пустить за стол, решаете вы.
option-approve_seats-value = { option-switch }
option-hide_code = Скрыть код стола
option-hide_code-note = Чтобы он не попал в кадр на стриме.
option-hide_code-value = { option-switch }
option-switch =
    { $value ->
        [true] да
       *[false] нет
    }
