recap-gnomes = Летопись кофейни
recap-gnomes-publish = Показать летопись всем
gnomes-tale-cast = В ролях
gnomes-lobby-role = Роль
gnomes-lobby-nickname = Прозвище
gnomes-lobby-title = Кто кого играет
gnomes-lobby-computer = компьютер
gnomes-lobby-nickname-ask = Прозвище вашего г’нома…
gnomes-lobby-outvoted = { $names }: эта роль уже занята, поэтому вам досталась другая.
gnomes-lobby-cafe = Ваша кофейня
gnomes-lobby-last =
    { $won ->
        [1] В прошлый раз долг вернули: в кассе { $coins } при долге { $debt }.
       *[0] В прошлый раз не расплатились: в кассе { $coins } при долге { $debt }.
    }
gnomes-lobby-part = { $role } — { $names }
recap-gnomes-open = Читать целиком
recap-gnomes-sealed = Летопись целиком может показать всем тот, кто ведёт игру.
