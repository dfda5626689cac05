"""The operator's pages. They are in English."""
