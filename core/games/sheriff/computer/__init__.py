"""The computer player. It decides from its seat's view alone, and keeps nothing between moves.

A `strategy` values bags, bargains and rules on bags, and `advice` hands each phase to its module. `easy` and
`normal` play the `reading` strategy. `hard` plays the `balanced` one, and reads its rivals only once they
have all strayed from it. A level sets memory and error, and a character sets biases (`player`).
"""
