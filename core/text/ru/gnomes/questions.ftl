## The things that ready answers are about, in four cases

gnomes-prop =
    { $thing ->
        [barbarica] барбарика
        [corobusta] коробуста
        [batonica] батоника
        [spicy_pepper] острый перец
        [dull_pepper] тупой перец
        [cave] сладкий поцелуй
        [swamp] солёный тростник
        [colony] каракатица
        [farm] бекон
        [boiler] кипятоха
        [beater] избиватель пены
        [shredder] кромсатель
        [smoker] копчильня
        [chiller] холодитель
        [washer] стиралка
        [nuts] орех
        [mushrooms] гриб
        [moss] мох
        [curd] творог
        [roots] корень
        [beetles] жук
        [log] бревно
        [oil] масло
        [vase] ваза
        [pipe] труба
        [boot] сапог
       *[skull] череп
    }
gnomes-prop-genitive =
    { $thing ->
        [barbarica] барбарики
        [corobusta] коробусты
        [batonica] батоники
        [spicy_pepper] острого перца
        [dull_pepper] тупого перца
        [cave] сладкого поцелуя
        [swamp] солёного тростника
        [colony] каракатицы
        [farm] бекона
        [boiler] кипятохи
        [beater] избивателя пены
        [shredder] кромсателя
        [smoker] копчильни
        [chiller] холодителя
        [washer] стиралки
        [nuts] ореха
        [mushrooms] гриба
        [moss] мха
        [curd] творога
        [roots] корня
        [beetles] жука
        [log] бревна
        [oil] масла
        [vase] вазы
        [pipe] трубы
        [boot] сапога
       *[skull] черепа
    }
gnomes-prop-accusative =
    { $thing ->
        [barbarica] барбарику
        [corobusta] коробусту
        [batonica] батонику
        [spicy_pepper] острый перец
        [dull_pepper] тупой перец
        [cave] сладкий поцелуй
        [swamp] солёный тростник
        [colony] каракатицу
        [farm] бекон
        [boiler] кипятоху
        [beater] избиватель пены
        [shredder] кромсатель
        [smoker] копчильню
        [chiller] холодитель
        [washer] стиралку
        [nuts] орех
        [mushrooms] гриб
        [moss] мох
        [curd] творог
        [roots] корень
        [beetles] жука
        [log] бревно
        [oil] масло
        [vase] вазу
        [pipe] трубу
        [boot] сапог
       *[skull] череп
    }
gnomes-prop-instrumental =
    { $thing ->
        [barbarica] барбарикой
        [corobusta] коробустой
        [batonica] батоникой
        [spicy_pepper] острым перцем
        [dull_pepper] тупым перцем
        [cave] сладким поцелуем
        [swamp] солёным тростником
        [colony] каракатицей
        [farm] беконом
        [boiler] кипятохой
        [beater] избивателем пены
        [shredder] кромсателем
        [smoker] копчильней
        [chiller] холодителем
        [washer] стиралкой
        [nuts] орехом
        [mushrooms] грибом
        [moss] мхом
        [curd] творогом
        [roots] корнем
        [beetles] жуком
        [log] бревном
        [oil] маслом
        [vase] вазой
        [pipe] трубой
        [boot] сапогом
       *[skull] черепом
    }

## Each topic's questions and their ready answers

gnomes-question-forage =
    { $variant ->
        [0] На пути — { $subject }. Как удаётся пройти?
        [1] Что служит картой в этом походе?
       *[2] Чем расплачиваетесь за находку?
    }
gnomes-answer-forage-0 =
    { $answer ->
        [0] Выдаю { gnomes-prop-accusative } за пропуск
        [1] Прикидываюсь { gnomes-prop-instrumental } и жду, пока надоест
       *[2] Читаю лекцию о пользе { gnomes-prop-genitive }. Все спят
    }
gnomes-answer-forage-1 =
    { $answer ->
        [0] Гадаю на гуще. Выходит { gnomes-prop }
        [1] Иду на запах { gnomes-prop-genitive }. Третий день
       *[2] Качу перед собой { gnomes-prop-accusative }: куда-то да прикатится
    }
gnomes-answer-forage-2 =
    { $answer ->
        [0] Половиной { gnomes-prop-genitive }. Худшей
        [1] Обещаю назвать первенца { gnomes-prop-instrumental }
       *[2] Оставляю в залог { gnomes-prop-accusative } и не оглядываюсь
    }
gnomes-question-build =
    { $variant ->
        [0] Из чего состоит { $subject } и как работает?
        [1] Что написано в инструкции к аппарату?
       *[2] Зачем аппарату вон тот рычаг?
    }
gnomes-answer-build-0 =
    { $answer ->
        [0] Внутри { gnomes-prop }. Остальное — для солидности
        [1] На тяге { gnomes-prop-genitive } и честном слове
       *[2] Бьёшь сверху { gnomes-prop-instrumental } — снизу капает
    }
gnomes-answer-build-1 =
    { $answer ->
        [0] В случае бунта отвлечь { gnomes-prop-instrumental }
        [1] При пожаре первым делом выносить { gnomes-prop-accusative }
       *[2] Перед запуском извиниться перед { gnomes-prop-instrumental }
    }
gnomes-answer-build-2 =
    { $answer ->
        [0] Это не рычаг, это { gnomes-prop }. Не трогайте
        [1] Катапульта для { gnomes-prop-genitive }. Так, на будущее
       *[2] Дёрнешь — пахнет { gnomes-prop-instrumental }. Больше ничего
    }
gnomes-question-brew =
    { $variant ->
        [0] В чём секрет этой чашки?
        [1] Как понять, что кофе готов?
       *[2] Что об этой варке не узнает санинспекция?
    }
gnomes-answer-brew-0 =
    { $answer ->
        [0] Помешиваю { gnomes-prop-instrumental } строго против совести
        [1] Показываю кофе { gnomes-prop-accusative }, и он крепчает от страха
       *[2] Щепотка { gnomes-prop-genitive } и никаких свидетелей
    }
gnomes-answer-brew-1 =
    { $answer ->
        [0] Он начинает отзываться на кличку „{ gnomes-prop }“
        [1] Кладу сверху { gnomes-prop-accusative }. Не тонет — готов
       *[2] Запах { gnomes-prop-genitive } выходит из кухни и здоровается
    }
gnomes-answer-brew-2 =
    { $answer ->
        [0] Фильтром у нас работает { gnomes-prop }
        [1] Мы до сих пор ищем на дне { gnomes-prop-accusative }
       *[2] Пенку я приглаживаю { gnomes-prop-instrumental }
    }
gnomes-question-sell =
    { $variant ->
        [0] Какими словами расхваливаете чашку?
        [1] Посетитель спрашивает, что это там плавает. Ваш ответ?
       *[2] Почему так дорого?
    }
gnomes-answer-sell-0 =
    { $answer ->
        [0] Нотки { gnomes-prop-genitive }, послевкусие — на всю жизнь
        [1] Бодрит, как удар { gnomes-prop-instrumental }!
       *[2] Выпьете до дна — получите { gnomes-prop-accusative } в подарок
    }
gnomes-answer-sell-1 =
    { $answer ->
        [0] Это { gnomes-prop }. За это обычно доплачивают
        [1] Не плавает, а оттеняет вкус { gnomes-prop-genitive }
       *[2] Смотрите лучше, как я жонглирую { gnomes-prop-instrumental }!
    }
gnomes-answer-sell-2 =
    { $answer ->
        [0] Каждое зерно лично одобрено { gnomes-prop-instrumental }
        [1] В цену входит экскурсия вокруг { gnomes-prop-genitive }
       *[2] Мы копим на памятник. Изображать будет { gnomes-prop-accusative }
    }
gnomes-question-vent =
    { $variant ->
        [0] Какими словами сбрасываете пар?
        [1] Чем грозите коллегам?
       *[2] Какое проклятие слышно на всё подземелье?
    }
gnomes-answer-vent-0 =
    { $answer ->
        [0] Да чтоб вам всю жизнь размешивать сахар { gnomes-prop-instrumental }!
        [1] Ах вы, внучатые племянники { gnomes-prop-genitive }!
       *[2] Разрази вас { gnomes-prop }!
    }
gnomes-answer-vent-1 =
    { $answer ->
        [0] Ещё слово — и начальником будет { gnomes-prop }!
        [1] Променяю вас обоих на { gnomes-prop-accusative }, ещё и доплачу!
       *[2] Закатаю в одну банку и подпишу: „{ gnomes-prop }“!
    }
gnomes-answer-vent-2 =
    { $answer ->
        [0] Тысяча чертей и { gnomes-prop }!
        [1] Клянусь { gnomes-prop-instrumental }, я уволюсь!
       *[2] Да у { gnomes-prop-genitive } и то руки ровнее!
    }
gnomes-question-nickname =
    { $variant ->
        [0] Как прозвище даёт о себе знать?
        [1] За что вас так прозвали?
       *[2] Как вы уговариваете кубик перевернуться?
    }
gnomes-answer-nickname-0 =
    { $answer ->
        [0] Спросите { gnomes-prop-accusative }: свидетелей больше не осталось
        [1] Делаю всё как обычно, только { gnomes-prop-instrumental }
       *[2] Моего характера не выдерживает даже { gnomes-prop }
    }
gnomes-answer-nickname-1 =
    { $answer ->
        [0] Была одна история. В ней замешаны я и { gnomes-prop }
        [1] Из-за { gnomes-prop-genitive }. Суд меня оправдал
       *[2] Это семейное: деда вообще звали { gnomes-prop-instrumental }
    }
gnomes-answer-nickname-2 =
    { $answer ->
        [0] Молча показываю ему { gnomes-prop-accusative }
        [1] Поддеваю { gnomes-prop-instrumental }, пока все моргают
       *[2] Обещаю ему долю от продажи { gnomes-prop-genitive }
    }
gnomes-question-fight =
    { $variant ->
        [0] Перед вами { $subject }. Чем вооружаетесь?
       *[1] Каков ваш боевой клич?
    }
gnomes-answer-fight-0 =
    { $answer ->
        [0] Размахиваю { gnomes-prop-instrumental } и дурной репутацией
        [1] Держу перед собой { gnomes-prop-accusative }. Зло в недоумении
       *[2] Шлем из { gnomes-prop-genitive }, остальное — отвага
    }
gnomes-answer-fight-1 =
    { $answer ->
        [0] За кофе и за { gnomes-prop-accusative }!
        [1] Ни шагу назад, позади { gnomes-prop }!
       *[2] Именем { gnomes-prop-genitive }, у нас закрыто!
    }
gnomes-question-pass =
    { $variant ->
        [0] Чем вы так заняты?
       *[1] Какая у вас уважительная причина?
    }
gnomes-answer-pass-0 =
    { $answer ->
        [0] Сторожу { gnomes-prop-accusative }. Пока без происшествий
        [1] Играю в гляделки. Соперник — { gnomes-prop }
       *[2] Пишу биографию { gnomes-prop-genitive }
    }
gnomes-answer-pass-1 =
    { $answer ->
        [0] Меня придавило { gnomes-prop-instrumental }. Морально
        [1] У { gnomes-prop-genitive } сегодня именины
       *[2] Выгуливаю { gnomes-prop-accusative }
    }
gnomes-question-manage = Как вы мотивируете коллектив?
gnomes-answer-manage-0 =
    { $answer ->
        [0] Работник месяца у нас пока { gnomes-prop }. Стыдитесь
        [1] Премию выдам { gnomes-prop-instrumental }
       *[2] Берите пример у { gnomes-prop-genitive }: ни одного перекура
    }
gnomes-question-retune = Как объяснить стиралке новую задачу?
gnomes-answer-retune-0 =
    { $answer ->
        [0] Стучу { gnomes-prop-instrumental }, пока не кивнёт
        [1] Даю ей понюхать { gnomes-prop-accusative }
       *[2] Читаю ей вслух мемуары { gnomes-prop-genitive }
    }
gnomes-question-thank = { $subject } теперь ваш корешок. Что скажете о помощи?
gnomes-answer-thank-0 =
    { $answer ->
        [0] Ты мне дороже { gnomes-prop-genitive }. Ненамного, но дороже
        [1] С тобой я хоть в разведку, хоть за { gnomes-prop-instrumental }
       *[2] Завещаю тебе { gnomes-prop-accusative }. Не благодари
    }
gnomes-some-build = новый аппарат
gnomes-some-fight = древнее зло
gnomes-some-forage = незнакомец
