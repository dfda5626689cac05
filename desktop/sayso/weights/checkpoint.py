"""Read a PyTorch state dictionary without PyTorch. The caller has checked the file's hash."""

import pickle
import zipfile
from collections import OrderedDict
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

Tensors = dict[str, NDArray[Any]]


def _tensor(
    storage: NDArray[Any], offset: int, shape: tuple[int, ...], strides: tuple[int, ...], *_: object
) -> NDArray[Any]:
    byte_strides = [stride * storage.itemsize for stride in strides]
    return np.ndarray(shape, storage.dtype, storage, offset * storage.itemsize, byte_strides)


_ALLOWED: dict[tuple[str, str], object] = {
    ("collections", "OrderedDict"): OrderedDict,
    ("torch._utils", "_rebuild_tensor_v2"): _tensor,
    ("torch", "FloatStorage"): "<f4",
    ("torch", "LongStorage"): "<i8",
}


def read_checkpoint(path: Path) -> Tensors:
    with zipfile.ZipFile(path) as archive:

        class Reader(pickle.Unpickler):
            def find_class(self, module: str, name: str) -> Any:
                if (module, name) not in _ALLOWED:
                    raise pickle.UnpicklingError(f"{module}.{name} is not part of a tensor")
                return _ALLOWED[module, name]

            def persistent_load(self, storage: Any) -> NDArray[Any]:
                _, dtype, key, *_ = storage
                return np.frombuffer(archive.read(f"archive/data/{key}"), dtype)

        return dict(Reader(archive.open("archive/data.pkl")).load())
