"""What a station does: enroll, verify and withdraw."""
