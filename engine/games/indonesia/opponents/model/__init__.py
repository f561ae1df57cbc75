"""A fast model of the game, in machine code.

`rules`, `mergers`, `land` and `rounds` copy the referee, and `moves` makes its moves with them.
`sales` approximates its deliveries. `deals`, `places` and `automas` are how seats behave in a game
that `playing` plays on, and `evaluation` scores one that is stopped early.
"""
