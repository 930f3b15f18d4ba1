"""How each list is made from the sources and our labels."""
