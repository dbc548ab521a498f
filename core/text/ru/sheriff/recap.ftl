guess-honest = правда
guess-lying = обман

rate-lying = Обманывает
rate-keeping_favours = Платит услугой за услугу
rate-getting_away = Обман сходит с рук
rate-catching = Ловит обманщиков

sheriff-award-boldest_bluff = Самый дерзкий блеф
sheriff-award-boldest_bluff-why = Раунд { $round }: мимо шерифа проезжает незаявленный товар на сумму { $amount }.
sheriff-award-worst_bribe = Худшая взятка
sheriff-award-worst_bribe-why = Раунд { $round }: проверка принесла бы на { $amount } больше, чем сделка.
sheriff-award-most_wronged = Оскорблённая невинность
sheriff-award-most_wronged-why =
    { $amount ->
        [one] Честный мешок проверили { $amount } раз.
        [few] Честный мешок проверили { $amount } раза.
       *[other] Честный мешок проверили { $amount } раз.
    }
sheriff-award-sharpest_eye = Глаз-алмаз
sheriff-award-sharpest_eye-why =
    { $amount ->
        [one] { $amount } разоблачённый обман.
        [few] { $amount } разоблачённых обмана.
       *[other] { $amount } разоблачённых обманов.
    }
sheriff-award-empty_promises = Золотые горы
sheriff-award-empty_promises-why =
    { $amount ->
        [one] { $amount } пустое обещание шерифу.
        [few] { $amount } пустых обещания шерифу.
       *[other] { $amount } пустых обещаний шерифу.
    }

recap-sheriff = Книга вранья
recap-sheriff-publish = Открыть всем Книгу вранья
sheriff-ledger-lies =
    { $count ->
        [one] обман
        [few] обмана
       *[many] обманов
    }
sheriff-ledger-slipped = сошло с рук
sheriff-ledger-bribes = ушло на взятки
sheriff-ledger-lied =
    { $lies ->
        [0] Ни одного обмана
       *[other] Обманов: { $lies } из { $bags }
    }
sheriff-ledger-fate =
    { $fate ->
        [passed] Правда, пропуск
        [fooled] Обман удался
        [honest] Правда, проверка
       *[caught] Обман раскрыт
    }
sheriff-ledger-judges =
    { $count ->
        [1] Шериф
       *[other] Помощники
    }
sheriff-ledger-said = «{ $cards }»
sheriff-ledger-bribe = Взятка
sheriff-ledger-tip-off = { $name } платит за проверку
sheriff-ledger-demanded = Проверки требует { $name }
sheriff-ledger-promised = Обещано, но в мешке не нашлось
sheriff-ledger-fine =
    { $honest ->
        [1] Торговцу за обиду
       *[0] Штраф
    }
sheriff-ledger-forgiven = Прощено
sheriff-ledger-takings = Итог

## What the recap and the spectators' guesses say about bags

recap-sheriff-open = { ledger-open }
ledger-open = Все мешки по раундам
ledger-link-copied = Ссылка скопирована. По ней видны все мешки.
recap-sheriff-sealed = Игрокам уже видны все мешки. Хозяин может показать их и вам.
ledger-guess-prompt = Правда или обман? Угадайте раньше шерифа.
ledger-guessed = Ваша догадка: { $answer }. Ждём решения шерифа.
ledger-detectors = Детекторы лжи
ledger-best-detector = Лучший детектор лжи среди зрителей
