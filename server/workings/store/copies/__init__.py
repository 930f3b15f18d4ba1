"""The site's copy of what a browser keeps. It never merges or looks inside: browsers do that."""
