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
page-sheriff-place =
    { $place ->
        [1] первое место
       *[2] второе место
    }
page-sheriff-bag =
    { $state ->
        [market] Идёт на рынок
        [kept] Без обмена
        [packing] Собирает…
        [sealed] Завязан
       *[out] Пропускает раунд
    }
page-sheriff-discarded = Сброс
page-sheriff-declares = Объявлено: { $cards }
page-sheriff-fate =
    { $fate ->
        [passed] Пропуск
        [fooled] Провели!
        [honest] Честно
       *[caught] Обман
    }
page-sheriff-owes = Долг
page-sheriff-stood = Без взятки
page-sheriff-price = Цена
page-sheriff-offer =
    { $opens ->
        [1] Вскрыть!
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
page-sheriff-if-opened = если вскроют
page-sheriff-seal = Завязать
page-sheriff-keep = Не менять
page-sheriff-swap = Обменять
page-sheriff-truth =
    { $truth ->
        [1] Правда
       *[0] Ложь
    }
page-sheriff-bribe = Дать монет
page-sheriff-other-sum = Другая сумма
page-sheriff-meet = Даю { $coins }
page-sheriff-deal = Сделка…
page-sheriff-deal-title = За пропуск даю…
page-sheriff-hire = Заказать проверку
page-sheriff-may-lie = (можно соврать)
page-sheriff-make-offer = Предложить
page-sheriff-record =
    { $bags ->
        [0] Впервые у ворот
       *[other] Обманов: { $lies } из { $bags }
    }
page-sheriff-accept =
    { $opens ->
        [1] Вскрыть за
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
page-sheriff-then = проверка { $least }…{ $most }
page-sheriff-your-vote = ваш голос
page-sheriff-name-price = Ваша цена
page-sheriff-pass = Пропустить
page-sheriff-no-risk = без риска
page-sheriff-risk = честно { $honest } · обман +{ $least }…{ $most }
page-sheriff-open = Вскрыть

page-sheriff-proof =
    { $own ->
        [1] Ваше ложное обещание раскрыто
       *[0] { $name }: ложное обещание!
    }
page-sheriff-proof-promised = Обещано
page-sheriff-proof-found = В мешке
page-sheriff-proof-private = Это видят только участники сделки.

## Hints, each shown once

page-sheriff-hint-exchange = Копите один разрешённый товар. Золотое число на карте — цена, красное — штраф.
page-sheriff-hint-pack = Нажимайте на карты, чтобы собрать мешок. С замком — контрабанда: она дороже, если проедет.
page-sheriff-hint-declare = Скажете правду — за вскрытый мешок заплатит шериф. Попадётесь на лжи — заплатите вы.
page-sheriff-hint-offer_pass = Платите, только если шериф согласится. С честным мешком взятка — наживка.
page-sheriff-hint-inspect = Вскроете мешок лжеца — получите штраф. Вскроете честный — заплатите сами.

## Moments

page-sheriff-new-round = Раунд { $round }
page-sheriff-wears-badge =
    { $officers ->
        [1] Шериф — { $names }
       *[other] Помощники — { $names }
    }
page-sheriff-fine =
    { $honest ->
        [1] Торговцу за обиду: { $sum }
       *[0] Штраф: { $sum }
    }
page-sheriff-victory = Богаче всех в Ноттингеме: { $total }
page-sheriff-part =
    { $part ->
        [coins] Монеты
        [goods] Товары
        [contraband] Контрабанда
        [orders] Заказы
       *[total] Итого
    }
page-sheriff-title-of = Титул: { $good }
page-sheriff-smuggled = Что провезли тайком
