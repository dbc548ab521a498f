## What a player holds

bot-sheriff-begun = Игра началась!
bot-sheriff-idle =
    { $task ->
        [exchange] Карты для обмена можно выбрать уже сейчас. Обмен пройдёт в ваш ход.
        [declare] Уже можно выбрать, что сказать шерифу.
        [haggle] Ваш мешок ждёт решения. Предложение ещё можно изменить.
       *[other] От вас пока ничего не нужно. Игра идёт в группе.
    }
bot-sheriff-your-stall = Кошелёк и прилавок
bot-sheriff-you-said = заявлено: «{ $cards }»
bot-sheriff-ticked = Отмечено: { $cards }
bot-sheriff-points =
    { $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    }

## The gate

bot-sheriff-at-the-gate =
    { $count ->
        [1] Шериф — { $names }.
       *[other] У ворот дежурят { $names }.
    }
bot-sheriff-has-opened = Вскрыто мешков: { $opened } из { $bags }.
bot-sheriff-swears = { $name }: «{ $cards }».
bot-sheriff-lies =
    { $lies ->
        [0] пока без обмана
       *[other] обманов: { $lies } из { $bags }
    }
bot-sheriff-bids =
    { $opens ->
        [1] { $name } даёт за проверку { $terms }
       *[0] предлагает { $terms }
    }
bot-sheriff-price-named = думает над ценой: { $price }
bot-sheriff-will-not-pay = платить не собирается
bot-sheriff-votes =
    { $name } хочет { $how ->
        [deal] принять взятку
        [open] проверить
       *[pass] пропустить
    }
bot-sheriff-you-promised = вы обещали пропустить этот мешок даром
bot-sheriff-bidding = Торг в этом раунде

## Stakes

bot-sheriff-if-passed = Пропустят — провезёте товара на { $points }.
bot-sheriff-if-opened-honest = Вскроют — сохраните всё, и вам заплатят { $fine }.
bot-sheriff-if-opened-lie =
    Вскроют — { $count ->
        [0] потеряете всё
       *[other] сохраните { $kept }
    } и заплатите { $fine }.
bot-sheriff-if-deal =
    { $kind ->
        [price] Согласитесь на цену
       *[offer] Примут вашу взятку
    } — { $loss ->
        [1] будете в минусе на
       *[0] будете в плюсе на
    } { $points }.
bot-sheriff-if-hired = Если предложение примут, вы платите, что бы ни нашли в мешке.
bot-sheriff-if-true =
    Если не врёт, за проверку заплатите { $fine }{ $judges ->
        [1] { "" }
       *[other] { " " }на двоих
    }.
bot-sheriff-liars-pay = Если при проверке найдётся обман, штраф платит торговец.
bot-sheriff-only-promised = Обещанных карт в мешке может и не быть.
bot-sheriff-if-traded = Выгадаете { $points }.
bot-sheriff-still-owing = Останется отдать { $left }.
bot-sheriff-paid-off =
    { $left ->
        [0] Закроете долг без переплаты.
       *[other] Закроете долг и переплатите { $left }.
    }

## Hints

bot-sheriff-hint-tick = Отметьте карты и подтвердите или выберите готовый ход 💡.
bot-sheriff-hint-contraband = 🚫 — контрабанда: стоит дороже, но заявить её нельзя.
bot-sheriff-hint-sums = Нажмите на сумму, чтобы предложить её, или напишите: 5 + сыр
bot-sheriff-about-offer_pass =
    { $term ->
        [stall] Товар с прилавка придётся отдать без обмана.
        [bag] Обещать можно и то, чего в мешке нет. Отдадите только то, что есть, но тогда шериф увидит весь мешок.
        [inspect] Чтобы получить взятку, шерифу придётся проверить мешок соперника.
       *[coins] Выберите сумму и добавьте другие условия. Или напишите число, и я сразу его предложу. Платите, только если взятку примут.
    }
bot-sheriff-about-offer_inspect =
    { $term ->
        [stall] Товар с прилавка придётся отдать без обмана.
       *[coins] Выберите или напишите число. Платите, только если предложение примут.
    }
bot-sheriff-about-ask =
    { $term ->
        [stall] Отметьте, что хотите получить с прилавка торговца.
       *[coins] Выберите или напишите число. Торговец может согласиться или поторговаться.
    }

## Buttons

bot-sheriff-exchange = Сбросить { $cards }
bot-sheriff-pack = Положить { $cards }
bot-sheriff-declare = Сказать { $said }
bot-sheriff-offer-more = Дать больше
bot-sheriff-give =
    { $term ->
        [stall] Дать товаром
        [favour] Обещать услугу
       *[bag] Обещать карты
    }
bot-sheriff-favour-choice =
    { $promised ->
        [1] Обещать
       *[0] Не обещать
    }
bot-sheriff-short-terms =
    { $verb ->
        [ask] Запросить
        [meet] Согласиться на
       *[other] Предложить
    } { $terms }
bot-sheriff-accept-offer =
    { $opens ->
        [1] Проверить за { $terms }: { $owner } (платит { $name })
       *[0] { $owner }: пропустить за { $terms }
    }
bot-sheriff-reject-offer =
    { $opens ->
        [1] Отказать: { $name } (мешок: { $owner })
       *[0] Отказать: { $name }
    }
bot-sheriff-ask-to-pay = Назвать цену: { $name }
bot-sheriff-your-vote = Ваш голос
bot-sheriff-read-offers = Читать торг
bot-sheriff-show-table = Показать стол
