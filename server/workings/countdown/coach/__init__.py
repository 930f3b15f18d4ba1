"""The coach: letters lessons, hints and practice. Numbers lessons come from `numbers.tutor`."""
