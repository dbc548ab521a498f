# How a chat is told of a settled bag: a lead, the plain facts, and a quip.
# Names stay in the nominative and their verbs in the present or future, so that any name and gender fits.

## Facts

# The ending of a verb in -ать or -ять whose subject is $judges.
sheriff-story-ending =
    { $judge_count ->
        [1] ет
       *[other] ют
    }
sheriff-story-officers =
    { $office ->
        [deputies] помощники шерифа
        [deputy] помощник шерифа
       *[sheriff] шериф
    } { $judges }
sheriff-story-officers-capitalised =
    { $office ->
        [deputies] Помощники шерифа
        [deputy] Помощник шерифа
       *[sheriff] Шериф
    } { $judges }
sheriff-story-contents =
    { $honest ->
        [1] В мешке и правда { $said }.
       *[0] На словах — { $said }, на деле — { $inside }.
    }
sheriff-story-late-bag = Едет { $merchant }. { sheriff-story-contents }
sheriff-story-seized =
    { $kept ->
        [0] Изъято всё.
       *[other] Изъято: { $seized }.
    }
sheriff-story-fine =
    { $honest ->
        [1] За напрасный обыск — { $fine }: { $judge_count ->
            [1] платит
           *[other] платят
        } { $judges }, получает { $merchant }.
       *[0] Штраф — { $fine }: платит { $merchant }, получа{ sheriff-story-ending } { $judges }.
    }
sheriff-story-paid-short =
    { $paid_anything ->
        [1] Монет не хватает. Уплачено: { $paid }.
       *[0] Но в кошельке пусто.
    }{ $rest ->
        [owed] { " " }Долг возьмут товаром.
        [forgiven] { " " }Взять больше нечего, долг прощён.
       *[untold] { "" }
    }
sheriff-story-search-bought = Обыск заказной: { $rival } отдаёт за него { $bribe }.
sheriff-story-search-demanded = Обыск заказной: такое условие сделки ставит { $rival }.
sheriff-story-alone = Помощники не сошлись, так что { $sheriff } действует в одиночку.
sheriff-story-no-bribe =
    { $instead ->
        [favour] обещание услуги
        [demand] наводку на соседа
       *[promise] пустое обещание
    }
sheriff-story-false-promise = А обещали больше, чем нашлось в мешке.
sheriff-story-favour-promised = Уговор: когда шерифом станет { $merchant }, { $sheriff } проедет даром.
sheriff-story-favour-kept = Этот мешок было обещано пропустить даром, и { $sheriff } держит слово.
sheriff-story-favour-broken = Этот мешок было обещано пропустить даром, но { $sheriff } нарушает слово.
sheriff-story-favour-void = Обещание пропустить этот мешок даром не в счёт: решал не тот, кто обещал.
sheriff-story-guesses =
    { $right ->
        [0] Никто из зрителей не угадал.
       *[other] { $guesses ->
            [1] Один зритель угадал.
           *[other] Среди зрителей угадали: { $right } из { $guesses }.
        }
    }
sheriff-story-callers =
    { $count ->
        [1] Верная догадка
       *[other] Верные догадки
    } из зала: { $names }.
sheriff-story-others = ещё { $count }
sheriff-story-paid-later =
    { $paid_anything ->
        [1] { $name } отдаёт в счёт штрафа { $paid }.
       *[0] { $name } не может заплатить штраф.
    }{ $forgiven ->
        [1] { " " }Остаток долга прощён.
       *[0] { "" }
    }

## One line for a bag, in a chat with several tables and in a slow game's catching up

sheriff-story-brief-round = Раунд { $round }: { sheriff-story-officers }
sheriff-story-brief-caught = { $merchant } попадается: на словах — { $said }, на деле — { $inside }. Штраф — { $fine }.
sheriff-story-brief-honest = { $merchant } не врёт: в мешке { $said }. За напрасный обыск — { $fine }.
sheriff-story-brief-deal = { $merchant } проезжает за { $bribe }. { sheriff-story-contents }
sheriff-story-brief-passed = { $merchant } проезжает даром. В мешке и правда { $said }.
sheriff-story-brief-slipped = { $merchant } проезжает даром. На словах — { $said }, на деле — { $inside }.
sheriff-story-brief-late = { $merchant } проезжает без досмотра: время вышло. { sheriff-story-contents }

## Opened, and it was a lie

sheriff-story-caught-lead-1 = Попались! { $merchant } клянётся: «{ $said }». { sheriff-story-officers-capitalised } вскрыва{ sheriff-story-ending } мешок, а там { $inside }.
sheriff-story-caught-lead-2 = Обман! { $merchant } уверяет, что в мешке { $said }. { sheriff-story-officers-capitalised } проверя{ sheriff-story-ending }: { $inside }.
sheriff-story-caught-lead-3 = С поличным! { $merchant } заявляет: «{ $said }». { sheriff-story-officers-capitalised } развязыва{ sheriff-story-ending } мешок: { $inside }.
sheriff-story-caught-lead-4 = Приехали! { $merchant } твердит: «Тут только { $said }». { sheriff-story-officers-capitalised } заглядыва{ sheriff-story-ending } внутрь, а там { $inside }.
sheriff-story-caught-lead-5 = Не прокатило! { $merchant } божится: «{ $said }». { sheriff-story-officers-capitalised } вытряхива{ sheriff-story-ending } мешок: { $inside }.

sheriff-story-caught-1 = «Мне подбросили», — говорит { $merchant }. И мешок подбросили. И телегу.
sheriff-story-caught-2 = { $merchant } просит занести в протокол, что количество-то сошлось.
sheriff-story-caught-3 = «Это сорт такой, — объясняет { $merchant }. — Мичуринский».
sheriff-story-caught-4 = { $merchant } валит всё на лошадь. Лошадь идёт на сделку со следствием.
sheriff-story-caught-5 = «Это бабушка в дорогу собирала». Бабушка объявлена в розыск.
sheriff-story-caught-6 = План был безупречен. Кто же знал, что мешки развязываются.
sheriff-story-caught-7 = «Не обман, а пересортица», — с достоинством поправляет { $merchant }.
sheriff-story-caught-8 = { $merchant } смотрит в мешок с таким изумлением, что из театра уже прислали приглашение.
sheriff-story-caught-9 = «Вы знаете, кто я?!» — «Теперь знаем», — отвечает { $sheriff } и макает перо.
sheriff-story-caught-10 = Понятые, подойдите поближе. Понятые, положите на место.
sheriff-story-caught-11 = { $merchant } предлагает считать это репетицией и заехать ещё раз.
sheriff-story-caught-12 = «Попросили передать, там встретят». Ну вот и встретили.
sheriff-story-caught-13 =
    { $good ->
        [apples] Яблоко от яблони в этом году упало как-то очень далеко.
        [cheese] «Сыр дозревал в дороге, — говорит { $merchant }. — Кто же знал, во что».
        [bread] «Это начинка», — говорит { $merchant }. Пекарь от комментариев отказался.
       *[chickens] Выходит, зря { $merchant } с самого утра кудахчет, не разжимая губ.
    }
sheriff-story-caught-14 =
    { $found ->
        [pepper] Всё шло прекрасно, пока мешок не чихнул.
        [mead] Всё шло прекрасно, пока мешок не булькнул.
        [silk] «Шёлк? Это тряпочка, пыль протирать». В тряпочке двенадцать аршин.
        [crossbows] «Арбалет? Это чтобы хлеб резать. Издалека».
       *[other] { $merchant } в торговле не первый год, но продукты пока различает с трудом.
    }
sheriff-story-caught-15 =
    { $found ->
        [pepper] «Там перца-то щепотка». Щепотку уносят двое стражников.
        [mead] Медовуха приобщена к делу. К вечеру стража тоже приобщится.
        [silk] По чистому совпадению в караулке завтра будут новые шторы.
        [crossbows] { $merchant } настаивает, что арбалет домашний, со своего огорода.
       *[other] Люди оружие возят, а { $merchant } идёт под суд за закуску.
    }
sheriff-story-caught-16 = Портрет повесят на воротах. { $merchant } просит рисовать слева: там рабочая сторона.
sheriff-story-caught-17 = «Сюрприз!» — пробует { $merchant }. Не помогает.
sheriff-story-caught-18 = { $merchant } вызывается найти настоящего хозяина мешка. Желательно где-нибудь за границей.
sheriff-story-caught-19 = Пожалуй, не стоило писать на мешке «НИЧЕГО ТАКОГО».
sheriff-story-caught-20 = { $merchant } ссылается на опечатку. Заявление было устным.

sheriff-story-caught-favour-1 = Тут соврали про мешок, там — про уговор. Встретились два одиночества.
sheriff-story-caught-favour-2 = «Врать нехорошо!» — кричит { $merchant }, стоя над своим мешком.
sheriff-story-caught-hired-1 = Стража благодарит неравнодушных граждан. Неравнодушные граждане сияют.
sheriff-story-caught-hired-2 = С такими соседями и шерифа не надо.
sheriff-story-caught-streak-1 = Третье враньё подряд. { $merchant } предпочитает слово «стабильность».
sheriff-story-caught-streak-2 = Три мешка — три сказки. Если { $merchant } скажет «доброе утро», выгляните в окно.
sheriff-story-caught-bribe-1 = А ведь предлагали по-хорошему. Но { $sheriff } мзду не берёт: за Ноттингем обидно.
sheriff-story-caught-bribe-2 = Предложенную взятку засчитали как явку с повинной.
sheriff-story-caught-fall-1 = Первое враньё за всю карьеру — и сразу в протокол. Соседи в шоке: такой тихий человек.
sheriff-story-caught-fall-2 = { $merchant } впервые ступает на кривую дорожку. Длина дорожки — четыре шага.
sheriff-story-caught-revenge-1 = «Помните, как вы мой мешок вскрывали?» — ласково спрашивает { $sheriff }.
sheriff-story-caught-revenge-2 = Обыск за обыск. { $sheriff } обид не помнит — всё записано в книжечке.
sheriff-story-caught-haul-1 = Писарь, составляющий опись, просит вторую чернильницу.
sheriff-story-caught-haul-2 = Это уже не контрабанда. Это оптовые поставки.
sheriff-story-caught-again-1 = Второй провал подряд. Ещё один штамп — и ночь в темнице в подарок.
sheriff-story-caught-again-2 = «Вам как обычно?» — спрашивает писарь. «Как обычно», — вздыхает { $merchant }.
sheriff-story-caught-first-1 = Первое задержание за день! { $merchant } перерезает ленточку.
sheriff-story-caught-first-2 = Почин есть. Вся очередь внезапно заговорила о погоде.

## Opened, and it was honest

sheriff-story-honest-lead-1 = Всё честно! { $merchant } заявляет: «{ $said }». { sheriff-story-officers-capitalised } вскрыва{ sheriff-story-ending } мешок, а там… { $said }.
sheriff-story-honest-lead-2 = Чисто! { $merchant } не врёт: { sheriff-story-officers } перерыва{ sheriff-story-ending } весь мешок, но там только { $said }.
sheriff-story-honest-lead-3 = Ошибочка! { $merchant } говорит правду. { sheriff-story-officers-capitalised } проверя{ sheriff-story-ending } дважды: { $said }, и всё.
sheriff-story-honest-lead-4 = Мимо! { $merchant } клянётся: «{ $said }». { sheriff-story-officers-capitalised } развязыва{ sheriff-story-ending } мешок — так и есть.
sheriff-story-honest-lead-5 = Зря вскрыли! { $merchant } не обманывает: { sheriff-story-officers } вытряхива{ sheriff-story-ending } мешок, а в нём ровно { $said }.

sheriff-story-honest-1 = { $sheriff } выворачивает мешок наизнанку. С изнанки это тоже мешок.
sheriff-story-honest-2 = { $merchant } переживает тяжёлую душевную травму и уже знает её точную сумму.
sheriff-story-honest-3 = Сказать правду на таможне! Ничего святого у людей.
sheriff-story-honest-4 = «Это были учения, — объявляет { $sheriff }. — Всем спасибо».
sheriff-story-honest-5 = Бегающие глазки окупились. Неделя репетиций перед зеркалом!
sheriff-story-honest-6 = { $sheriff } нутром чует неладное. Нутро, как выяснилось, просто хочет обедать.
sheriff-story-honest-7 = { $merchant } предлагает обыскать ещё и телегу. По тому же тарифу.
sheriff-story-honest-8 = Говорят, за просмотр денег не берут. Ещё как берут.
sheriff-story-honest-9 = В рапорте напишут, что мешок вёл себя вызывающе.
sheriff-story-honest-10 = { $merchant } подумывает бросить торговлю и вызывать подозрения на полную ставку.
sheriff-story-honest-11 = «Ага-а-а!..» — начинает { $sheriff } и на ходу переделывает это в зевок.
sheriff-story-honest-12 = { $merchant } просит повторить извинения погромче: в конце очереди не слышно.
sheriff-story-honest-13 =
    { $good ->
        [apples] { $sheriff } надкусывает яблоко: вдруг это очень маленький арбалет.
        [cheese] Дело и правда дурно пахло. Но это был сыр.
        [bread] Хлеб допрашивали час. Не раскололся, только зачерствел.
       *[chickens] Перед курицей тоже придётся извиниться. По имени-отчеству.
    }
sheriff-story-honest-14 =
    { $good ->
        [apples] Удалось задержать только червяка, да и тот с пропиской.
        [cheese] Бесплатный сыр бывает в мышеловке. А этот ещё и платный.
        [bread] { $sheriff } ищет в хлебе хотя бы напильник. Нет даже изюма.
       *[chickens] Тот редкий случай, когда «курам на смех» — строка из протокола.
    }
sheriff-story-honest-15 = В Шервудском лесу кто-то упал с дуба от смеха.
sheriff-story-honest-16 = { $sheriff } завязывает мешок обратно. Бантиком. На сумму это не влияет.
sheriff-story-honest-17 = { $sheriff } требует выяснить, кто подбросил в мешок ровно то, что заявлено.
sheriff-story-honest-18 = На эти деньги { $merchant } купит шляпу поподозрительнее.
sheriff-story-honest-19 = «Я за вами слежу», — цедит { $sheriff }. «Заходите ещё», — отвечает { $merchant }.
sheriff-story-honest-20 = { $sheriff } получает грамоту «Работник месяца». От торговцев.

sheriff-story-honest-favour-1 = Нарушить слово и самим же за это заплатить. Карма сегодня без очереди.
sheriff-story-honest-favour-2 = А сдержать обещание было бесплатно.
sheriff-story-honest-hired-1 = Сведения были из надёжного источника. Источник разглядывает облака.
sheriff-story-honest-hired-2 = { $merchant } благодарит за донос и надеется на дальнейшее сотрудничество.
sheriff-story-honest-twice-1 = { $sheriff } снова платит тому же человеку. Это уже не штраф, это зарплата.
sheriff-story-honest-twice-2 = Те же ворота, те же лица, те же грабли. { $merchant } предлагает оформить абонемент.
sheriff-story-honest-bribe-1 = А ведь предлагали взятку. { $sheriff } будет вспоминать об этом в три часа ночи.
sheriff-story-honest-bribe-2 = «Давайте я заплачу», — предлагает { $merchant }. «Нет-нет, я угощаю», — отвечает { $sheriff }.
sheriff-story-honest-streak-1 = Три обыска подряд — и все зря. { $sheriff } теперь крупнейший благотворительный фонд города.
sheriff-story-honest-streak-2 = { $sheriff } промахивается третий раз подряд. На обыск уже записываются из соседних деревень.
sheriff-story-honest-reformed-1 = В прошлом мешке было враньё. Оказывается, это была наживка.
sheriff-story-honest-reformed-2 = { $merchant } встаёт на путь исправления. Исключительно назло.
sheriff-story-honest-full-1 = Пять из пяти. А какие надежды подавало дно мешка!
sheriff-story-honest-full-2 = «Не бывает пяти одинаковых», — тихо объясняет { $sheriff } городской стене.

## Passed on a deal

sheriff-story-deal-lead-1 = По рукам! { sheriff-story-officers-capitalised } получа{ sheriff-story-ending } { $bribe }, а { $merchant } проезжает без обыска.
sheriff-story-deal-lead-2 = Договорились! { $merchant } даёт { $bribe }, и { sheriff-story-officers } открыва{ sheriff-story-ending } ворота.
sheriff-story-deal-lead-3 = Сделка! За { $bribe } { sheriff-story-officers } пропуска{ sheriff-story-ending } мешок, который везёт { $merchant }.
sheriff-story-deal-lead-4 = Взятка! { sheriff-story-officers-capitalised } принима{ sheriff-story-ending } { $bribe }, и { $merchant } едет в город.
sheriff-story-deal-lead-5 = Вопрос решён! { $merchant } даёт { $bribe }, и { sheriff-story-officers } мешок не трога{ sheriff-story-ending }.

sheriff-story-deal-1 = { $sheriff } внезапно замечает в небе очень интересную птицу.
sheriff-story-deal-2 = Это не взятка. Это на шторы в караулку.
sheriff-story-deal-3 = Правосудие слепо. Расценки уточняйте у ворот.
sheriff-story-deal-4 = «Мешок? — удивляется { $sheriff }. — Какой мешок?»
sheriff-story-deal-5 = Всё собранное пойдёт в благотворительный фонд «{ $sheriff }».
sheriff-story-deal-6 = { $sheriff } не продаётся. Но сдаётся посуточно.
sheriff-story-deal-7 = { $merchant } просит чек. Смеются всей заставой.
sheriff-story-deal-8 = Борьба с коррупцией продолжится после обеда.
sheriff-story-deal-9 = { $sheriff } вступает в борьбу с совестью и побеждает всухую.
sheriff-story-deal-10 = { $merchant } оставляет отзыв: «Быстро, вежливо, без вопросов. Пять звёзд».
sheriff-story-deal-11 = Мешок тщательно осмотрен. Издали, вслед.
sheriff-story-deal-12 = Ворота не заело, их просто давно не смазывали.
sheriff-story-deal-13 = Никто ничего не видел. Особенно сорок человек в очереди.
sheriff-story-deal-14 = В отчёте это пройдёт по статье «прочая дружба».
sheriff-story-deal-15 = Вообще-то нельзя. Но если с уважением, то можно.
sheriff-story-deal-16 = Вот она, поддержка малого бизнеса.
sheriff-story-deal-17 = { $sheriff } берёт исключительно для того, чтобы изучить коррупцию изнутри.
sheriff-story-deal-18 = Сторожевому псу выдали сосиску. Теперь замешаны все.
sheriff-story-deal-19 = «Только в виде исключения», — говорит { $sheriff }. У исключений сегодня аншлаг.
sheriff-story-deal-20 = { $merchant } подмигивает. { $sheriff } подмигивает. Очередь решает, что это заразно.
sheriff-story-deal-21 = Закон один для всех. Тарифы разные.
sheriff-story-deal-22 = { $sheriff } копит на памятник Неподкупности.
sheriff-story-deal-23 = Робин Гуд за добычей по лесу бегает. А тут сами приносят.
sheriff-story-deal-24 = Подключена услуга «Шериф не смотрит». Спасибо, что выбрали наши ворота.
sheriff-story-deal-25 = «У вас упало», — говорит { $merchant }. «И правда», — говорит { $sheriff }.
sheriff-story-deal-26 = Налицо взятка. { $sheriff } берёт дело под личный контроль.
sheriff-story-deal-27 = Таможня даёт добро. Но сначала берёт.
sheriff-story-deal-28 = Долю короля отправят почтой. Как только её изобретут.
sheriff-story-deal-29 = Вот так и работает служба одного окна.
sheriff-story-deal-30 = «Да как вы смеете!» — возмущается { $sheriff } и пересчитывает.

sheriff-story-deal-favour-1 = Проезд бесплатный, как и обещали. А это сервисный сбор.
sheriff-story-deal-favour-2 = Дружба дружбой, а касса по расписанию.
sheriff-story-deal-promise-1 = { $sheriff } хочет заявить о мошенничестве, но не знает, как написать про взятку.
sheriff-story-deal-promise-2 = Дожили: уже и взятке верить нельзя.
sheriff-story-deal-honest-1 = Скрывать было нечего, зато как красиво скрыли.
sheriff-story-deal-honest-2 = { $merchant } блестяще провозит в город совершенно законную еду.
sheriff-story-deal-regular-1 = Эти двое договариваются не впервые. Скоро начнут дружить семьями.
sheriff-story-deal-regular-2 = Постоянный клиент! { $sheriff } подумывает о накопительных картах.

## Passed for nothing, and it was honest

sheriff-story-passed-lead-1 = { $merchant } проезжает даром: { sheriff-story-officers } не возража{ sheriff-story-ending }. В мешке и правда { $said }.
sheriff-story-passed-lead-2 = { sheriff-story-officers-capitalised } открыва{ sheriff-story-ending } ворота, и { $merchant } едет бесплатно. Всё честно: { $said }.
sheriff-story-passed-lead-3 = { $merchant } не врёт: в мешке { $said }. { sheriff-story-officers-capitalised } пропуска{ sheriff-story-ending } даром.
sheriff-story-passed-lead-4 = { $merchant } говорит: «{ $said }» — и это правда. { sheriff-story-officers-capitalised } пропуска{ sheriff-story-ending } бесплатно.
sheriff-story-passed-lead-5 = { sheriff-story-officers-capitalised } кива{ sheriff-story-ending }, и { $merchant } едет даром. В мешке { $said }, без обмана.

sheriff-story-passed-1 = Никто не соврал, никто не заплатил. Летописец решил, что ослышался.
sheriff-story-passed-2 = { $merchant } слегка обижается: могли бы и заподозрить.
sheriff-story-passed-3 = Столько подозрительного моргания — и всё впустую.
sheriff-story-passed-4 = Баллады об этом не сложат.
sheriff-story-passed-5 = А какая речь о произволе пропадает!
sheriff-story-passed-6 = А что, так можно было?
sheriff-story-passed-7 = { $sheriff } верит человеку на слово и с непривычки просит стул.
sheriff-story-passed-8 = «Точно не заглянете?» — спрашивает { $merchant } и едет о-очень медленно.
sheriff-story-passed-9 = Честная торговля! Детей поднимают повыше, чтобы запомнили.
sheriff-story-passed-10 = Гильдия контрабандистов выражает глубокую озабоченность.
sheriff-story-passed-11 = Система сработала как надо. Причины выясняются.
sheriff-story-passed-12 = В город привезли еду. Следим за развитием событий.
sheriff-story-passed-13 = Сторожевой пёс даже не встал.
sheriff-story-passed-14 = { $merchant } работает на репутацию. На репутацию большие планы.
sheriff-story-passed-15 = Обе стороны расходятся с чувством, что их где-то надули.
sheriff-story-passed-16 = Глашатай набрал воздуха, подумал и пошёл домой.

sheriff-story-passed-favour-1 = Мешок честный, слово сдержано. Это точно Ноттингем?
sheriff-story-passed-favour-2 = Можно было везти что угодно, а { $merchant } везёт продукты.
sheriff-story-passed-streak-1 = Третий честный мешок подряд. { $merchant } явно что-то замышляет.
sheriff-story-passed-streak-2 = Три раза подряд — чистая правда. Из монастыря уже спрашивали адрес.

## Passed for nothing, and it was a lie

sheriff-story-slipped-lead-1 = Прокатило! { $merchant } едет даром, { sheriff-story-officers } не проверя{ sheriff-story-ending }. { sheriff-story-contents }
sheriff-story-slipped-lead-2 = Провели! { $merchant } говорит: «{ $said }», и { sheriff-story-officers } пропуска{ sheriff-story-ending } даром. А в мешке { $inside }.
sheriff-story-slipped-lead-3 = Вот это блеф! { $merchant } проезжает бесплатно, { sheriff-story-officers } кива{ sheriff-story-ending } вслед. { sheriff-story-contents }
sheriff-story-slipped-lead-4 = Ловко! { $merchant } клянётся: «{ $said }». { sheriff-story-officers-capitalised } открыва{ sheriff-story-ending } ворота даром. А в мешке { $inside }.
sheriff-story-slipped-lead-5 = Проворонили! { sheriff-story-officers-capitalised } не вскрыва{ sheriff-story-ending } мешок, и { $merchant } едет даром. { sheriff-story-contents }

sheriff-story-slipped-1 = { $sheriff } ещё и ворота придерживает.
sheriff-story-slipped-2 = «Какие честные глаза», — умиляется { $sheriff }.
sheriff-story-slipped-3 = { $merchant } держится и начинает хохотать только за вторым углом.
sheriff-story-slipped-4 = { $sheriff } видит людей насквозь. А мешки — нет.
sheriff-story-slipped-5 = Сторожевой пёс всё понял. Но кто же его спрашивает.
sheriff-story-slipped-6 = Станиславский кричит из очереди: «Верю!»
sheriff-story-slipped-7 = Робин Гуд интересуется, не даёт ли { $merchant } частных уроков.
sheriff-story-slipped-8 = «Смена прошла без происшествий», — записывает { $sheriff }.
sheriff-story-slipped-9 = { $sheriff } лично помогает толкать телегу.
sheriff-story-slipped-10 = Только шерифу не говорите. Ой. Здравствуйте, { $sheriff }.
sheriff-story-slipped-11 = { $sheriff } снимает с ушей лапшу. Хватит на всю заставу.
sheriff-story-slipped-12 = Граница на замке. Замок, правда, не заперт.
sheriff-story-slipped-13 = «Приезжайте ещё!» — машет { $sheriff }. О, { $merchant } приедет.
sheriff-story-slipped-14 = Даже лошадь не покраснела.
sheriff-story-slipped-15 = У стражи нюх на враньё. Но сегодня насморк.
sheriff-story-slipped-16 = { $merchant } просит минутку подержать мешок. { $sheriff } держит.

sheriff-story-slipped-favour-1 = { $merchant } помнит про уговор и пакует мешок соответственно.
sheriff-story-slipped-favour-2 = Не имей сто монет, а имей своего человека на воротах.
sheriff-story-slipped-streak-1 = Третье враньё подряд. { $merchant } уже и не помнит, как выглядит правда.
sheriff-story-slipped-streak-2 = «Ну не станет же человек врать три раза подряд», — рассуждает { $sheriff }. Станет.
sheriff-story-slipped-haul-1 = Телега скребёт брюхом по мостовой. { $sheriff } советует хорошего колёсника.
sheriff-story-slipped-haul-2 = От одного этого мешка на чёрном рынке упали цены.

## Passed because time ran out

sheriff-story-late-lead-1 = Время вышло! { sheriff-story-officers-capitalised } не успева{ sheriff-story-ending }, и остаток очереди едет даром.
sheriff-story-late-lead-2 = Время истекло! Пока { sheriff-story-officers } дума{ sheriff-story-ending }, очередь проезжает даром.
sheriff-story-late-lead-3 = Поздно! { sheriff-story-officers-capitalised } упуска{ sheriff-story-ending } время: кого не проверили, тот едет даром.
sheriff-story-late-lead-4 = Бьёт колокол! { sheriff-story-officers-capitalised } не укладыва{ sheriff-story-ending }ся в срок, и очередь едет даром.
sheriff-story-late-lead-5 = Срок вышел! { sheriff-story-officers-capitalised } всё размышля{ sheriff-story-ending }, а очередь уже в городе, и притом даром.

sheriff-story-late-1 = { $sheriff } не спит. { $sheriff } медленно моргает.
sheriff-story-late-2 = Закон не дремлет. У закона обед.
sheriff-story-late-3 = { $sheriff } вот-вот примет решение.
sheriff-story-late-4 = Проезжающих просят не греметь: человек только уснул.
sheriff-story-late-5 = На воротах табличка «Буду через пять минут». На табличке мох.
sheriff-story-late-6 = Лошади надоело, и она решила вопрос сама.
sheriff-story-late-7 = Ваш мешок очень важен для нас. Оставайтесь в очереди.
sheriff-story-late-8 = { $sheriff } называет это «брать измором».
sheriff-story-late-9 = Смену отстояла шляпа на палке. Нареканий нет.
sheriff-story-late-10 = Кто последний — закройте за собой ворота.
sheriff-story-late-11 = Голуби решили, что это памятник, и ведут себя соответственно.
sheriff-story-late-12 = Шериф спит — служба идёт.
