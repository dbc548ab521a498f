## The text of the group's board

board-sheriff-officers =
    { $count ->
        [1] Шериф — { $names } ⭐
       *[other] Помощники шерифа — { $names } ⭐
    }
board-sheriff-gate = Мешки у ворот,
board-sheriff-still-at-gate = У ворот
board-sheriff-record =
    { $bags ->
        [0] первый мешок
       *[other]
            { $lies ->
                [0] пока без обмана
               *[other] обманов: { $lies } из { $bags }
            }
    }
board-sheriff-lies = обманов: { $lies }/{ $bags }
board-sheriff-false-promises = ложных обещаний: { $count }
board-sheriff-broken-favours = невозвращённых услуг: { $count }
board-sheriff-favour-due = по уговору { $name } пропускает этот мешок даром
board-sheriff-verdict =
    { $how ->
        [opened] мешок вскрыт
        [late] время вышло, мешок проехал
        [deal] мешок пропущен за взятку
       *[passed] мешок пропущен
    }: { $honest ->
        [1] всё честно
       *[0] это был обман
    }
board-sheriff-bid =
    { $kind ->
        [price] { $name } просит { $terms }
        [rejection] { $name } отказывается
        [withdrawal] отзывает взятку
        [lapse] предложение отпало
        [no_offer] платить не хочет
       *[offer] даёт { $terms }
    }
board-sheriff-rival-bid =
    { $name } даёт { $terms }, чтобы мешок вскрыли{ $kind ->
        [rejection] { " " }→ отказ
        [withdrawal] { " " }→ отзывает
        [lapse] { " " }→ предложение отпало
       *[offer] { "" }
    }

## What a tap does

board-sheriff-keys =
    { $phase ->
        [opening] { $name }, выберите кнопкой, кто начнёт. Торговцы, ваши карты — по кнопке «{ $button }».
        [market] Торговцы, обменяйте карты и соберите мешок: кнопка «{ $button }».
        [terse] Ваши карты и ходы — по кнопке «{ $button }».
        [debt] Выберите кнопкой, какую карту отдать. Из контрабанды уйдёт та, которой выгоднее платить.
       *[declaring] Мешок собран? Выберите кнопкой, что скажете шерифу. Врать можно.
    }
board-sheriff-keys-judges =
    { $count ->
        [1] Шерифу
       *[other] Помощникам
    }: ✅ пропустить, 🔍 вскрыть, 💰 назвать цену, 🤝 взять взятку, 🙅 отказаться.
board-sheriff-keys-merchants = Торговцам: дайте взятку кнопкой или ответом на это сообщение: «5» или «5 + сыр». Шериф так же называет цену: «8 { $name }».
board-sheriff-keys-spectators = Зрители, угадайте: ✅ правда, 🔍 обман.
board-sheriff-keys-short = ✅ пропустить, 🔍 вскрыть, 💰 цена, 🤝 взять, 🙅 отказ. Торгуйтесь ответом: «5 + сыр».

## Buttons

board-sheriff-first = Начнёт { $name }
board-sheriff-say =
    Везу { $good ->
        [apples] яблоки
        [cheese] сыр
        [bread] хлеб
       *[chickens] кур
    }
board-sheriff-ask = Цена { $price }
board-sheriff-settled = { $name }: решено
board-sheriff-give = Дать { $coins }
board-sheriff-stand = Не дам
board-sheriff-meet = Плачу
board-sheriff-card =
    { $verb ->
        [take] Взять
       *[pay] Отдать
    }: { $card }
board-sheriff-my-bag = Мешок
board-sheriff-offers = Взятки

## Alerts, of at most 200 characters

board-sheriff-no-offers = Пока никто ничего не предлагает.
board-sheriff-face-down = 🎴 — контрабанда. Какая, видят только игроки.
board-sheriff-from-bag = { $cards } из мешка
board-sheriff-a-favour = услуга
board-sheriff-to-open = { $offer }, если вскроют мешок: { $name }
board-sheriff-alert-for-judges =
    Эта кнопка для тех, кто проверяет мешок: { $names }. { $role ->
        [spectator] А вы можете угадывать: ✅ правда или 🔍 обман.
        [merchant] Ваши кнопки ниже: дайте взятку или откажитесь платить.
       *[other] { "" }
    }
board-sheriff-alert-for-merchants =
    Эта кнопка для торговцев: { $names }. { $role ->
        [spectator] А вы можете угадывать: ✅ правда или 🔍 обман.
        [judge] Чтобы назвать цену, нажмите 💰 в строке мешка.
       *[other] { "" }
    }
board-sheriff-alert-not-your-turn = Сейчас это не ваш ход. { $prompt }
board-sheriff-alert-settled = { $name }: с этим мешком уже всё решено.
board-sheriff-alert-voted = Вы уже так проголосовали.
board-sheriff-alert-changed = Условия изменились, ход не сделан. { $terms }
board-sheriff-alert-no-offer = { $name }: за этот мешок сейчас ничего не предлагают. Ход не сделан.
board-sheriff-alert-penniless = { $name }: платить нечем.
board-sheriff-alert-price-stands = Ваша цена уже названа: { $price }. Другую напишите ответом на это сообщение: «8 { $name }».
board-sheriff-alert-offer-stands = Вы это уже предложили.
board-sheriff-alert-stood = Вы уже отказались платить.
board-sheriff-alert-purse = Столько у вас нет. Монет в кошельке: { $coins }.
board-sheriff-alert-no-price = Цену за ваш мешок ещё не называли.
board-sheriff-alert-new-price = Цена теперь другая: { $price }. Ход не сделан. Если согласны, нажмите ещё раз.
board-sheriff-alert-declared = Вы уже сказали, что в мешке.
board-sheriff-alert-pack-first = Сначала соберите мешок: кнопка «{ $button }».
board-sheriff-alert-no-goods-for-order = Для этого заказа нужны три такие карты с прилавка, а у вас их нет.
error-board_round_over = Эта кнопка из раунда, который уже закончился.
