## The game, its options and its cast

game-sheriff = Шериф Ноттингема
game-sheriff-blurb = Соберите мешок и, глядя шерифу в глаза, поклянитесь, что там одни яблоки. Игра о блефе и взятках.
sheriff-lobby-sixth = С шестым игроком появятся помощники: вместо шерифа мешки проверяют двое.
sheriff-lobby-deputies = За столом на шестерых вместо шерифа мешки проверяют двое помощников.

option-laps = Кругов в партии
option-laps-value =
    { $value ->
        [auto] как в правилах
       *[other] { $value }
    }
option-hand = Карт в руке
option-hand-value = { $value }
option-royal = Королевские товары
option-royal-note = Редкая контрабанда, которая идёт в зачёт титулов.
option-royal-value = { option-switch }
option-black_market = Чёрный рынок
option-black_market-note = Три одинаковые карты контрабанды уходят дороже.
option-black_market-value = { option-switch }
option-burn = Убрать 10 карт не глядя
option-burn-note = Так труднее считать карты.
option-burn-value = { option-switch }
option-together = Торговцы ходят одновременно
option-together-note = Для долгих партий: обмен и заявка без очереди.
option-together-value = { option-switch }

cast-marian = Мэриан
cast-tuck = Брат Тук
cast-john = Малыш Джон
cast-will = Уилл Скарлет
cast-alan = Алан-э-Дейл
cast-guy = Сэр Гай
cast-maud = Тётушка Мод
cast-much = Мач

sheriff-taunt-honest = Посмотрите в эти честные глаза!
sheriff-taunt-dare = Открывайте, открывайте. Деньги мне не помешают.
sheriff-taunt-clucking = С каких пор яблоки кудахчут?
sheriff-taunt-smell = Что-то перцем потянуло… Апчхи!
sheriff-taunt-granny = Там только сыр для больной бабушки.
sheriff-taunt-cheap = Это взятка или милостыня?
sheriff-taunt-robbery = Робин Гуд хоть сапоги оставляет!
sheriff-taunt-remember = Ничего, будет и у меня звезда шерифа.

## Goods

sheriff-good-apples = Яблоки
sheriff-good-cheese = Сыр
sheriff-good-bread = Хлеб
sheriff-good-chickens = Куры
sheriff-good-pepper = Перец
sheriff-good-mead = Медовуха
sheriff-good-silk = Шёлк
sheriff-good-crossbows = Арбалеты
sheriff-good-green_apples = Зелёные яблоки
sheriff-good-golden_apples = Золотые яблоки
sheriff-good-gouda = Гауда
sheriff-good-blue_cheese = Голубой сыр
sheriff-good-rye = Ржаной хлеб
sheriff-good-pumpernickel = Пумперникель
sheriff-good-royal_rooster = Королевский петух
sheriff-good-contraband = Контрабанда
sheriff-good-order =
    Заказ на { $good ->
        [pepper] перец
        [mead] медовуху
       *[silk] шёлк
    } ({ $value })

## Goods counted. $case is "nom" or "acc".

sheriff-cards-apples =
    { $count } { $count ->
        [one] яблоко
        [few] яблока
       *[many] яблок
    }
sheriff-cards-cheese =
    { $count } { $count ->
        [one] { $case ->
            [acc] головку сыра
           *[nom] головка сыра
        }
        [few] головки сыра
       *[many] головок сыра
    }
sheriff-cards-bread =
    { $count } { $count ->
        [one] { $case ->
            [acc] буханку хлеба
           *[nom] буханка хлеба
        }
        [few] буханки хлеба
       *[many] буханок хлеба
    }
sheriff-cards-chickens =
    { $count } { $count ->
        [one] { $case ->
            [acc] курицу
           *[nom] курица
        }
        [few] курицы
       *[many] кур
    }
sheriff-cards-pepper =
    { $count } { $count ->
        [one] мешочек перца
        [few] мешочка перца
       *[many] мешочков перца
    }
sheriff-cards-mead =
    { $count } { $count ->
        [one] бочонок медовухи
        [few] бочонка медовухи
       *[many] бочонков медовухи
    }
sheriff-cards-silk =
    { $count } { $count ->
        [one] рулон шёлка
        [few] рулона шёлка
       *[many] рулонов шёлка
    }
sheriff-cards-crossbows =
    { $count } { $count ->
        [one] арбалет
        [few] арбалета
       *[many] арбалетов
    }
sheriff-cards-green_apples =
    { $count } { $count ->
        [one] зелёное яблоко
        [few] зелёных яблока
       *[many] зелёных яблок
    }
sheriff-cards-golden_apples =
    { $count } { $count ->
        [one] золотое яблоко
        [few] золотых яблока
       *[many] золотых яблок
    }
sheriff-cards-gouda =
    { $count } { $count ->
        [one] { $case ->
            [acc] головку гауды
           *[nom] головка гауды
        }
        [few] головки гауды
       *[many] головок гауды
    }
sheriff-cards-blue_cheese =
    { $count } { $count ->
        [one] { $case ->
            [acc] головку голубого сыра
           *[nom] головка голубого сыра
        }
        [few] головки голубого сыра
       *[many] головок голубого сыра
    }
sheriff-cards-rye =
    { $count } { $count ->
        [one] ржаной каравай
        [few] ржаных каравая
       *[many] ржаных караваев
    }
sheriff-cards-pumpernickel =
    { $count } { $count ->
        [one] пумперникель
        [few] пумперникеля
       *[many] пумперникелей
    }
sheriff-cards-royal_rooster =
    { $count } { $count ->
        [one] { $case ->
            [acc] королевского петуха
           *[nom] королевский петух
        }
        [few] { $case ->
            [acc] королевских петухов
           *[nom] королевских петуха
        }
       *[many] королевских петухов
    }
sheriff-cards-contraband =
    { $count } { $count ->
        [one] { $case ->
            [acc] карту контрабанды
           *[nom] карта контрабанды
        }
        [few] карты контрабанды
       *[many] карт контрабанды
    }
sheriff-coins =
    { $count } { $count ->
        [one] { $case ->
            [acc] монету
           *[nom] монета
        }
        [few] монеты
       *[many] монет
    }
sheriff-cards-order =
    заказ на { $good ->
        [pepper] перец
        [mead] медовуху
       *[silk] шёлк
    } ({ $value })
sheriff-nothing = ничего
