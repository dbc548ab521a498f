## The café

page-gnomes-phase =
    { $phase ->
        [turn] Кофейня открыта
        [roll] Кубики брошены
        [tuning] Новый аппарат
        [sale] Кофе готов!
        [break] Передышка
        [closing] Закрываемся
        [paused] Пауза
       *[over] Закрыто
    }
page-gnomes-met =
    { $met ->
        [1] Есть:
       *[0] Пока нет:
    }
page-gnomes-not = не { $property }
page-gnomes-errands = Раздобыть: { $needs }
page-gnomes-all-here = Для заказа всё есть
page-gnomes-no-order = В зале пусто
page-gnomes-no-order-note = Но за дверью уже кто-то топчется.
page-gnomes-till = Касса
page-gnomes-due =
    { $rounds ->
        [0] Долг спросят после { $orders }‑го заказа
       *[other] Долг спросят после { $rounds }‑го раунда
    }
page-gnomes-evil =
    { $evil ->
        [mushroom_king] Король грибочков
        [earth_elephant] Земляной слон
       *[curious_visitor] Любопытный посетитель
    }
page-gnomes-evil-state =
    { $state ->
        [asleep] спит
        [banished] изгнан
        [idle] в нокдауне
       *[awake]
            { $evil ->
                [mushroom_king] губит источники
                [earth_elephant] топчет аппараты
               *[curious_visitor] ест ингредиенты
            }
    }
page-gnomes-pantry = Источники и запасы
page-gnomes-books = Опись кофейни
page-gnomes-menu-empty = Продайте кофе, придумайте название — и он появится здесь.
page-gnomes-cup =
    { $fits ->
        [1] Как заказывали!
       *[0] Не по заказу
    }
page-gnomes-coin =
    { $count ->
        [one] монета
        [few] монеты
       *[many] монет
    }
page-gnomes-materials =
    { $count ->
        [one] материал
        [few] материала
       *[many] материалов
    }
page-gnomes-stands = Пока выходит так: { $effect }.

## The primer

page-gnomes-primer-1-title = Выполните заказ
page-gnomes-primer-1 = Один г’ном добывает то, чего не хватает, второй собирает аппараты, третий варит кофе.
page-gnomes-primer-2-title = Выбросьте два успеха
page-gnomes-primer-2 = Любое дело решают кубики. Пятёрки и шестёрки — успехи: два — в самый раз, три — уже беда. Товарищи могут поправить бросок.
page-gnomes-primer-3-title = Верните долг
page-gnomes-primer-3 = За каждую чашку в кассу падают монеты. Наберёте нужную сумму к приходу сборщиков — победят все.

## Moves

page-gnomes-hint-turn = Выберите план. Цель — ровно два успеха.
page-gnomes-hint-roll = Лучше всего два успеха. Бросок поправит прозвище или друг.
page-gnomes-outcomes = Что даёт каждое число успехов
page-gnomes-deed =
    { $verb ->
        [forage] Искать
        [build] Собрать
        [retune] Стиралка
        [brew] Варить
        [fight] В бой
        [sell] Продать
        [vent] Сбросить пар
        [manage] Поручить
        [hire] Го’блины
        [cut_in] Мне только спросить!
        [call_help] Ждать помощи
        [modulate] Модулятор
        [give] Отдать кубик
        [take] Забрать кубик
        [nickname] Прозвище
       *[pass] Пас
    }
page-gnomes-adjust =
    { $verb ->
        [brew] Рецепт
        [swap] Очередь
        [sell] С речью
       *[other] Иначе
    }
page-gnomes-aside =
    { $verb ->
        [rename] Новое прозвище…
       *[delist] Меню…
    }
page-gnomes-roll = Бросить { gnomes-dice }
page-gnomes-rebuild = пересобрать
page-gnomes-choose-materials = Выбрать материалы
page-gnomes-name-cup = Назвать кофе…
page-gnomes-shop = Хохоряшки
page-gnomes-price = Стоит одну монету
page-gnomes-trinket-does =
    { $trinket ->
        [goblins] два действия за ход
        [modulator] 3+ успеха идут за 2
        [rubber_leg] любой сброс пара
       *[cap] ход без очереди
    }

## The end

page-gnomes-reckoning = В кассе — { $coins }, долг — { $debt }
page-gnomes-story = Как это было
page-gnomes-copy = Копировать
page-gnomes-copied = История скопирована. Отправьте её друзьям.
page-gnomes-own-answer = Ваш ответ…
page-gnomes-rescued = Форма закрылась. Ваши слова ждут в поле чата.
page-gnomes-cost =
    { $of ->
        [nickname] раз за заказ
       *[help] раз за раунд
    }
