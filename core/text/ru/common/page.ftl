## The front page

page-name = Ноттингем
page-pitch = Блеф, взятки и кофе с друзьями — в Telegram или прямо здесь.
page-players = Игроков: { $least }–{ $most }
page-rules = Правила
page-play-now = Играть сразу
page-play-now-note = с компьютером
page-make-room = Собрать стол
page-make-room-note = для друзей
page-have-code = Есть код или ссылка?
page-join = Войти
page-in-telegram = Играть в Telegram
page-your-tables = Ваши столы
page-your-move = Ваш ход
page-your-name = Как вас называть?
page-go = Вперёд
page-unofficial = Любительский проект со своими рисунками и текстами. С издателями игр не связан.
page-language-en = English
page-language-ru = Русский
page-status =
    { $status ->
        [lobby] Сбор игроков
        [playing] Идёт игра
        [paused] Пауза
       *[over] Игра окончена
    }

## Getting in

page-home = На главную
page-missing = Здесь пусто
error-no_page = Такой страницы нет.
page-needs-script = Этой странице нужен JavaScript.
page-unreachable = Сервер не отвечает. Проверьте связь и попробуйте ещё раз.
page-offline = Нет связи. Подключаемся…
page-blocked = Сервер отвечает, но сеть или прокси не пропускает соединение WebSocket, а без него стол не работает. Попробуйте другую сеть или напишите владельцу сервера.
page-outdated = Этот браузер слишком старый для игры: нужны iOS 15.4, Chrome 102, Firefox 115 или новее.
page-play-in-chat = Играть в чате Telegram
page-unsent = Пока не дошло до стола. Отправим, как только вернётся связь.
page-loading = Накрываем стол…
page-invited =
    { $lobby ->
        [1] Друзья собираются играть. Присаживайтесь!
       *[0] Игра уже началась. Заходите посмотреть.
    }
page-come-in =
    { $lobby ->
        [1] Только смотреть
       *[0] Войти
    }
page-open-bot = Вернуться в чат

## The room

page-menu = Меню
page-close = Закрыть
page-sure = Точно?
page-table = Стол
page-dock = Ваши ходы
page-time-left = Осталось времени
page-got-it = Понятно
page-primer = Как играть
page-all-rules = Все правила
page-fewer = { $what }: меньше
page-more-of = { $what }: больше
page-computer = компьютер
page-stand-in = играет замена
page-stood-in = За вас играет замена.
page-watching = Вы зритель.
page-asking = Вы попросили место за столом.
page-planned = Выбрано заранее: { $move }
page-talk = Чат и ход игры
page-chat = Чат
page-log = Ход игры
page-say = Ваше слово…
page-muted = По решению хозяина вы пока не пишете в чат.

## The lobby and the menu

page-code = Код стола
page-code-hidden = Скрыт хозяином
page-qr = QR-код со ссылкой на этот стол
page-invite = Позвать
page-link = Ссылка
page-copied = Ссылка скопирована
page-share-text = За нашим столом есть место. Сыграем?
page-seats = Места
page-free-seat = Свободно
page-host = Хозяин
page-you = Вы
page-options = Настройки
page-spectators = Зрителей: { $count }
page-sound-on = Со звуком
page-sound-off = Без звука
page-people = Участники
page-people-find = Найти по имени
page-people-unlisted =
    { $count ->
        [0] Никого с таким именем нет.
       *[other] И ещё { $count } — ищите по имени.
    }
page-person-mute = Заглушить
page-person-unmute = Дать слово
page-person-make_host = В хозяева
page-person-remove = Выгнать
page-obs = Трансляция
page-obs-note = Ссылка для источника «Браузер» в OBS, 1280×720. По ней видно то же, что зрителям, но без кода стола.
page-obs-copy = Для OBS
page-obs-call = С камерами
page-obs-transparent = Без фона

## Rules pages

page-back = Назад
page-house-rule = Наше правило.
