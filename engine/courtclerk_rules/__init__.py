"""The rules of every game: pure functions of state, with no clock, I/O or randomness of their own."""
