recap-gnomes = The café’s tale
recap-gnomes-publish = Share the tale
gnomes-tale-cast = The cast
gnomes-lobby-role = Role
gnomes-lobby-nickname = Nickname
gnomes-lobby-title = Who plays whom
gnomes-lobby-computer = a computer
gnomes-lobby-nickname-ask = Your g’nome’s nickname…
gnomes-lobby-outvoted = { $names }: that role is taken, so you have another.
gnomes-lobby-cafe = Your café
gnomes-lobby-last =
    { $won ->
        [1] Last time the debt was paid: { $coins } in the till, { $debt } owed.
       *[0] Last time the collectors won: { $coins } in the till, { $debt } owed.
    }
gnomes-lobby-part = { $role }: { $names }
recap-gnomes-open = Read it all
recap-gnomes-sealed = The host can share the tale with everyone.
