## The round

sheriff-event-round_started =
    Раунд { $round } из { $rounds }. { $count ->
        [1] Шериф — { $names }.
       *[other] Помощники шерифа — { $names }.
    }
sheriff-event-sat_out = { $name } остаётся без карт и пропускает раунд.
sheriff-event-drew = Вы берёте из колоды { $cards }.
sheriff-event-deck_shuffled = Колода кончилась. Сброс перемешан и стал новой колодой.
sheriff-event-market_opened = { $name } открывает рынок. Начинает { $first }.
sheriff-event-exchange_chosen = { $name } определяется с обменом и ждёт остальных.
sheriff-event-exchanged =
    { $count ->
        [0] { $name } ничего не меняет.
       *[other] { $name } сбрасывает { $cards }.
    }
sheriff-event-bag_sealed = { $name } завязывает мешок.
sheriff-event-declared = { $name } заявляет: «В мешке { $cards }».
sheriff-event-scored =
    Ворота закрываются. { $count ->
        [1] Побеждает { $names }
       *[other] Победу делят { $names }
    }: { $total } { $total ->
        [one] очко
        [few] очка
       *[many] очков
    }!
sheriff-event-revealed = Теперь игрокам открыты все прилавки и все мешки этой партии.
sheriff-tiebreak =
    { $by ->
        [goods] Очков было поровну, и победу принёс перевес в разрешённых товарах.
       *[contraband] Очков и разрешённых товаров было поровну, и победу принёс перевес в контрабанде.
    }
sheriff-ended-early = Игра закончилась досрочно: карты вышли, и торговцам нечего везти.

## Bargaining

sheriff-terms-stall = { $cards } с прилавка
sheriff-terms-bag = { $cards } из мешка (на словах)
sheriff-terms-favour =
    { $case ->
        [acc] ответную услугу
       *[nom] ответная услуга
    } (потом пропустить даром)
sheriff-terms-empty = доброе слово
sheriff-terms-demand = { $terms }, если шериф вскроет мешок: { $rival }
sheriff-offered-pass = { $name } предлагает за пропуск { $terms }.
sheriff-offered-inspect = { $name } предлагает { $terms } за проверку мешка, который везёт { $owner }.
sheriff-event-offer_withdrawn = { $name } отзывает предложение.
sheriff-event-offer_rejected =
    { $opens ->
        [1] { $name }: «Нет, { $author }, { $terms } за проверку — не пойдёт». { $owner } пока ждёт у ворот.
       *[0] { $name }: «Нет, { $author }, { $terms } — не пойдёт».
    }
sheriff-event-price_asked = { $name } называет цену: «{ $owner }, с вас { $price }».
sheriff-event-offered_nothing = { $name } за пропуск платить не собирается.

## The steps of one bag's bidding

sheriff-bid-offer =
    { $opens ->
        [1] { $name } предлагает за проверку { $terms }
       *[0] { $name } предлагает { $terms }
    }
sheriff-bid-price = { $name } просит { $terms }
sheriff-bid-rejection = { $name } отвергает { $terms }
sheriff-bid-withdrawal = { $name } отзывает предложение
sheriff-bid-lapse =
    { $name }: предложение больше не в силе{ $reason ->
        [cannot_pay] , заплатить столько уже нечем
        [contraband_left] , в нём была контрабанда, а её на прилавке убыло
        [rival_settled] , с мешком соперника уже всё решено
        [seat_changed] , услугу обещал прежний игрок
       *[unknown] { "" }
    }
sheriff-bid-no_offer = { $name } не платит

## Favours

sheriff-favour-owed = { $name } обещает: в раунде { $round } { $to } проедет даром.
sheriff-record-favours = Обещания пропустить даром: выполнено { $kept }, нарушено { $broken }
sheriff-event-favour_promised = { $name } станет шерифом в раунде { $round } и обещает, что тогда { $to } проедет даром.
sheriff-event-favour_due = Пора платить услугой за услугу: шериф теперь { $name }, и по уговору { $to } проезжает даром.
sheriff-event-favour_kept = { $name } держит слово: { $to } проезжает даром.
sheriff-event-favour_broken = { $name } нарушает слово: { $to } остаётся без обещанной услуги.
sheriff-event-favour_voided =
    { $name } и { $to } в расчёте. Обещание пропустить даром не в счёт: { $reason ->
        [timeout] время вышло
        [stand_in] за шерифа решал компьютер
        [sat_out] карт нет, и везти нечего
       *[seat_changed] за столом сменился игрок
    }.

## Verdicts and fines

sheriff-passes = { $judge }: «{ $owner }, проезжайте!»
sheriff-slips-by = Время вышло, и { $owner } проезжает без проверки.
sheriff-opens = { $judge }: «{ $owner }, откройте мешок!»
sheriff-demanded = Таков уговор: этого требует { $name }.
sheriff-bribed = { $name } отдаёт за это { $bribe }.
sheriff-passed-honest = В мешке и правда { $said }.
sheriff-passed-lie = Обман удался! На словах — { $said }, на деле — { $cards }.
sheriff-passed-smuggled = На словах — { $said }, на деле — { $cards }.
sheriff-opened-honest = Всё честно: { $said }! Штраф за напрасную проверку: { $fine }.
sheriff-opened-lie = Обман раскрыт! На словах — { $said }, на деле — { $cards }. { $loss } Штраф: { $fine }.
sheriff-seized =
    { $kept ->
        [0] Изъято всё.
       *[other] Изъято: { $seized }.
    }
sheriff-event-promise_broken =
    { $own ->
        [1] Ваше ложное обещание раскрыто. Обещано: { $promised }. Пришлось показать весь мешок: { $bag }.
       *[0] { $name } вас обманывает! Обещано: { $promised }, а в мешке — { $bag }. Остальным этого не покажут.
    }
sheriff-paid =
    { $payees ->
        [1] { $name } платит штраф: { $payee } получает { $what }.
       *[other] { $name } отдаёт { $what } в общую добычу.
    }
sheriff-still-owed = Остаток долга: { $owed }.
sheriff-forgiven = { $name } остаётся ни с чем. Остаток долга ({ $forgiven }) прощён.

## When time runs out

sheriff-default-open_market = Время вышло: начинает следующий за вами торговец.
sheriff-default-exchange = Время вышло: ваши карты остаются при вас.
sheriff-default-pack = Время вышло, и мешок собрали за вас. В нём { $cards }.
sheriff-default-declare = Время вышло, и за вас заявили: «В мешке { $cards }».
sheriff-default-pass = Время вышло: оставшиеся мешки проезжают даром.
sheriff-default-pay = Время вышло. В счёт долга с прилавка взято: { $cards }.
sheriff-default-skip = Время вышло: чёрный рынок закрылся без вас.
sheriff-default-take = Время вышло. Вам достаётся самое дорогое из добычи: { $cards }.

## Deputies and the black market

sheriff-event-voted =
    { $name } голосует за то, чтобы { $deal ->
        [1] взять взятку и{ " " }
       *[0] { "" }
    }{ $opens ->
        [1] проверить
       *[0] пропустить
    } мешок, который везёт { $owner }.
sheriff-event-went_alone = Помощники не сошлись: проверить хочет только { $name }. Теперь { $name } и { $owner } разбираются один на один.
sheriff-event-vote_dropped = { $name } голосует заново: прежнего предложения за мешок, который везёт { $owner }, больше нет.
sheriff-event-booty_split =
    Помощники делят монеты из добычи: по { $each } каждому{ $lost ->
        [0] .
       *[other] , а лишняя укатывается в канаву.
    }
sheriff-event-booty_taken = { $name } забирает из добычи { $card }.
sheriff-event-booty_discarded = Что не делится, уходит в сброс: { $card }.
sheriff-event-order_filled = { $name } сдаёт на чёрном рынке { $cards } и получает заказ ценой { $value }.
sheriff-event-trade_skipped = { $name } проходит мимо чёрного рынка.
