## What to do now

sheriff-do-opening = Звезда шерифа у вас. Выберите, кто первым идёт на рынок.
sheriff-do-market = Ваш ход на рынке: обменяйте до { $most } карт. Сброшенные увидят все.
sheriff-do-exchange-ahead = Сейчас ходит { $names }. А вы пока выберите, какие карты обменять в свой ход.
sheriff-do-packing = Положите в мешок от 1 до { $most } карт. Шерифу вы назовёте только один товар, причём разрешённый.
sheriff-do-declaring = Скажите шерифу, что в мешке. О числе карт соврать нельзя, о товаре — сколько угодно.
sheriff-do-declare-ahead =
    { $names } ещё { $count ->
        [1] думает
       *[other] думают
    }. А вы пока выберите, что скажете шерифу.
sheriff-do-choosing = Выберите для обмена до { $most } карт. Новые придут, когда выберут все торговцы.
sheriff-do-chosen =
    { $count ->
        [0] Вы ничего не меняете.
       *[other] Вы сбросите { $cards }.
    } Ещё выбирают: { $names }.
sheriff-do-claimed = Вы заявите: «{ $cards }». Ещё собираются: { $names }.
sheriff-do-inspection = Решите судьбу каждого мешка: пропустите, проверьте, возьмите взятку или назовите свою цену.
sheriff-do-voting = Голосуйте. Для пропуска нужны оба голоса на одних условиях. Кто один за проверку, тот и решает.
sheriff-do-alone = Дальше вы решаете без напарника, у ворот { $owners }. Проверьте мешок, возьмите взятку или пропустите: и выгода, и риск — только ваши.
sheriff-do-agree = { $owners }: вы оба за пропуск, но на разных условиях. Кому-то придётся переголосовать.
sheriff-do-out = Карт вам не хватило, и этот раунд вы пропускаете. { $waiting }
sheriff-do-bargain = Ваш мешок у ворот. Предложите взятку или откажитесь платить.
sheriff-do-asked = Цена пропуска — { $asked }. Соглашайтесь, торгуйтесь или откажитесь платить.
sheriff-do-rejected = Ваше предложение отклонили. Предложите другое или откажитесь платить.
sheriff-do-owed = Вас обещали пропустить даром. Откажитесь платить или всё же предложите взятку.
sheriff-do-answered =
    { $names } { $count ->
        [1] решает
       *[other] решают
    }. Вы ещё можете передумать.
sheriff-do-settled = С вашим мешком всё решено. Ещё можно заплатить за проверку соперника.
sheriff-do-debt = Монеты кончились, а остаток долга — { $owed }. Отдайте карту с прилавка. Сдачи не будет.
sheriff-do-black_market = Чёрный рынок закрывается. Три карты перца, медовухи или шёлка с прилавка можно обменять на заказ, который стоит дороже.
sheriff-do-booty = Ваша очередь: возьмите карту из добычи.

## What the table waits for

sheriff-wait-opening = { $names } выбирает, кто первым идёт на рынок.
sheriff-wait-market = { $names } меняет карты на рынке.
sheriff-wait-choosing =
    { $names } ещё { $count ->
        [1] выбирает
       *[other] выбирают
    } карты для обмена.
sheriff-wait-packing =
    { $names } ещё { $count ->
        [1] собирает мешок
       *[other] собирают мешки
    }.
sheriff-wait-declaring = { $names } сейчас скажет, что в мешке.
sheriff-wait-inspection =
    { $names } { $count ->
        [1] приглядывается
       *[other] приглядываются
    } к мешкам. Самое время для взяток.
sheriff-wait-debt = { $names } платит штраф товаром.
sheriff-wait-black_market = Чёрный рынок закрывается. Ещё могут успеть: { $names }.
sheriff-wait-booty = { $names } выбирает карту из добычи.
sheriff-wait-over =
    Игра окончена. { $count ->
        [1] Побеждает
       *[other] Победу делят
    } { $names }!

## Forms

sheriff-choice-open_market = Выбрать, кто начнёт
sheriff-choice-exchange = Обменять карты
sheriff-choice-pack = Собрать мешок
sheriff-choice-declare = Заявить товар
sheriff-choice-offer_pass = Предложить взятку
sheriff-choice-offer_inspect = Оплатить проверку: { $owner }
sheriff-choice-ask = Назвать цену: { $owner }
sheriff-choice-pay = Заплатить картой
sheriff-choice-take = Взять из добычи

sheriff-field-first = Кто начинает
sheriff-field-cards =
    { $verb ->
        [exchange] Что сбросить
       *[pack] Что положить в мешок
    }
sheriff-field-good = Что заявить
sheriff-field-coins = Монеты
sheriff-field-stall =
    { $verb ->
        [ask] С прилавка торговца
       *[other] С прилавка
    }
sheriff-field-bag = Пообещать из мешка
sheriff-field-inspect = Потребовать проверки
sheriff-field-favour = Пообещать услугу
sheriff-field-favour-note = В раунде { $round } шерифом будете вы. Пообещайте, что нынешний шериф проедет тогда даром. Держать слово необязательно, но все увидят, сдержали ли вы его.
sheriff-field-card = Карта

## Moves, as buttons

sheriff-move-open_market = Начинает { $name }
sheriff-move-exchange =
    { $count ->
        [0] Ничего не менять
       *[other] Сбросить { $cards }
    }
sheriff-move-pack = Положить { $cards }
sheriff-move-pack-and-declare = Положить { $cards } и заявить: «{ $said }»
sheriff-move-declare = «{ $cards }»
sheriff-move-offer_pass = Предложить { $terms }
sheriff-move-offer_inspect = Предложить { $terms } за проверку: { $owner }
sheriff-move-accept =
    { $opens ->
        [1] { $owner }: проверить за { $terms } (платит { $name })
       *[0] { $owner }: пропустить за { $terms }
    }
sheriff-move-reject =
    { $opens ->
        [1] { $owner }: отклонить плату за проверку (платит { $name })
       *[0] { $name }: отклонить взятку
    }
sheriff-move-withdraw =
    { $opens ->
        [1] Не платить за проверку: { $owner }
       *[0] Отозвать взятку
    }
sheriff-move-ask = { $owner }: запросить { $price }
sheriff-move-meet = Согласиться на { $price }
sheriff-move-stand = Не платить
sheriff-move-pass = Пропустить: { $owner }
sheriff-move-inspect = Проверить: { $owner }
sheriff-move-pay = Отдать { $cards }
sheriff-move-trade =
    Сдать { $cards } за { $value } { $value ->
        [one] очко
        [few] очка
       *[many] очков
    }
sheriff-move-skip = Пройти мимо
sheriff-move-take = Взять { $cards }

## What a move stands to gain

sheriff-stakes-bag = пропустят: { $passed }, проверят: { $opened }
sheriff-stakes-hire = { $cost }, если предложение примут
sheriff-stakes-pass = ни выгоды, ни риска
sheriff-stakes-reject = мешок остаётся у ворот, торг продолжается
sheriff-stakes-ask = { $gain }, если ударите по рукам
sheriff-stakes-favour-offer_pass = в раунде { $round } за вами бесплатный пропуск
sheriff-stakes-favour-accept = в раунде { $round } вас обещают пропустить даром
sheriff-stakes-favour-kept = вы сдержите слово: { $name } проедет даром
sheriff-stakes-favour-broken = вы нарушите слово: { $name } ждёт бесплатного пропуска
sheriff-stakes-inspect = если не врёт, заплатите { $honest }; если врёт, получите от { $least } до { $most }
sheriff-stakes-deal =
    { $promised ->
        [0] { $sure } наверняка
       *[other] { $sure } наверняка и ещё +{ $promised }, если обещанное есть в мешке
    }
sheriff-stakes-then = { $gain }, а дальше проверка: { $risk }
sheriff-stakes-shared = { $stakes } (на двоих с напарником)
sheriff-stakes-owing = останется отдать { $left }
sheriff-stakes-paid =
    { $left ->
        [0] долг закрыт без переплаты
       *[other] долг закрыт, переплата — { $left }
    }
