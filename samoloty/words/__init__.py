"""Everything that the program says, in the language of the moment. It needs QtCore alone."""
