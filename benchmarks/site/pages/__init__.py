"""The pages in Chromium: their bytes, their speed and what they sync."""
