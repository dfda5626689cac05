"""How long work reports on itself. A listener stops the work by raising `Cancelled`."""

from collections.abc import Callable

Progress = Callable[[str, float | None], None]  # what is being done, and the share done if known


def unreported(doing: str, share: float | None) -> None:
    """For callers that do not show progress."""
