"""The graphs that the benchmark needs beside the transformer. Each function returns a GraphDef."""

from __future__ import annotations

from typing import Any

from tensorflow.core.framework.graph_pb2 import GraphDef
from tensorflow.core.framework.types_pb2 import DT_FLOAT


def add(graph: Any, name: str, op: str, *inputs: str) -> Any:
    node = graph.node.add(name=name, op=op, input=inputs)
    node.attr["T" if inputs else "dtype"].type = DT_FLOAT
    return node


def repeated(serialized: bytes, times: int) -> Any:
    """Copies of a graph side by side. The first keeps its names, and so its fetch."""
    original, graph = GraphDef.FromString(serialized), GraphDef.FromString(serialized)
    for copy in range(1, times):
        prefix = f"copy_{copy}/"
        for source in original.node:
            node = graph.node.add()
            node.CopyFrom(source)
            node.name = prefix + source.name
            node.input[:] = [f"^{prefix}{name[1:]}" if name[0] == "^" else prefix + name for name in source.input]
    return graph


def chain(length: int) -> Any:
    graph = GraphDef()
    add(graph, "n0", "Placeholder")
    for index in range(1, length):
        op = ("MatMul", "Relu", "Tanh", "Exp", "Relu")[index % 5]
        add(graph, f"n{index}", op, *[f"n{index - 1}"] * (2 if op == "MatMul" else 1))
    return graph


def scopes_of_300() -> Any:
    """Two scopes of 300 nodes, in which every third node also reads one from further back."""
    graph = GraphDef()
    last = add(graph, "input", "Placeholder").name
    for index in range(6):
        last = add(graph, f"before_{index}", "Relu", last).name
    for scope in ("first", "second"):
        names = [last]
        for index in range(300):
            earlier = names[max(0, index - 1 - index * 7 % 11)] if index % 3 == 0 else names[-1]
            names.append(add(graph, f"{scope}/n{index}", "MatMul", names[-1], earlier).name)
        last = names[-1]
    return graph


def frozen(layers: int, megabytes_each: int) -> Any:
    graph = GraphDef()
    last = add(graph, "input", "Placeholder").name
    for index in range(layers):
        tensor = add(graph, f"layer_{index}/kernel", "Const").attr["value"].tensor
        tensor.dtype = DT_FLOAT
        tensor.tensor_shape.dim.add(size=megabytes_each * 250_000)
        tensor.tensor_content = b"\0\0\x80\x3f" * (megabytes_each * 250_000)
        last = add(graph, f"layer_{index}/product", "MatMul", last, f"layer_{index}/kernel").name
    return graph
