## The names of a group's tables

table-mark-red = 🔴
table-mark-blue = 🔵
table-mark-green = 🟢
table-red = { table-mark-red } Красный стол
table-blue = { table-mark-blue } Синий стол
table-green = { table-mark-green } Зелёный стол

## The lobby

lobby-host = { $name } ведёт игру.
lobby-players = Игроков { $taken } из { $most }:
lobby-tables = На старте жребий рассадит вас за { $count } стола: { $sizes }.
lobby-tables-soon = Места ещё есть: придёт ещё один игрок — сыграете за двумя столами.
lobby-length =
    { $short ->
        [1] Короткая партия
       *[0] Полная партия
    }: { $rounds } { $rounds ->
        [one] раунд
        [few] раунда
       *[many] раундов
    }, около { $minutes } минут
lobby-length-by-post = Партия по переписке: { $rounds } { $rounds ->
        [one] раунд
        [few] раунда
       *[many] раундов
    }, примерно { $time }

preset-tonight = Сегодня
preset-tonight-note = Все вместе, минута на ход
preset-post = По переписке
preset-post-note = Когда удобно, сутки на ход

## Waiting for a seat

room-note-queued = Место в следующей партии — за вами.
room-note-invited = Сыграем ещё! Если играете, садитесь за стол.
room-note-declined =
    { $running ->
        [1] Хозяин не дал вам места в этой партии.
       *[0] Хозяин не дал вам места. Вы можете смотреть игру.
    }
room-note-queue = В очереди на следующую партию: { $names }.
room-note-asked = Зовём сыграть ещё: { $names }.
room-requests =
    { $count ->
        [1] { $name } просится за стол.
       *[other] Желающих сесть за стол: { $count }.
    }
room-requests-button = Заявки на место: { $count }
room-requests-more = Ответьте на эти, и появятся остальные: { $count }.
page-person-reconsider = Разрешить заявку

error-moved = Вы играете за другим столом, его код — { $table }.
error-declined = Хозяин отклонил вашу просьбу о месте.
error-tables_playing = За другим столом ещё играют. Когда закончат все, игроков перемешают для новой партии. Чтобы сыграть отдельно, нажмите «{ room-verb-reopen }».

## Several tables in a chat

bot-moved = Игроков рассадили, и вы теперь за другим столом.
bot-to-own-table = Показать мой стол
bot-queued = { $name }, место в следующей партии — за вами.
bot-queue-asked = { $name }, передаю хозяину, что вы хотите в следующую партию.
bot-rematch-calling = Ещё партию! Кто играет?
bot-games =
    { $waiting ->
        [0] Ваши партии. Вашего хода нигде не ждут.
        [one] Ваши партии. Вас ждут в { $waiting } партии.
       *[other] Ваши партии. Вас ждут в { $waiting } партиях.
    }
bot-games-open = Открыть { $number }
bot-games-more = И ещё { $count }.
bot-games-status =
    { $status ->
        [lobby] Ещё не началась.
        [paused] На паузе.
       *[playing] Ходят другие.
    }
error-bot_tables_full = В этом чате уже три стола. Нажмите «{ room-verb-queue }» у любого из них, и сыграете в следующей партии.
error-bot_which_table = Здесь несколько столов. Отправьте команду ответом на сообщение нужного.
error-bot_queue_full = В следующей партии за этим столом мест нет.
error-bot_has_seat = Вы уже играете, и в следующей партии место за вами.
