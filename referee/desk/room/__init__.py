"""What goes on in the room beside the race. None of it is a move, and none of it is on disk."""
