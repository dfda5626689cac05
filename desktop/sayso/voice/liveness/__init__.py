"""Signs that a take did not come from a person at the microphone, one layer a module."""
