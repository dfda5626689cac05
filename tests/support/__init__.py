"""What the tests share. Only the edges are faked: the microphone and the clock."""
