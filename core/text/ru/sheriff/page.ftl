## The table

page-sheriff-round = Раунд { $round } из { $rounds }
page-sheriff-phase =
    { $phase ->
        [market] Рынок
        [packing] Сбор мешков
        [declaring] Объявление
        [inspection] Проверка
        [debt] Уплата штрафа
        [black_market] Чёрный рынок
        [booty] Делёж добычи
        [paused] Пауза
       *[over] Игра окончена
    }
page-sheriff-rank =
    { $officers ->
        [1] Шериф
       *[other] Помощник
    }
page-sheriff-awaited = ждём хода
page-sheriff-card =
    { $name }: { $sort ->
        [legal] разрешённый товар
        [royal] королевская контрабанда
       *[contraband] контрабанда
    }, цена { $value }, штраф { $penalty }
page-sheriff-order = Заказ
page-sheriff-counts-as = В зачёт титула идёт как { $cards }.
page-sheriff-no-title = В зачёт титулов не идёт.
page-sheriff-order-note = В конце игры заказ приносит столько очков, сколько на нём написано. В зачёт титулов не идёт.
page-sheriff-face-down = Контрабанда рубашкой вверх. Какая — тайна до конца игры.
page-sheriff-place =
    { $place ->
        [1] первое место
       *[2] второе место
    }
page-sheriff-bag =
    { $state ->
        [market] Идёт на рынок
        [chosen] Выбор сделан
        [kept] Без обмена
        [packing] Собирает…
        [sealed] Завязан
       *[out] Нет карт: без мешка
    }
page-sheriff-discarded = Сброс
page-sheriff-declares = Объявлено: { $cards }
page-sheriff-fate =
    { $fate ->
        [passed] Пропущен
        [dealt] По рукам
        [fooled] Провели!
        [honest] Честно
       *[caught] Обман
    }
page-sheriff-owes = Долг
page-sheriff-stood = Без взятки
page-sheriff-price = Цена
page-sheriff-offer =
    { $opens ->
        [1] Проверить!
       *[0] Взятка
    }
page-sheriff-vote =
    { $opens ->
        [1] за проверку
       *[0] за пропуск
    }
page-sheriff-alone = решает в одиночку
page-sheriff-titles = Титулы
page-sheriff-title = { $good }: { $first } за первое место, { $second } за второе
page-sheriff-titles-note = В конце игры по каждому разрешённому товару вручают две короны: золотую — тому, у кого его больше всех, серебряную — за второе место.
page-sheriff-deck = Колода
page-sheriff-discards = Сброс
page-sheriff-no-discards = Сброс пока пуст.
page-sheriff-booty = Добыча

## Moves

page-sheriff-own =
    { $what ->
        [bag] Мешок
        [hand] Рука
       *[stash] Тайник
    }
page-sheriff-at-most = Не больше { $most }.
page-sheriff-if-passed = если пропустят
page-sheriff-if-opened = если проверят
page-sheriff-opened = проверят: { $points }
page-sheriff-choose = Выберите карты или готовый набор.
page-sheriff-seal = Завязать
page-sheriff-keep = Не менять
page-sheriff-swap = Обменять
page-sheriff-truth =
    { $truth ->
        [1] Правда
       *[0] Обман
    }
page-sheriff-bribe = Дать взятку
page-sheriff-other-sum = Другая сумма
page-sheriff-other-price = Другая сумма или товары
page-sheriff-goods-then-sum = (и затем сумма)
page-sheriff-goods-only = Только товары, без монет
page-sheriff-meet = Даю
page-sheriff-no-price = Цена не названа
page-sheriff-withdraw = Отозвать взятку
page-sheriff-withdraw-hire = Отозвать предложение
page-sheriff-reject = Нет
page-sheriff-deal = Сделка…
page-sheriff-deal-title = За пропуск даю…
page-sheriff-hire = Заказать проверку
page-sheriff-may-lie = (можно соврать)
page-sheriff-make-offer = Предложить
page-sheriff-too-much =
    { $count ->
        [0] У вас нет монет.
        [one] У вас только { $count } монета.
        [few] У вас только { $count } монеты.
       *[many] У вас только { $count } монет.
    }
page-sheriff-held = { $name } платит штраф. Торг вот-вот продолжится.
page-sheriff-record =
    { $bags ->
        [0] Впервые у ворот
       *[other] Обманов: { $lies } из { $bags }
    }
page-sheriff-accept =
    { $opens ->
        [1] Проверить за
       *[0] Пропустить за
    }
page-sheriff-no-bids =
    { $stood ->
        [1] Не дают ни гроша.
       *[0] Предложений пока нет.
    }
page-sheriff-worth =
    { $promised ->
        [0] { $sure } наверняка
       *[other] { $sure } и +{ $promised }, если не врёт
    }
page-sheriff-then = рискуете отдать { $fine }
page-sheriff-your-vote = ваш голос
page-sheriff-name-price = Ваша цена
page-sheriff-pass = Пропустить
page-sheriff-no-risk = без риска
page-sheriff-risk = не врёт — заплатите { $fine }
page-sheriff-seconded = { " " }— за
page-sheriff-open = Проверить

page-sheriff-proof =
    { $own ->
        [1] Ваше ложное обещание раскрыто
       *[0] { $name }: ложное обещание!
    }
page-sheriff-proof-promised = Обещано
page-sheriff-proof-found = В мешке
page-sheriff-proof-private = Это видят только участники сделки.

## The bidding and favours

page-sheriff-details = { $name }: торг и репутация
page-sheriff-no-bidding = В этом раунде за мешок ещё не торговались.
page-sheriff-brings =
    { $promised ->
        [0] Шерифу это принесёт { $sure }.
       *[other] Шерифу это принесёт { $sure } и ещё { $promised }, если обещанное есть в мешке.
    }
page-sheriff-favour-note = «В раунде { $round } { $name } проедет даром». Слово можно и нарушить.
page-sheriff-favour-worth =
    { $judged ->
        [0] сулит пропуск в раунде { $round }
       *[other] сулит пропуск в раунде { $round } (сдержано { $kept } из { $judged })
    }
page-sheriff-you-owe = Вы обещали пропустить этот мешок даром.
page-sheriff-keep-word = сдержать слово
page-sheriff-favour =
    { $state ->
        [due] Обещан пропуск
        [kept] Слово сдержано
        [broken] Слово нарушено
       *[owed] Долг: раунд { $round }
    }
page-sheriff-favour-outcome =
    { $state ->
        [kept] Шериф держит слово и пропускает даром
        [broken] Шериф нарушает обещание пропустить даром
       *[promised] Шерифу обещан ответный пропуск даром
    }

## The primer and the hints, each shown once

page-sheriff-primer-1-title = Соберите мешок
page-sheriff-primer-1 = Всё, что проедет через ворота, ляжет на ваш прилавок. В конце товары и монеты складывают: побеждает самый богатый.
page-sheriff-primer-2-title = Скажите, что везёте
page-sheriff-primer-2 = Врать можно. Дороже всего контрабанда, а её без обмана не провезти.
page-sheriff-primer-3-title = Договоритесь с шерифом
page-sheriff-primer-3 = Шериф берёт взятку, пропускает даром или проверяет мешок. Обманщик платит штраф, а честному торговцу платит сам шериф. Шерифом побывает каждый.

page-sheriff-hint-exchange = Меняйте карты и копите один товар. Золотое число — цена, красное — штраф.
page-sheriff-hint-pack = Соберите мешок. Карты с замком — контрабанда: дорогая, если проедет.
page-sheriff-hint-declare = Что скажете шерифу? Если мешок проверят, за правду заплатят вам, а за обман — вы.
page-sheriff-hint-offer_pass = Дайте взятку или нажмите «Не платить». Заплатите, только если шериф согласится.
page-sheriff-hint-inspect = Найдёте обман — получите штраф. Проверите честный мешок — заплатите сами.

## Moments

page-sheriff-new-round = Раунд { $round }
page-sheriff-wears-badge =
    { $officers ->
        [1] Шериф — { $names }
       *[other] Помощники — { $names }
    }
page-sheriff-fine =
    { $honest ->
        [1] Торговцу причитается: { $sum }
       *[0] Штраф: { $sum }
    }
page-sheriff-paid =
    { $opens ->
        [1] Соперник платит за проверку:
       *[0] Взятка:
    }
page-sheriff-stocked = Товар на прилавок: +{ $value }
page-sheriff-timed-out = У шерифа вышло время
page-sheriff-victory = Богаче всех в Ноттингеме: { $total }
page-sheriff-part =
    { $part ->
        [coins] Монеты
        [goods] Товары
        [contraband] Контрабанда
        [orders] Заказы
       *[total] Итого
    }
page-sheriff-smuggled = Что провезли тайком
page-sheriff-royal-counted = Королевские товары учтены в количестве.
page-sheriff-royal-hidden = В зачёт титулов идут и королевские товары, но их видят только игроки.
