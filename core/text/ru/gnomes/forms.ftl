## What to do now

gnomes-prompt-turn-you = Ваш ход, { $role }: у вас { $dice }.
gnomes-prompt-turn-others = { $names } ({ $role }) думает, чем заняться.
gnomes-unsold = Кофе готов, его можно продать.
gnomes-brewable = Для заказа всё есть, осталось сварить.
gnomes-prompt-task = Начальство просит { $task }.
gnomes-prompt-roll-mend =
    { $trouble ->
        [short] Недобор: лучше всего два успеха.
       *[over] Перебор!
    } Бросок ещё можно поправить.
gnomes-prompt-roll-help =
    { $trouble ->
        [short] { $name } не дотягивает до двух успехов.
       *[over] { $name } перегибает палку!
    } Поможете?
gnomes-prompt-roll-others =
    { $trouble ->
        [short] Недобор: лучше всего два успеха.
       *[over] Перебор!
    } Поправить бросок ещё { $count ->
        [1] может
       *[other] могут
    } { $names }.
gnomes-prompt-tuning-you = Работает! Выберите свойства нового аппарата.
gnomes-prompt-tuning-others = { $names } настраивает новый аппарат.
gnomes-prompt-sale-you =
    Продадите кофе? { $better ->
        [1] Лучше справится { $name }.
       *[0] Ход не тратится.
    }
gnomes-prompt-sale-others =
    Кофе подходит под заказ, нужен продавец. Ещё { $count ->
        [1] думает
       *[other] думают
    } { $names }.
gnomes-prompt-break-you =
    { $shop ->
        [1] Передышка. Не нужна ли хохоряшка?
       *[0] Передышка. Как отдохнёте, зовите следующего посетителя.
    }
gnomes-prompt-break-others =
    Передышка между заказами. Ещё { $count ->
        [1] отдыхает
       *[other] отдыхают
    } { $names }.
gnomes-prompt-closing-you = Летопись почти дописана. Добавите что-нибудь перед закрытием?
gnomes-prompt-closing-others =
    Кофейня закрывается. { $names } ещё { $count ->
        [1] доделывает
       *[other] доделывают
    } дела.
gnomes-prompt-over =
    { $won ->
        [1] Долг выплачен, кофейня ваша!
       *[0]
            Не хватило { $short ->
                [one] { $short } монеты
               *[other] { $short } монет
            }. Ничего, подземелье большое.
    }

## Choices

gnomes-verb-forage = Ходи-находи
gnomes-verb-build = Делай аппараты
gnomes-verb-retune = Перенастроить стиралку
gnomes-verb-brew = Сварка кофе
gnomes-verb-fight = Борьба со злом
gnomes-verb-sell = Продать кофе
gnomes-verb-vent = Сбросить пар
gnomes-verb-manage = Эффективный менеджер: { $subject }
gnomes-verb-pass = Пропустить ход
gnomes-verb-hire = Позвать го’блинов
gnomes-verb-cut_in = Мне только спросить!
gnomes-verb-nickname = Оправдать прозвище «{ $nickname }»
gnomes-verb-modulate = Модулятор → 2 успеха
gnomes-verb-give = Отдать кубик
gnomes-verb-take = Забрать кубик
gnomes-verb-call_help = Ждать помощи
gnomes-verb-keep = Оставить как есть
gnomes-verb-abstain =
    { $phase ->
        [sale] Только не я
       *[roll] Не лезть
    }
gnomes-verb-tune = Выбрать свойства
gnomes-verb-narrate = Ответить своими словами
gnomes-verb-rename = Сменить прозвище
gnomes-verb-name_cup = Назвать кофе
gnomes-verb-delist = Убрать кофе из меню
gnomes-verb-buy = За { $price } монету: { $subject }
gnomes-verb-swap = Поменяться местами
gnomes-verb-agree = Меняемся
gnomes-verb-refuse = Остаюсь на месте
gnomes-verb-thank =
    { $role ->
        [forager] Поблагодарить добычника
        [tinkerer] Поблагодарить аппаратника
       *[brewer] Поблагодарить сварщика
    }
gnomes-verb-ready =
    { $phase ->
        [closing] Закрыть кофейню
       *[break] Следующий заказ!
    }

## Fields

gnomes-field-line =
    { $verb ->
        [nickname] В чём проявляется прозвище?
        [vent] Ругательство (про утварь кофейни)
        [thank] Что скажете о помощи?
        [narrate] Как было дело?
       *[other] Как вы это делаете?
    }
gnomes-field-name =
    { $verb ->
        [rename] Прозвище
       *[name_cup] Название в меню
    }
gnomes-field-source = Какой источник ищем
gnomes-field-ingredient = Какой ингредиент ищем
gnomes-field-machine = Аппарат
gnomes-field-materials = Материалы (если не выбрать — любые три)
gnomes-field-properties = Свойства
gnomes-field-old = Больше не убирать
gnomes-field-new = Теперь убирать
gnomes-field-mines = Сорт кофе
gnomes-field-sources = Другие источники
gnomes-field-machines = Аппараты после кипятохи
gnomes-field-topping = Что сверху
gnomes-field-wash = Что отстирать
gnomes-field-evil = Древнее зло
gnomes-field-pool = Сколько кубиков станет
gnomes-field-task = Поручение
gnomes-field-shift = Подкрутить кубик
gnomes-field-count = Сколько отдать
gnomes-field-dice = Что забрать
gnomes-field-coffee = Кофе
gnomes-field-role = С кем

## Filled forms

gnomes-move-forage = Искать: { $target }
gnomes-move-build = Собрать: { $target }
gnomes-move-fight = В бой: { $target }
gnomes-move-retune = Стиралку — на «{ $target }»
gnomes-move-tune = Выбрать: { $target }
gnomes-move-swap =
    { $role ->
        [forager] Поменяться с добычником
        [tinkerer] Поменяться с аппаратником
       *[brewer] Поменяться со сварщиком
    }
gnomes-move-brew =
    { $fits ->
        [1] Сварить заказ
       *[0] Сварить не по заказу
    }
gnomes-move-sell = Продать, бросив { $dice }
gnomes-move-vent = Сбросить пар: { $old } → { $dice }
gnomes-move-manage = { $role }, надо { $task }
gnomes-move-nickname = «{ $nickname }» → { gnomes-count }
gnomes-move-take = Забрать { $dice } → { gnomes-count }
gnomes-move-keep = Пусть так: { gnomes-count }
gnomes-move-give = Отдать { $dice }: { $percent }% на { gnomes-count }
gnomes-move-delist = Убрать «{ $coffee }»

## What is at stake

gnomes-preview = В чашке: { $cup }.
gnomes-fits = Подходит под заказ.
gnomes-lacks = Чего не хватает для заказа: { $needs }.
gnomes-count =
    { $count ->
        [0] 0 успехов
        [1] 1 успех
        [2] 2 успеха
       *[3] 3+ успеха
    }
gnomes-prospect = { gnomes-count } ({ $percent }%): { $effect }
gnomes-stakes-result = { gnomes-count }: { $effect }.
gnomes-stakes-vent =
    Следующий бросок: { $best }% на два успеха, { $worst }% на перебор.{ $leg ->
        [1] {" "}На это уйдёт резиновая нога.
       *[0] {""}
    }
gnomes-stakes-manage = Тратит ваш ход. Компьютер послушается, если сможет, а человек — если захочет.
gnomes-stakes-retune = Тратит ваш ход, зато без броска.
gnomes-stakes-hire = { gnomes-goblins-does }
gnomes-stakes-cut_in = { gnomes-cap-does }
gnomes-stakes-call_help = Другие могут отдать вам кубик или забрать лишний.
gnomes-stakes-tune = Ещё одно свойство добавится случайно.
gnomes-stakes-rename = Оправдывая прозвище, можно раз за заказ подкрутить кубик.
gnomes-stakes-name_cup = Название останется в меню и на следующих встречах.
gnomes-stakes-delist = Освобождает место в меню. За встречу можно убрать только один кофе.
gnomes-stakes-swap = Если вам не откажут, со следующего раунда вы поменяетесь местами в очереди ходов.
gnomes-stakes-agree = Со следующего раунда вы поменяетесь местами в очереди ходов.

gnomes-effect-forage-0 = один материал и один ингредиент, какие попадутся
gnomes-effect-forage-1 = источник или 3 материала, как повезёт
gnomes-effect-forage-2 = источник, ингредиент и 6 материалов
gnomes-effect-forage-3 = один материал и один ингредиент, и просыпается зло
gnomes-effect-build-0 =
    { $spare ->
        [1] аппарат со случайным свойством ценой ещё одного материала
       *[0] аппарата нет, зато материалы целы
    }
gnomes-effect-build-1 = аппарат: одно свойство на выбор и одно случайное
gnomes-effect-build-2 = аппарат: два свойства на выбор и одно случайное
gnomes-effect-build-3 = аппарат с двумя случайными свойствами, и просыпается зло
gnomes-effect-brew-0 = кофе по рецепту, но один из его источников иссякает
gnomes-effect-brew-1 = кофе по рецепту
gnomes-effect-brew-2 =
    { $topped ->
        [1] кофе по рецепту, и ингредиент не тратится
       *[0] кофе по рецепту
    }
gnomes-effect-brew-3 = в чашке два случайных свойства, минус источник и аппарат, и просыпается зло
gnomes-effect-fight-0 = ничего не происходит
gnomes-effect-fight-1 = зло пропускает следующий набег
gnomes-effect-fight-2 = зло изгнано
gnomes-effect-fight-3 = зло остаётся, а кофейня теряет аппарат или источник
gnomes-effect-sell-0 = { $coins } монета
gnomes-effect-sell-1 = { $coins } монеты
gnomes-effect-sell-2 = { $coins } монеты
gnomes-effect-sell-3 = кофе выпивают даром, и вламывается любопытный посетитель
gnomes-verb-quip = Выбрать готовый ответ
gnomes-verb-retract = Взять слова обратно
gnomes-field-answer = Или готовый ответ
gnomes-hint = Подсказка
gnomes-hint-is = Бывалый г’ном выбрал бы вот что: { $move }.
gnomes-hint-none = От вас сейчас ничего не ждут.
gnomes-why-saving = Скоро продажа, там прозвище и помощь нужнее.
gnomes-why-waiting = У других кубики лучше или станут лучше через раунд.
gnomes-why-pool = Два успеха чаще всего выпадают на пяти кубиках.
gnomes-why-spare = На долг уже хватает, так что эта монета лишняя.
gnomes-why-needed = Так заказ станет ближе.
gnomes-why-stock = Пригодится для следующих заказов.
gnomes-why-evil = Если зло не трогать, оно грабит кофейню каждый раунд.
gnomes-risk = Получится: { $good }%. Недобор: { $short }%. { gnomes-danger }: { $over }%
gnomes-danger =
    { $verb ->
        [brew] Взрыв
        [fight] Погром
        [sell] Выпьют даром
       *[other] Проснётся зло
    }
gnomes-risk-rest = Уйдёт ход. Потом два успеха — { $best }%, перебор — { $worst }%
gnomes-risk-retune = Уйдёт ход, зато без риска
gnomes-move-pass = Выждать и сберечь { $dice }
gnomes-prompt-swap = { $name } ({ $role }) предлагает со следующего раунда поменяться с вами местами в очереди ходов.
