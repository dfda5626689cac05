"""Enroll people by voice under a dated consent, and verify them offline."""
