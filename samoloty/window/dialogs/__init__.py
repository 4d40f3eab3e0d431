"""Windows that open on request. None of them ever interrupts a turn."""
