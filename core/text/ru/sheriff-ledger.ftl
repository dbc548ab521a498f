guess-honest = правда
guess-lying = враньё

rate-lying = Врёт
rate-getting_away = Враньё сходит с рук
rate-catching = Ловит врунов

sheriff-award-boldest_bluff = Самый дерзкий блеф
sheriff-award-boldest_bluff-why = Раунд { $round }: мимо шерифа проезжает незаявленный товар на сумму { $amount }.
sheriff-award-worst_bribe = Худшая взятка
sheriff-award-worst_bribe-why = Раунд { $round }: проверка принесла бы на { $amount } больше, чем сделка.
sheriff-award-most_wronged = Оскорблённая невинность
sheriff-award-most_wronged-why =
    { $amount ->
        [one] Честный мешок вскрыли { $amount } раз.
        [few] Честный мешок вскрыли { $amount } раза.
       *[other] Честный мешок вскрыли { $amount } раз.
    }
sheriff-award-sharpest_eye = Глаз-алмаз
sheriff-award-sharpest_eye-why =
    { $amount ->
        [one] { $amount } разоблачённый обман.
        [few] { $amount } разоблачённых обмана.
       *[other] { $amount } разоблачённых обманов.
    }
sheriff-award-empty_promises = Золотые горы
sheriff-award-empty_promises-why =
    { $amount ->
        [one] { $amount } пустое обещание шерифу.
        [few] { $amount } пустых обещания шерифу.
       *[other] { $amount } пустых обещаний шерифу.
    }
