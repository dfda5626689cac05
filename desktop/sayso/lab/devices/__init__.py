"""The device lab: what a change of microphone does to a voice. All of it stays in memory."""
