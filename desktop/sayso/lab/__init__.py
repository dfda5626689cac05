"""Work on recordings, always on a scratch station."""
