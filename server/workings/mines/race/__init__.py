"""A race: several people clear the same board in a room."""
