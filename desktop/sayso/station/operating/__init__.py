"""An operator's jobs. Each takes the `Console` of someone who has signed in."""
