"""The root of every error whose message is written for the user."""


class Fault(Exception):
    """Something stopped the work. The message names the cause and, where it can, the remedy."""


class Cancelled(Fault):
    """The person who was waiting for this work has left."""
