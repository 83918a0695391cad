"""Running SQL, and the files that it comes from."""
