## A move that does not fit its form

error-pick_count = В поле «{ $field }» нужен список вариантов: от { $least } до { $most }.
error-pick_option = В поле «{ $field }» выбрано то, чего нет среди вариантов.
error-number_range = В поле «{ $field }» нужно целое число от { $least } до { $most }.
error-text_length = Слишком длинно. Предел знаков в тексте: { $most }.
error-unknown_field = Поля «{ $field }» здесь нет.
error-option_value = Настройка «{ $option }» принимает значения: { $allowed }.
