"""The order in which screens follow one another."""
