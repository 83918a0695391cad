"""Opening a database file, and installing this release's relations in it."""
