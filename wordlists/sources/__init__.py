"""Readers of the packaged sources."""
