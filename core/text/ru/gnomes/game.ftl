## The game and its settings

game-gnomes = Подземелья, гномы & кофе
game-gnomes-blurb = Три г’нома, кофейня в подземелье и долг. Бросайте кубики, собирайте сомнительные аппараты и вместе варите немыслимый кофе.
option-scenario = Сценарий
option-scenario-value =
    { $value ->
        [rush] аврал, 10 раундов
       *[three_orders] три заказа
    }
option-difficulty = Долг
option-difficulty-value =
    { $value ->
        [easy] небольшой
        [hard] неподъёмный
       *[normal] серьёзный
    }

cast-fizzle = Пшик
cast-grumble = Бурчун
cast-pip = Пип
cast-nib = Кроха
cast-bramble = Репей
cast-soot = Уголёк

gnomes-taunt-help = Помогите кто-нибудь!
gnomes-taunt-planned = Так и задумано.
gnomes-taunt-touch = Кто трогал мою кипятоху?
gnomes-taunt-smell = Оно и должно так пахнуть?
gnomes-taunt-drink = Такое пьют один раз в жизни.
gnomes-taunt-genius = Гениально!
gnomes-taunt-collectors = Слышу шаги сборщиков…
gnomes-taunt-hat = Съем свою шляпу. С пенкой.

## G'nomes

gnomes-forager = добычник
gnomes-tinkerer = аппаратник
gnomes-brewer = сварщик
gnomes-hasty = Торопыга
gnomes-grouch = Ворчун
gnomes-braggart = Хвастун
gnomes-miser = Жадина
gnomes-butterfingers = Растяпа
gnomes-bore = Зануда

## Properties

gnomes-hot = горячий
gnomes-cold = холодный
gnomes-sour = кислый
gnomes-bitter = горький
gnomes-hearty = сытный
gnomes-sweet = сладкий
gnomes-spicy = острый
gnomes-dull = тупой
gnomes-salty = солёный
gnomes-black = чёрный
gnomes-meaty = мясной
gnomes-smoked = копчёный

## Sources, ingredients and materials

gnomes-mine = кофейный рудник
gnomes-barbarica = барбарика
gnomes-corobusta = коробуста
gnomes-batonica = батоника
gnomes-spicy_pepper = острый перец
gnomes-dull_pepper = тупой перец
gnomes-cave = томная пещера
gnomes-swamp = солёное болото
gnomes-colony = колония каракатиц
gnomes-farm = ферма бекона
gnomes-nuts = орехи
gnomes-mushrooms = грибы
gnomes-moss = мох
gnomes-curd = творог
gnomes-roots = коренья
gnomes-beetles = жуки
gnomes-log = бревно
gnomes-oil = масло
gnomes-vase = ваза
gnomes-pipe = труба
gnomes-boot = сапог
gnomes-skull = череп
gnomes-anything = что попадётся
gnomes-nothing = ничего нового

## Machines

gnomes-boiler = кипятоха
gnomes-beater = избиватель пены
gnomes-shredder = кромсатель
gnomes-smoker = копчильня
gnomes-chiller = холодитель
gnomes-washer = стиралка
gnomes-boiler-does = без неё не сварить
gnomes-beater-does = взбивает пену
gnomes-shredder-does = делает стружку
gnomes-smoker-does = коптит кофе
gnomes-chiller-does = холодный вместо горячего
gnomes-washer-does = убирает свойство
gnomes-machine-with = { $machine } ({ $properties })
gnomes-washer-with = { $machine } (убирает: { $properties })

## Cups and orders

gnomes-foam = { $ingredient } пена
gnomes-shavings = { $ingredient } стружка
gnomes-made-of =
    { $ingredient ->
        [nuts] ореховая
        [mushrooms] грибная
        [moss] моховая
        [curd] творожная
        [roots] корешковая
       *[beetles] жучиная
    }
gnomes-named-cup = «{ $name }» ({ $cup })
gnomes-cup-but-not = { $cup }, только не { $ban }
gnomes-need-ban = способ убрать свойство «{ $property }»
gnomes-stock-coffee =
    { $drink ->
        [0] Латте
        [1] Эспрессо
        [2] Капучино
        [3] Раф
        [4] Ристретто
       *[5] Глясе
    } { $of ->
        [0] минотавра
        [1] должника
        [2] последней надежды
        [3] по-бабушкиному
        [4] из-под земли
       *[5] для понедельника
    }
gnomes-dice =
    { $count ->
        [one] { $count } кубик
        [few] { $count } кубика
       *[many] { $count } кубиков
    }
gnomes-die =
    { $hit ->
        [1] { $face } (успех)
       *[0] { $face }
    }
gnomes-successes =
    { $count ->
        [0] ни одного успеха
        [one] { $count } успех
        [few] { $count } успеха
       *[many] { $count } успехов
    }

## Evils and trinkets

gnomes-mushroom_king = король грибочков
gnomes-earth_elephant = земляной слон
gnomes-curious_visitor = любопытный посетитель
gnomes-mushroom_king-does = После каждого раунда губит один источник.
gnomes-earth_elephant-does = После каждого раунда топчет один аппарат.
gnomes-curious_visitor-does = После каждого раунда съедает один ингредиент.
gnomes-goblins = наёмные го’блины
gnomes-modulator = модулятор успеха
gnomes-rubber_leg = резиновая нога-антистресс
gnomes-cap = бейсболка «Мне только спросить»
gnomes-goblins-does = Один раз: два действия за ход.
gnomes-modulator-does = Один раз: три успеха и больше считаются за два.
gnomes-rubber_leg-does = Один раз: сбросить пар на любое число кубиков.
gnomes-cap-does = Один раз: сделать свой ход без очереди.

## A manager's requests

gnomes-task-forage = найти: { $target }
gnomes-task-build = собрать: { $target }
gnomes-task-fight = прогнать зло: { $target }
gnomes-task-brew = сварить кофе
gnomes-task-retune = перенастроить стиралку
gnomes-task-vent = сбросить пар
gnomes-task-pass = ничего не трогать

## The forager's adventure

gnomes-adventure = Сюжет для байки: на пути — { $who }. Повод — { $why }. Выручает { $how }.
gnomes-goblin_family = го’блины у себя дома
gnomes-drink_fighter = боец горячих напитков
gnomes-trap = ловушка
gnomes-artefact = артефакт
gnomes-minotaurs = короли-минотавры
gnomes-boar = лип’кий кабан
gnomes-lost_thing = пропажа
gnomes-brawl = драка
gnomes-rescue = зов на помощь (угроза: { $captor })
gnomes-force = грубая сила
gnomes-diplomacy = дипломатия
gnomes-cunning = хитрость

## The state of the café

gnomes-round =
    { $rounds ->
        [0] Раунд { $round }
       *[other] Раунд { $round } из { $rounds }
    }
gnomes-order =
    { $orders ->
        [0] Заказ { $number }
       *[other] Заказ { $number } из { $orders }
    }
gnomes-rounds-left =
    { $rounds ->
        [1] последний раунд!
        [one] ещё { $rounds } раунд
        [few] ещё { $rounds } раунда
       *[many] ещё { $rounds } раундов
    }
gnomes-till = касса { $coins }, долг { $debt }
gnomes-idle = В нокдауне: пропустит следующий набег.
gnomes-bond = { $buddy } помогает двумя кубиками, когда бросает { $role }
gnomes-verdict =
    { $won ->
        [1] Кофейня спасена!
       *[0] Кофейни больше нет
    }
gnomes-basics = Пятёрки и шестёрки — успехи. Лучше всего два, а три — уже перебор.
gnomes-shop-warning = Потраченные монеты в счёт долга не пойдут.
gnomes-shop-surplus = После сборщиков осталась сдача. Хохоряшки доживут до следующей встречи.
gnomes-shelf-machines = Аппараты
gnomes-shelf-sources = Источники
gnomes-shelf-ingredients = Ингредиенты
gnomes-shelf-materials = Материалы
gnomes-shelf-cup = В чашке
gnomes-shelf-menu = Меню
gnomes-shelf-nicknames = Прозвища
gnomes-shelf-bonds = Корешки
gnomes-trinket =
    { $trinket ->
        [goblins] Го’блины
        [modulator] Модулятор
        [rubber_leg] Нога-антистресс
       *[cap] Бейсболка
    }
gnomes-shelf-trinkets = Хохоряшки
