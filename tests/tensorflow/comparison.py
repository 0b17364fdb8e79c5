"""Reduces graphs to what the pass decides, so that two of them can be compared."""

import re
from collections import Counter

from tensorflow.python.framework import dtypes, op_def_registry

MAIN = "(main)"
LOW_TYPES = {"float16", "bfloat16"}
# Inlining and lowering add these, or TensorFlow's pruner removes them. They compute nothing.
PLUMBING = {"Identity", "IdentityN", "StopGradient", "Enter", "Exit", "Merge", "NextIteration", "Switch", "_SwitchN"}


def bodies(graph):
    return {MAIN: graph.node, **{function.signature.name: function.node_def for function in graph.library.function}}


def is_inserted_cast(node):
    return node.op == "Cast" and node.name.endswith("-AutoMixedPrecision")


def types_of(node):
    """The type attributes, defaults included, since only TensorFlow writes those out."""
    signature = op_def_registry.get(node.op)
    defaults = {attr.name: attr.default_value for attr in signature.attr} if signature else {}
    found = {}
    for name, value in {**defaults, **node.attr}.items():
        members = [value.type] if value.type else value.list.type
        if members and not name.startswith("_"):
            found[name] = tuple(dtypes.as_dtype(member).name for member in members)
    return found


def is_low(node):
    return any(LOW_TYPES.intersection(types) for types in types_of(node).values())


def describe(graph):
    """Maps (body, node) to its op, device, types and data inputs, and (body, result) to its source."""

    def source(tensor):
        # Which of a port's equal casts a reader gets depends on TensorFlow's hash order.
        return re.sub(r"-\d+-AutoMixedPrecision", "", re.sub(r"^([^:]+):0$", r"\1", tensor))

    described = {}
    for body, nodes in bodies(graph).items():
        for node in nodes:
            inputs = [source(tensor) for tensor in node.input if not tensor.startswith("^")]
            described[body, node.name] = (node.op, node.device, types_of(node), inputs)
    for function in graph.library.function:
        for result, tensor in function.ret.items():
            described[function.signature.name, f"return {result}"] = source(tensor)
    return described


def differences(ours, theirs):
    """Compares the bodies that TensorFlow kept: it drops the functions that nothing calls."""
    kept = bodies(theirs)
    left = {key: value for key, value in describe(ours).items() if key[0] in kept}
    right = describe(theirs)
    return [
        f"{key}: AmpScope {left.get(key)}, TensorFlow {right.get(key)}"
        for key in sorted(left.keys() | right.keys())
        if left.get(key) != right.get(key)
    ]


def count_casts(graph):
    return sum(is_inserted_cast(node) for nodes in reachable_bodies(graph).values() for node in nodes)


def reachable_bodies(graph):
    everything, reached = bodies(graph), [MAIN]
    for body in reached:
        for node in everything[body]:
            named = [function.name for value in node.attr.values() for function in (value.func, *value.list.func)]
            reached += [name for name in dict.fromkeys([node.op, *named]) if name in everything and name not in reached]
    return {body: everything[body] for body in reached}


def float_ops(graph):
    """Counts the float ops that can run, by body, name, op and types. Lowering's serial numbers are dropped."""
    return Counter(
        (body, re.sub(r"/_\d+(?=/|$)", "", node.name), node.op, tuple(sorted(types_of(node).items())))
        for body, nodes in reachable_bodies(graph).items()
        for node in nodes
        if node.op not in PLUMBING and not is_inserted_cast(node)
        if any(name in (*LOW_TYPES, "float32") for types in types_of(node).values() for name in types)
    )
