## The recap

ledger-overview = Главное
ledger-round = Раунд { $round } из { $rounds }
ledger-round-short = Раунд { $round }
ledger-previous = Предыдущий раунд
ledger-next = Следующий раунд
ledger-awards = Награды
ledger-wealth = Кто как богател
ledger-wealth-note = Счёт после каждого раунда, с титулами.
ledger-share = Поделиться
ledger-picture = Картинка
ledger-play = Сыграть
ledger-publish-note = группе, зрителям и в OBS
ledger-publish = Показать всем
ledger-out-of = { $part } из { $whole }

error-ledger_no_picture = Не получилось нарисовать картинку. Попробуйте чуть позже.

## Spectators' guesses

ledger-your-call = Ваша догадка: { $answer }
ledger-own-guesses = Мои догадки
ledger-own-score = Вы угадали { $right } из { $guesses }.
ledger-no-guesses = В этой партии вы не угадывали.

error-ledger_players_do_not_guess = Вы играете, а угадывают только зрители.
error-ledger_guessed = Ваша догадка уже принята.
error-ledger_too_late = Поздно: решение уже вынесено.
