"""One screen a file. A screen does one task, and its journey says what comes next."""
