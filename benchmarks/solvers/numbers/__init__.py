"""The numbers solver, at the size of the show and in free play."""
