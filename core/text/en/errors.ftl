## A move that does not fit its form

error-pick_count = “{ $field }” takes a list of { $least } to { $most } of its options.
error-pick_option = “{ $field }” holds something that is not on offer.
error-number_range = “{ $field }” takes a whole number from { $least } to { $most }.
error-text_length = Too long: the text can have at most { $most } characters.
error-unknown_field = There is no field “{ $field }” here.
error-option_value = The option “{ $option }” can be: { $allowed }.
