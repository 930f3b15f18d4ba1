"""What people share, kept in SQLite or PostgreSQL. Each kind has a module with its table."""
