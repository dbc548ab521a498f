## The table

bot-sheriff-round = Раунд { $round } из { $rounds }
bot-sheriff-phase =
    { $phase ->
        [market] Рынок
        [packing] Сборы
        [declaring] Декларация
        [debt] Штраф
        [black_market] Чёрный рынок
        [booty] Делёж
       *[inspection] Проверка
    }
bot-sheriff-discarded =
    { $count ->
        [0] без обмена
       *[other] сброс: { $cards }
    }
bot-sheriff-declared = «{ $cards }»
bot-sheriff-asked = цена пропуска — { $coins }🪙
bot-sheriff-offer =
    { $opens ->
        [1] { $name } предлагает { $terms } за проверку
       *[0] предлагает { $terms }
    }
bot-sheriff-stood = платить не собирается
bot-sheriff-alone = решает только { $name }
bot-sheriff-vote =
    { $name }: { $opens ->
        [1] проверить
       *[0] пропустить
    }{ $deal ->
        [1] { " " }за взятку
       *[0] { "" }
    }
bot-sheriff-booty = Добыча
bot-sheriff-last-round = Прошлый раунд
bot-sheriff-final = Итоги
bot-sheriff-score =
    { $part ->
        [goods] товары
        [contraband] контрабанда
        [orders] заказы
       *[titles] титулы
    } { $points }
bot-sheriff-legend =
    Как это читать
    Торговцы везут мешки мимо { $deputies ->
        [1] двух помощников шерифа
       *[0] шерифа
    } ⭐ и могут соврать о содержимом. Пойманный лжец платит штраф, а честному за досмотр платят. Побеждает самый богатый.
    После имени: монеты 🪙, товары на прилавке и скрытая контрабанда 🎴.
    ⏳ ждём хода · 💼 мешок собран · 🏆 кто впереди в борьбе за титул
    Пропущен: ✅ честный · 🦊 с обманом
    Проверен: 😇 честный · 🚨 с обманом

## A player's own

bot-sheriff-my-hand = Мои карты
bot-sheriff-hand = На руке
bot-sheriff-bag = В мешке
bot-sheriff-contraband = Ваша контрабанда
bot-sheriff-worth =
    цена { $value }, штраф { $fine }{ $legal ->
        [1] { "" }
       *[0] { " " }🚫
    }
bot-sheriff-exchange = Сбросить { $cards }
bot-sheriff-pack = В мешок: { $cards }
bot-sheriff-other-offer = Другая взятка
bot-sheriff-your-offer = С вашей взяткой
bot-sheriff-no-bribe = Без взятки
bot-sheriff-keys-judge = ✅ пропустить · 🔍 проверить · 🪙 назвать цену
bot-sheriff-accept =
    { $opens ->
        [1] { $owner }: проверка за { $terms } ({ $name })
       *[0] { $owner }: пропуск за { $terms }
    }
bot-sheriff-keys-bribe = 🪙 предложить столько за пропуск
bot-sheriff-keys-merchant = 🔍 заплатить за проверку соперника

## The rules in a minute

bot-sheriff-rules-aim = Провозите товары в город и станьте богаче всех. В каждом раунде один из вас — шериф, остальные — торговцы.
bot-sheriff-rules-market = Обменяйте до пяти карт. Сброс видят все.
bot-sheriff-rules-packing = Положите в мешок от одной до пяти карт.
bot-sheriff-rules-declaring = Назовите один разрешённый товар. Число карт всегда верное, а про товар можно соврать.
bot-sheriff-rules-inspection = Все торгуются, а шериф пропускает или вскрывает каждый мешок. Взятку дают монетами, товаром с прилавка или картами из мешка — и только про них можно обмануть.
bot-sheriff-rules-fines = Если вскрытый мешок честный, шериф платит вам штраф за каждую карту. Если нет, всё незаявленное изымают, и штраф за это платите вы.
bot-sheriff-rules-score = В конце складываются монеты, цена товаров на прилавке и титулы за первое и второе место по каждому разрешённому товару. Контрабанда 🚫 дороже, но заявить её нельзя.
bot-sheriff-rules-more =
    Дополнения и игра вшестером
    👑 Королевские товары — контрабанда, которая в борьбе за титул идёт за две или три карты.
    📜 На чёрном рынке три одинаковые карты контрабанды меняют на заказ, который стоит куда дороже.
    ⭐ Вшестером вместо шерифа два помощника. Они голосуют по каждому мешку и делят добычу; если вскрыть мешок хочет только один, он разбирается с ним сам.
