"""What the tests share. Only the edges are faked: microphone, clock and prompts."""
