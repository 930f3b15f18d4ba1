"""British and American crosswords: a symmetric pattern of blocks round a theme, filled."""
