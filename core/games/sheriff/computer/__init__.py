"""The computer player. It decides from its seat's view alone, and keeps nothing between moves.

Every level compares moves by expected points. As a merchant it models the officers (`officers`) to choose a
bag (`smuggling`) and a bribe (`bargaining`). As an officer it estimates what bags hold (`suspicion`) to
settle them (`judging`). A level sets its memory and its error, and a character sets its biases (`player`).
"""
