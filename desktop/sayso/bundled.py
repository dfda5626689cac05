"""Where the shipped parameters and resources are, in a wheel or in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent.parent

MODELS = _ROOT / "models"
FITTED = MODELS / "fitted"
RESOURCES = _ROOT / "resources"
