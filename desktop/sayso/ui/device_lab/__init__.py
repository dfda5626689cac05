"""The device lab's workspace."""
