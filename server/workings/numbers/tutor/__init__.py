"""The numbers tutor: finds a method as a strong player would, and says how to spot it."""
