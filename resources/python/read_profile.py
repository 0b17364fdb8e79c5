"""Writes an AmpScope profile of the TensorFlow that this Python imports.

A profile holds what the mixed-precision pass depends on: op signatures, kernels and op lists.
The lists are taken from the pass's own log, because the header that declares them can mislead.
"""

from __future__ import annotations

import argparse
import base64
import json
import os
import re
import struct
import sys
import tempfile
import zlib
from pathlib import Path
from typing import Any

VARIABLE_PREFIX = "TF_AUTO_MIXED_PRECISION_GRAPH_REWRITE_"
LIST_NAMES = ("allow", "infer", "deny", "clear")
NEWEST_LIBRARY = 1 << 20

Lists = dict[str, list[str]]


def import_tensorflow() -> Any:
    """Imports TensorFlow with stock lists, and without taking a GPU from a running job."""
    for name in [name for name in os.environ if name.startswith(VARIABLE_PREFIX)]:
        del os.environ[name]
    os.environ.update(CUDA_VISIBLE_DEVICES="", TF_ENABLE_ONEDNN_OPTS="1", TF_CPP_MIN_LOG_LEVEL="3")
    try:
        import tensorflow
    except ImportError as error:
        sys.exit(f"this Python cannot import TensorFlow ({error})")
    return tensorflow


def run_pass(tf: Any, optimizer: str, gpu: dict[str, str] | None) -> Any:
    """Runs one pass on a MatMul and an infer op after it, and returns the new graph."""
    from tensorflow.core.protobuf import device_properties_pb2
    from tensorflow.python.grappler import cluster, tf_optimizer

    with tf.Graph().as_default() as graph:
        matrix = tf.ones((2, 2))
        graph.add_to_collection("train_op", tf.identity(tf.sigmoid(tf.matmul(matrix, matrix))))
        meta_graph = tf.compat.v1.train.export_meta_graph(graph=graph)

    kind = "GPU" if gpu else "CPU"
    device = device_properties_pb2.NamedDevice(name=f"/job:localhost/replica:0/task:0/device:{kind}:0")
    device.properties.type = kind
    device.properties.environment.update(gpu or {})

    config = tf.compat.v1.ConfigProto()
    config.graph_options.rewrite_options.optimizers.append(optimizer)
    config.graph_options.rewrite_options.min_graph_nodes = -1
    return tf_optimizer.OptimizeGraph(config, meta_graph, cluster=cluster.Cluster(devices=[device]))


def logged_lists(tf: Any, optimizer: str, gpu: dict[str, str] | None) -> Lists:
    with tempfile.TemporaryDirectory() as folder:
        os.environ[VARIABLE_PREFIX + "LOG_PATH"] = folder
        run_pass(tf, optimizer, gpu)
        del os.environ[VARIABLE_PREFIX + "LOG_PATH"]
        logs = sorted(Path(folder).glob("paintbuckets*.txt"))
        sections = re.findall(r"^(\w+)List:\n((?:\w+\n)*)", logs[0].read_text(), re.M) if logs else []
    return {name.lower(): sorted(ops.split()) for name, ops in sections}


def float16_lists(tf: Any, cuda: int = NEWEST_LIBRARY, cudnn: int = NEWEST_LIBRARY) -> Lists:
    gpu = {"architecture": "8.0", "cuda": str(cuda), "cudnn": str(cudnn)}
    return logged_lists(tf, "auto_mixed_precision", gpu)


def infer_follows_in_every_mode(tf: Any) -> bool:
    """Whether an infer op takes the low type of its input. TensorFlow 2.14 does that only in bfloat16."""
    rewritten = run_pass(tf, "auto_mixed_precision", {"architecture": "8.0"})
    return any(node.op == "Sigmoid" and node.attr["T"].type == tf.half.as_datatype_enum for node in rewritten.node)


def version_gates(tf: Any, library: str) -> list[dict[str, Any]]:
    """Bisects for each version of `library` at which the allow list grows."""

    def allowed(version: int) -> set[str]:
        return set(float16_lists(tf, **{library: version})["allow"])

    gates = []
    everything, older, known = allowed(NEWEST_LIBRARY), 0, allowed(0)
    while known != everything:
        newer = NEWEST_LIBRARY
        while newer - older > 1:
            middle = (older + newer) // 2
            older, newer = (middle, newer) if allowed(middle) == known else (older, middle)
        grown = allowed(newer)
        gates.append({"library": library, "minimum": newer, "ops": sorted(grown - known)})
        older, known = newer, grown
    return gates


def float16_cpu_lists(tf: Any, float16: Lists) -> Lists:
    """That pass runs only on a few CPUs, so its differences from float16 come from the header."""
    header = Path(tf.sysconfig.get_include(), "tensorflow/core/grappler/optimizers/auto_mixed_precision_lists.h")
    source = header.read_text() if header.exists() else ""
    if "FP16_CPU" not in source:
        return {}

    def ops_only_for(flag: str, list_name: str) -> set[str]:
        method = source.split(f"{list_name.title()}List() override")[1].split("return list;")[0]
        blocks = re.findall(rf"if \({flag}\) \{{(.*?)\}}", method, re.S)
        return set(re.findall(r'"(\w+)"', "".join(blocks)))

    return {
        name: sorted(set(float16[name]) - ops_only_for("use_cuda_", name) | ops_only_for("use_onednn_", name))
        for name in LIST_NAMES
    }


def packed(message: Any) -> str:
    """Base64 of the length, as four big-endian bytes, and the zlib stream."""
    data = message.SerializeToString(deterministic=True)
    return base64.b64encode(struct.pack(">I", len(data)) + zlib.compress(data, 9)).decode()


def signatures() -> Any:
    from tensorflow.core.framework import op_def_pb2
    from tensorflow.python.client import pywrap_tf_session as c_api

    ops = op_def_pb2.OpList.FromString(c_api.TF_GetBuffer(c_api.TF_GetAllOpList()))
    ops.op.sort(key=lambda op: op.name)  # The registry's order changes from run to run.
    for op in ops.op:
        op.ClearField("summary")
        for described in (op, *op.input_arg, *op.output_arg, *op.attr):
            described.ClearField("description")
    return ops


def kernels() -> Any:
    from tensorflow.python.framework import kernels as registry

    registered = registry.get_all_registered_kernels()
    for kernel in registered.kernel:
        kernel.ClearField("host_memory_arg")
    registered.kernel.sort(key=lambda kernel: kernel.SerializeToString(deterministic=True))
    return registered


def library_versions(tf: Any) -> tuple[int, int]:
    """CUDA's and cuDNN's versions in their own numbering. Most builds record only cuDNN's major."""
    build = tf.sysconfig.get_build_info()

    def major_minor(key: str) -> tuple[int, int]:
        major, minor, *_ = [*re.findall(r"\d+", str(build.get(key, ""))), 0, 0]
        return int(major), int(minor)

    cuda, cudnn = major_minor("cuda_version"), major_minor("cudnn_version")
    return cuda[0] * 1000 + cuda[1] * 10, cudnn[0] * (10000 if cudnn[0] >= 9 else 1000) + cudnn[1] * 100


def read_profile(tf: Any) -> dict[str, Any]:
    float16 = float16_lists(tf)
    if set(float16) != set(LIST_NAMES):
        sys.exit(f"TensorFlow {tf.__version__} did not log the lists of its mixed-precision pass")
    lists = {
        "float16": float16,
        "bfloat16": logged_lists(tf, "auto_mixed_precision_onednn_bfloat16", None)
        or logged_lists(tf, "auto_mixed_precision_mkl", None),
        "float16-cpu": float16_cpu_lists(tf, float16),
    }
    cuda, cudnn = library_versions(tf)
    return {
        "format": "ampscope-profile",
        "format_version": 1,
        "tensorflow": tf.__version__,
        "built_with_cuda": tf.test.is_built_with_cuda(),
        "cuda_version": cuda,
        "cudnn_version": cudnn,
        "infer_follows_in_every_mode": infer_follows_in_every_mode(tf),
        "gates": version_gates(tf, "cuda") + version_gates(tf, "cudnn"),
        "lists": {mode: found for mode, found in lists.items() if found},
        "ops": packed(signatures()),
        "kernels": packed(kernels()),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path)
    parser.add_argument("--op-library", action="append", default=[], help="a custom op library to load first")
    parser.add_argument("--import", dest="modules", action="append", default=[], help="a module that registers ops")
    arguments = parser.parse_args()

    tf = import_tensorflow()
    try:
        for module in arguments.modules:
            __import__(module)
        for library in arguments.op_library:
            tf.load_op_library(os.path.abspath(library))
    except (ImportError, tf.errors.OpError) as error:
        sys.exit(f"cannot load the custom ops ({error})")
    arguments.output.write_text(json.dumps(read_profile(tf), indent=1) + "\n")


if __name__ == "__main__":
    main()
