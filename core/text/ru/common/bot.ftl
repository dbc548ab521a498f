## The bot's profile

bot-description =
    «Шериф Ноттингема» с друзьями: соберите мешок, поклянитесь, что в нём одни яблоки, и договоритесь у ворот.

    Добавьте меня в группу, позовите друзей по ссылке или сыграйте с компьютером прямо сейчас. Все ходы — кнопками, правила знать необязательно.
bot-short-description = Блеф, взятки и контрабанда: «Шериф Ноттингема» с друзьями прямо в чате.
bot-menu-button = Играть

bot-command-game = Новая игра: { $game }
bot-command-hand = Показать мой стол и карты
bot-command-join =
    { $private ->
        [1] Сесть за стол по коду
       *[0] Сесть за стол
    }
bot-command-go = Начать игру
bot-command-board = Показать табло
bot-command-leave = Выйти из-за стола
bot-command-stop = Остановить игру (хозяин или админ)
bot-command-notify = Позвать меня на следующую игру
bot-command-rules = Правила за минуту
bot-command-language = Язык · Language
bot-command-help = Как всё устроено

## Greetings and help

bot-welcome = Сыграйте короткую партию с компьютером или соберите друзей.
bot-greeting = Табло будет здесь, а карты придут в личку. Права админа мне не нужны: я вижу только команды и ответы на свои сообщения.
bot-help-private =
    У каждого стола здесь одно сообщение — с вашими картами и кнопками. Новое приходит, когда пора ходить.

    Всё, что вы напишете, услышат за столом. Если столов несколько, ответьте на сообщение нужного.
bot-help-group =
    Откройте игру, нажмите «Играть» и ходите кнопками, которые я пришлю в личку. Остальные следят по табло.

    Ответьте на табло — и ваши слова увидят все за столом, даже те, кто играет в браузере.
bot-play-now = Сыграть сейчас
bot-invite = Позвать друзей
bot-add-to-group = Добавить в группу
bot-open-game = Собрать игру
bot-full-rules = Полные правила
bot-invitation = Сыграем? { $game }, код стола — { $code }.
bot-which-language = На каком языке говорим?
bot-language-set = Говорим по-русски.
bot-which-code = Пришлите код стола или ссылку на него.
bot-no-table = Стола пока нет. Собрать игру:
bot-nobody-hears = Вы сейчас не за столом, а стола с таким кодом нет. Сыграем?
bot-text-only = За стол я передаю только текст.
bot-late = { $name }, ваша команда дошла с опозданием и не выполнена. Если она ещё нужна, отправьте её снова.
bot-no-seat-yet = { $name }, пока вы в зрителях. Места раздаёт хозяин: попроситься за стол можно в личном чате со мной.
bot-seat-in-dm = { $name }, место за вами. Ваши карты — в личном чате со мной.
bot-open-dm = Открыть личный чат
bot-not-allowed = Этот бот работает не во всех группах. Владелец может добавить вашу, { $chat }, в ALLOWED_GROUPS.

bot-will-call = { $name }, позову вас, когда соберётся следующая игра.
bot-will-not-call = Хорошо, { $name }, звать не буду.
bot-call-me = И меня позвать
bot-calling = Собираем игру! Вы просили позвать:

## The lobby

bot-join = Играть
bot-seats = За столом { $taken } из { $most }:
bot-host = ведёт игру
bot-watch = Смотреть
bot-table-full = Все места заняты.
bot-spectators = Зрителей: { $count }
bot-code = Код
bot-no-host = Кто первым сядет за стол, тот и хозяин.
bot-computers-fill = Если игроков меньше { $least }, свободные места займёт компьютер.
bot-first-time = Играете впервые? Правила за минуту:
bot-type-to-talk = Всё, что вы здесь напишете, услышат за столом.

## Boards and panels

bot-options = Настройки
bot-menu = Меню
bot-back = Назад
bot-less = Предыдущие
bot-more = Следующие
bot-all-of = { $option }: все { $count }
bot-your-move = Ваш ход
bot-game-over = Игра окончена
bot-table = Стол { $code }
bot-open-table = Стол
bot-to-dm = Мои ходы
bot-peek = Показать только мне
bot-hand-is-private = В группе карты не показываю.
bot-deadline = Время выйдет
bot-at = в { $time } UTC
bot-hurry = Все ждут вас.
bot-planned = Выбрано заранее: { $move }
bot-stand-in = автопилот
bot-stood-in = Пока за вас играет компьютер. Вернуться можно одной кнопкой.
bot-watching = Вы в зрителях.
bot-asks = { $name } просится за стол.
bot-asking = Ждём, когда хозяин даст вам место.
bot-unreachable = { $names }, не могу вам написать. Нажмите «{ $button }».
bot-left = Вы больше не за столом «{ $table }».
bot-rejoin = Вернуться за стол
bot-rematch-asked = Передаю хозяину, что вы хотите реванша.
bot-another-game = Новая игра:
bot-group-lost = Я больше не могу писать в группу. Доиграем здесь.
bot-type-number = Выберите число или напишите своё.
bot-type-seconds = Выберите или напишите число секунд.
bot-type-text = Напишите это сообщением.
bot-keep-playing = Играем дальше
bot-sure-stop =
    { $running ->
        [1] Остановить игру для всех? Очки считать не будем.
       *[0] Закрыть этот стол?
    }
bot-sure-leave =
    { $running ->
        [1] Выйти из игры? За вас сыграет компьютер, а вернуться можно в любой момент.
       *[0] Выйти из-за стола?
    }

## Refusals

error-bot_number = Нужно число от { $least } до { $most }.
error-bot_too_many = Не больше { $most }. Сначала снимите отметку.
error-bot_too_few = Сначала выберите хотя бы { $least }.
error-bot_host_only = Это решает хозяин стола — { $host }.
error-bot_host_or_admin = Остановить игру может хозяин или админ группы.
error-bot_under_way = Игра уже идёт.
error-bot_other_game = Стол занят другой игрой. Сначала доиграйте её или остановите командой /stop.
error-bot_already_over = Эта игра уже закончилась.
error-bot_table_closed = Этот стол закрыт.
error-bot_no_seat = В этой партии вы не играете.
error-bot_not_playing = За этим столом сейчас не играют.
error-bot_not_yours = Эта кнопка для другого игрока.
error-bot_anonymous = Не вижу, кто пишет от имени группы или канала. Нажмите кнопку на табло.
error-bot_try_again = Telegram не отвечает. Попробуйте чуть позже.
error-bot_not_on_telegram = Поделиться можно только из Telegram. Отправьте ссылку.
