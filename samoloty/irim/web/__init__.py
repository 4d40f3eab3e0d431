"""Orders from phones. Only `table` and `desk` load with the game; the rest waits until the players ask."""
