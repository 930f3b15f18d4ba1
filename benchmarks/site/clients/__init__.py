"""Scripted visitors, for a site that a benchmark has itself started."""
