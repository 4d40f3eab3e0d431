"""What all the games stand on: geometry, paper, dice, the record and the match. No Qt."""
