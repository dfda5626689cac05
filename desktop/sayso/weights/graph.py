"""Write an ONNX graph as ordinary function calls."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper

Array = NDArray[Any]
Shape = Sequence[int | str]


def ints(*values: int) -> Array:
    return np.array(values, np.int64)


def scalar(value: float, dtype: type = np.float32) -> Array:
    return np.array(value, dtype)


def quantize_weights(weights: Array) -> tuple[Array, Array]:
    """Bytes for weights [out, in, ...], and a scale for each output.

    Without VNNI, x86 adds the products of two neighbouring inputs in 16 bits. Keeping each such
    pair of weights within 128 rules out overflow, and is finer than dropping to seven bits.
    """
    pairs = np.abs(weights[:, 0::2] + weights[:, 1::2]).reshape(len(weights), -1)
    singles = np.abs(weights).reshape(len(weights), -1)
    scale = np.maximum(np.maximum(pairs.max(axis=1), singles.max(axis=1)), 1e-12) / 127
    return np.rint(weights.T / scale).T.astype(np.int8), scale.astype(np.float32)


class Graph:
    def __init__(self) -> None:
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[onnx.TensorProto] = []
        self._inputs: list[onnx.ValueInfoProto] = []

    def input(self, name: str, shape: Shape, kind: int = onnx.TensorProto.FLOAT) -> str:
        self._inputs.append(helper.make_tensor_value_info(name, kind, shape))
        return name

    def op(self, kind: str, *inputs: str | Array, **attributes: Any) -> str:
        """Add a node and name its output. Arrays become constants."""
        output = f"{kind}_{len(self._nodes)}"
        names = [self._name(value) for value in inputs]
        self._nodes.append(helper.make_node(kind, names, [output], **attributes))
        return output

    def fused(self, kind: str, *inputs: str | Array, **attributes: Any) -> str:
        """Add one of onnxruntime's own operators."""
        return self.op(kind, *inputs, domain="com.microsoft", **attributes)

    def linear(self, x: str, weights: Array, bias: Array | None, *, int8: bool = False) -> str:
        """`x @ weights.T + bias` over the last axis."""
        if int8:
            quantized, scale = quantize_weights(weights)
            offset = "" if bias is None else bias
            return self.fused("DynamicQuantizeMatMul", x, quantized.T, scale, "", offset)
        product = self.op("MatMul", x, weights.T)
        return product if bias is None else self.op("Add", product, bias)

    def finish(self, outputs: Mapping[str, str]) -> bytes:
        described = []
        for name, value in outputs.items():
            self._nodes.append(helper.make_node("Identity", [value], [name]))
            described.append(helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, None))
        graph = helper.make_graph(self._nodes, "sayso", self._inputs, described, self._constants)
        opsets = [helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)]
        model = helper.make_model(graph, opset_imports=opsets, ir_version=9)
        serialized: bytes = model.SerializeToString()
        return serialized

    def _name(self, value: str | Array) -> str:
        if isinstance(value, str):
            return value
        name = f"constant_{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(value, name))
        return name
