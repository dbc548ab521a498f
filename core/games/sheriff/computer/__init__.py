"""A computer player. Like a person, it plays from its view alone, and it keeps nothing between moves.

Every level reasons alike, in points. It reads the officers (`officers`) to choose a bag (`smuggling`)
and a bribe (`bargaining`), and reads the merchants (`suspicion`) to settle their bags (`judging`). A level
sets how much it remembers and how often it slips, and a character which way it leans (`player`).
"""
