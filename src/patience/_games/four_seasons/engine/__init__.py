"""What the solver and the coach share: positions packed for speed, and ways to evaluator them.

Here a rank counts from the start rank, 0-12, so that every foundation runs from 0 to 12. A card is
`rank * 4 + suit`, and a set of cards is an integer with those bits set.
"""
