"""The tutor, which finds the simplest thing that is true of a position and explains why.

The odds say what is certain. `advice` picks the simplest of those facts, `evidence` finds numbers
that prove it with none to spare, `argument` reasons from those numbers alone in the steps of
`inference`, and `pages` puts that into words.

A flag is *trusted* if the odds prove it right. An argument starts from those flags, and can never
lean on any other. A hint's evidence includes the numbers that prove the flags that it used.
"""
