"""Read the user's files: books as text with chapters, and tables of corrections."""
