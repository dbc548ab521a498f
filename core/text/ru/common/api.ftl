error-not_json = Тело запроса — не JSON.
error-bad_shape = Запрос не подходит по форме: { $detail }
error-too_deep = Слишком глубокая вложенность JSON.
error-too_large = Запрос больше { $most } кБ.
error-bad_request = Не удалось прочитать запрос.
error-bad_after = В «after» нужна версия: целое число от 0.
error-no_route = В API нет такого адреса.
error-wrong_method = Этот адрес не принимает такой метод.
error-bad_token = Мы вас не узнали. Войдите заново.
error-no_bot = На этом сервере нет бота Telegram. Войдите под любым именем.
error-launch_forged = Подпись Telegram не сходится. Откройте игру заново из бота.
error-launch_stale = Ссылка из Telegram устарела. Откройте игру заново из бота.
error-too_many_sockets = Открыто слишком много столов сразу (предел — { $most }). Закройте лишние вкладки.

too-many-codes = Слишком много неверных кодов
too-many-codes-wait = Из вашей сети много раз вводили коды несуществующих столов. Откройте эту ссылку снова через { $minutes } мин. Столы, за которыми вы уже играете, открываются как обычно.
