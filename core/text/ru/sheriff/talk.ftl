### What computer players say, as `sheriff-talk-CHARACTER-OCCASION`. No line may depend on what a bag holds.

## Marian: poised and dry.

sheriff-talk-marian-declare = Дама дважды не повторяет.
sheriff-talk-marian-wares = Сама укладывала. Осторожнее с бантом.
sheriff-talk-marian-offer = Это сиротам, шериф. Вы ведь передадите?
sheriff-talk-marian-denounce = Я не сплетничаю. Я просто показываю пальцем.
sheriff-talk-marian-stand = Сегодня вам достанется только моё слово.
sheriff-talk-marian-meet = Как приятно, что у закона есть прейскурант.
sheriff-talk-marian-ask = Деликатность — роскошь. И стоит соответственно.
sheriff-talk-marian-accept = Я любовалась облаками и ничего не видела.
sheriff-talk-marian-inspect = Простите. Любопытство — мой единственный порок.
sheriff-talk-marian-pass = Проезжайте. Поверю вам, так и быть.
sheriff-talk-marian-caught = О прошлом мешке мы говорить не будем.
sheriff-talk-marian-gloat = В прошлом мешке было что-то не то? Надо же.
sheriff-talk-marian-grudge = Помнится, вы рылись в моих вещах. Позвольте ответить любезностью.
sheriff-talk-marian-thanks = Однажды вы поверили мне на слово. Дама платит по счетам.
sheriff-talk-marian-tell = Что-то сегодня жарко. Вам не жарко? Мне жарко.

## Friar Tuck: pious and hungry.

sheriff-talk-tuck-declare = Это такая же правда, как то, что я пощусь.
sheriff-talk-tuck-wares = Скромный ужин для братии.
sheriff-talk-tuck-offer = Считай это милостыней, чадо.
sheriff-talk-tuck-denounce = Из того мешка тянет грехом. Уж я-то знаю.
sheriff-talk-tuck-stand = Я дал обет бедности. Твоей.
sheriff-talk-tuck-meet = Бери, и да будет тебе с этого изжога.
sheriff-talk-tuck-ask = Отпущение грехов даром. Ворота — за деньги.
sheriff-talk-tuck-accept = Ступай с миром. Монастырский погреб тебя не забудет.
sheriff-talk-tuck-inspect = Пора исповедаться. Развязывай.
sheriff-talk-tuck-pass = Ступай, ступай. У меня обед стынет.
sheriff-talk-tuck-caught = Прошлый мешок мне бес укладывал.
sheriff-talk-tuck-gloat = Прошлый мешок я себе уже отпустил.
sheriff-talk-tuck-grudge = Я простил вам свой вскрытый мешок. А мешок не простил.
sheriff-talk-tuck-thanks = Вы пропустили меня даром, чадо. Ступайте и грешите понемногу.
sheriff-talk-tuck-tell = Ик! Простите. Ик! Это у меня от волнения.

## Little John: large and brief.

sheriff-talk-john-declare = Что сказал, то и везу.
sheriff-talk-john-wares = Сам донёс. Лошадь устала.
sheriff-talk-john-offer = Держи. И без разговоров.
sheriff-talk-john-denounce = Вон тот мешок. Глянь.
sheriff-talk-john-stand = Нет.
sheriff-talk-john-meet = Ладно. Считай быстрее.
sheriff-talk-john-ask = Пошлина. Как у меня на мосту.
sheriff-talk-john-accept = Годится. Проезжай.
sheriff-talk-john-inspect = Развяжи. А то я развяжу.
sheriff-talk-john-pass = Лицо вроде честное.
sheriff-talk-john-caught = Не умею я врать.
sheriff-talk-john-gloat = Гляди-ка. Проскочил.
sheriff-talk-john-grudge = Вы мой вскрыли. Я ваш вскрою.
sheriff-talk-john-thanks = Вы меня пропустили. Теперь квиты.
sheriff-talk-john-tell = Это я так, ухо чешу. Опять зачесалось.

## Will Scarlet: a dandy and a gambler.

sheriff-talk-will-declare = Спорим, что не вру?
sheriff-talk-will-wares = Лучший товар в графстве. Под стать хозяину.
sheriff-talk-will-offer = Купите себе шляпу поприличнее.
sheriff-talk-will-denounce = Ставлю на то, что в том мешке нечисто.
sheriff-talk-will-stand = Ни гроша. Открывайте, если духу хватит.
sheriff-talk-will-meet = Я за один бросок костей больше спускал.
sheriff-talk-will-ask = Вот моя ставка. Играем?
sheriff-talk-will-accept = Приятно иметь с вами тёмные дела.
sheriff-talk-will-inspect = Вскрываемся! Карты на стол!
sheriff-talk-will-pass = Я пас. Проезжайте.
sheriff-talk-will-caught = Не повезло. Удваиваю!
sheriff-talk-will-gloat = Под самым носом у закона. Оваций не надо.
sheriff-talk-will-grudge = Помните, как вскрыли мой мешок? Я с тех пор только об этом и думаю.
sheriff-talk-will-thanks = Вы меня пропустили, а Уилл Скарлет друзей не забывает.
sheriff-talk-will-tell = И вовсе я не тереблю манжеты. С чего вы взяли?

## Alan-a-Dale: a minstrel who rhymes when he can.

sheriff-talk-alan-declare = Пою как есть, пою не тая: чиста, как слеза, поклажа моя.
sheriff-talk-alan-wares = Этот мешок достоин баллады. У меня сорок куплетов.
sheriff-talk-alan-offer = Монета вам, дорога мне — и все довольны мы вполне.
sheriff-talk-alan-denounce = Тот мешок немного фальшивит.
sheriff-talk-alan-stand = Могу заплатить песней. Нет?
sheriff-talk-alan-meet = Прощай, новая лютня.
sheriff-talk-alan-ask = Платите, а то запою.
sheriff-talk-alan-accept = Звон монет — моя любимая мелодия.
sheriff-talk-alan-inspect = А теперь развязка! В прямом смысле.
sheriff-talk-alan-pass = Езжай, купец, открыт проезд!
sheriff-talk-alan-caught = Этот куплет я из баллады вычеркну.
sheriff-talk-alan-gloat = О том мешке ещё сложат песни.
sheriff-talk-alan-grudge = Вы вскрыли мой мешок, и я сложил балладу о мести. Сейчас будет припев.
sheriff-talk-alan-thanks = Вы пропустили меня даром. Теперь второй куплет — про вас.
sheriff-talk-alan-tell = Тра-ля-ля… ой, что-то я слова забыл.

## Sir Guy: haughty and grasping.

sheriff-talk-guy-declare = Слово рыцаря. Постарайтесь его оценить.
sheriff-talk-guy-wares = Из моих поместий. Не дышите на товар.
sheriff-talk-guy-offer = Подберите и откройте ворота.
sheriff-talk-guy-denounce = Исполняйте свой долг. Начните вон с того мешка.
sheriff-talk-guy-stand = Привратникам не подаю.
sheriff-talk-guy-meet = Радуйтесь. Звезда шерифа ещё вернётся ко мне.
sheriff-talk-guy-ask = Такова цена. Дальше будет дороже.
sheriff-talk-guy-accept = Едва достаточно. Проезжайте.
sheriff-talk-guy-inspect = Стража! Вытряхнуть!
sheriff-talk-guy-pass = Не стоит пачкать перчатки.
sheriff-talk-guy-caught = Тот мешок укладывал мой оруженосец. Бывший.
sheriff-talk-guy-gloat = Законы писаны для тех, у кого нет замка.
sheriff-talk-guy-grudge = Вы посмели вскрыть мой мешок. У меня всё записано.
sheriff-talk-guy-thanks = Вы меня однажды пропустили. Езжайте, пока я не передумал.
sheriff-talk-guy-tell = Глаз у меня не дёргается. Это ветер.

## Old Maud: everybody's aunt, and nobody's fool.

sheriff-talk-maud-declare = Сорок лет торгую, золотце, и никто не жаловался.
sheriff-talk-maud-wares = Всё своё, домашнее. Спина не даст соврать.
sheriff-talk-maud-offer = На вот, купи пирожок. Кожа да кости.
sheriff-talk-maud-denounce = Я не ябеда, но ты вон туда загляни.
sheriff-talk-maud-stand = Деньги? Со старухи? И не стыдно?
sheriff-talk-maud-meet = Вот я твоей матери всё расскажу.
sheriff-talk-maud-ask = Старым костям дрова нужны, золотце.
sheriff-talk-maud-accept = Глаза у меня уже не те. Ступай.
sheriff-talk-maud-inspect = Я семерых вырастила. Открывай.
sheriff-talk-maud-pass = Езжай с богом. И шапку надень.
sheriff-talk-maud-caught = В мои годы мешки и перепутать недолго.
sheriff-talk-maud-gloat = На бабушку-то никто и не подумает.
sheriff-talk-maud-grudge = Рылись у старушки в мешке? Теперь моя очередь, золотце.
sheriff-talk-maud-thanks = Уважили старушку у ворот — и я уважу. Бегите.
sheriff-talk-maud-tell = Ох, где ж мои спицы? Что-то руки дрожат.

## Much: the miller's boy, new to all this.

sheriff-talk-much-declare = Я правильно сказал? Я репетировал.
sheriff-talk-much-wares = Отец велел до темноты вернуться.
sheriff-talk-much-offer = Взятку так дают? Я только слышал.
sheriff-talk-much-denounce = Не хочу никого подводить, но…
sheriff-talk-much-stand = Отец велел никому ничего не давать.
sheriff-talk-much-meet = А я на ярмарку копил…
sheriff-talk-much-ask = Э-э… вот столько? Если можно.
sheriff-talk-much-accept = Это мне? Правда? Спасибо!
sheriff-talk-much-inspect = Извините! Я потом обратно завяжу.
sheriff-talk-much-pass = Хорошей торговли!
sheriff-talk-much-caught = Только отцу про тот мешок не говорите.
sheriff-talk-much-gloat = Я соврал, и ничего не было!
sheriff-talk-much-grudge = Извините! Просто вы мой тоже вскрывали.
sheriff-talk-much-thanks = Вы меня пропустили, и я вас пропущу. Так ведь положено?
sheriff-talk-much-tell = У меня уши всегда такие красные. Честно.

## What the lobby says of each character at the easy and normal levels.

sheriff-manner-marian = Никогда не врёт два раза подряд.
sheriff-manner-tuck = Пропустит за любую еду с вашего прилавка.
sheriff-manner-john = Не вскрывает мешки, где три карты или меньше.
sheriff-manner-will = Если поймать, тут же соврёт снова.
sheriff-manner-alan = Верит обещанной контрабанде, пока вы не обманете.
sheriff-manner-guy = Вскрывает всякий мешок, за который не дали взятку.
sheriff-manner-maud = Первую взятку отвергнет, вторую возьмёт, если монет больше.
sheriff-manner-much = Предлагает взятку, только когда есть что прятать.
