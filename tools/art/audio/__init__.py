"""Sound effects and music, synthesised from nothing."""
