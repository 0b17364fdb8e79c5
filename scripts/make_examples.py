"""Writes the example graphs that are built into AmpScope. Needs TensorFlow 2."""

from __future__ import annotations

import argparse
from pathlib import Path
from typing import Any, Callable

import tensorflow as tf

Tensor = Any

RESNET50_STAGES = ((64, 3), (128, 4), (256, 6), (512, 3))  # Bottleneck width, blocks.
BATCH = 32
LAYERS, WIDTH, HEADS, LENGTH, VOCABULARY = 4, 512, 8, 128, 32000


def placeholder(name: str, dtype: Any, *shape: int) -> Tensor:
    return tf.compat.v1.placeholder(dtype, shape, name)


def variable_handle(name: str, *shape: int) -> Tensor:
    """A bare handle: tf.Variable would add an initializer, and the file is meant to hold no weights."""
    full_name = f"{tf.get_current_name_scope()}/{name}"
    return tf.raw_ops.VarHandleOp(dtype=tf.float32, shape=shape, shared_name=full_name, name=name)


def variable(name: str, *shape: int) -> Tensor:
    handle = variable_handle(name, *shape)
    value = tf.raw_ops.ReadVariableOp(resource=handle, dtype=tf.float32, name=f"{name}/read")
    value.set_shape(shape)
    return value


def dense(x: Tensor, units: int, name: str) -> Tensor:
    with tf.name_scope(name):
        return tf.nn.bias_add(tf.matmul(x, variable("kernel", x.shape[-1], units)), variable("bias", units))


def chain() -> Tensor:
    """An op of every list on both sides of a MatMul."""
    x = tf.constant(1 / 32, shape=(32, 32), name="input")
    x = tf.exp(x, name="deny1")
    x = tf.nn.relu(x, name="clr1")
    x = tf.sqrt(x, name="infer1")
    x = tf.nn.relu(x, name="clr2")
    x = tf.matmul(x, x, name="allow1")
    x = tf.nn.relu(x, name="clr3")
    x = tf.math.log(x, name="infer2")
    x = tf.nn.relu(x, name="clr4")
    x = tf.raw_ops.SparseMatMul(a=x, b=x, name="deny2")
    x = tf.nn.relu(x, name="clr5")
    return tf.identity(x, name="fetch")


def normalized_convolution(x: Tensor, filters: int, size: int, stride: int, name: str, relu: bool = True) -> Tensor:
    with tf.name_scope(name):
        x = tf.nn.conv2d(x, variable("kernel", size, size, x.shape[-1], filters), stride, "SAME")
        statistics = {part: variable(part, filters) for part in ("scale", "offset", "mean", "variance")}
        x = tf.raw_ops.FusedBatchNormV3(x=x, **statistics, is_training=False, name="batch_norm")[0]
        return tf.nn.relu(x) if relu else x


def bottleneck(x: Tensor, width: int, stride: int) -> Tensor:
    shortcut = x
    if x.shape[-1] != 4 * width:
        shortcut = normalized_convolution(x, 4 * width, 1, stride, "shortcut", relu=False)
    x = normalized_convolution(x, width, 1, 1, "conv1")
    x = normalized_convolution(x, width, 3, stride, "conv2")
    x = normalized_convolution(x, 4 * width, 1, 1, "conv3", relu=False)
    return tf.nn.relu(x + shortcut)


def resnet() -> Tensor:
    """ResNet-50's forward pass."""
    x = placeholder("images", tf.float32, BATCH, 224, 224, 3)
    with tf.name_scope("stem"):
        x = tf.nn.max_pool2d(normalized_convolution(x, 64, 7, 2, "conv"), 3, 2, "SAME", name="MaxPool")
    for stage, (width, blocks) in enumerate(RESNET50_STAGES, 1):
        for block in range(1, blocks + 1):
            with tf.name_scope(f"stage{stage}/block{block}"):
                x = bottleneck(x, width, stride=2 if stage > 1 and block == 1 else 1)
    with tf.name_scope("head"):
        x = tf.nn.softmax(dense(tf.reduce_mean(x, (1, 2), name="average_pool"), 1000, "logits"))
    return tf.identity(x, name="probabilities")


def layer_norm(x: Tensor) -> Tensor:
    with tf.name_scope("layer_norm"):
        centered = x - tf.reduce_mean(x, -1, keepdims=True, name="mean")
        variance = tf.reduce_mean(tf.square(centered), -1, keepdims=True, name="variance")
        return centered * tf.math.rsqrt(variance + 1e-5) * variable("gamma", WIDTH) + variable("beta", WIDTH)


def project_to_heads(x: Tensor, name: str) -> Tensor:
    x = dense(x, WIDTH, name)
    with tf.name_scope(f"{tf.get_current_name_scope()}/{name}/"):
        return tf.transpose(tf.reshape(x, (BATCH, LENGTH, HEADS, WIDTH // HEADS)), (0, 2, 1, 3))


def attention(x: Tensor, mask_bias: Tensor) -> Tensor:
    query, key, value = (project_to_heads(x, name) for name in ("query", "key", "value"))
    scores = tf.multiply(tf.matmul(query, key, transpose_b=True, name="scores"), (WIDTH // HEADS) ** -0.5, "scaled")
    context = tf.matmul(tf.nn.softmax(tf.add(scores, mask_bias, name="masked")), value, name="context")
    return dense(tf.reshape(tf.transpose(context, (0, 2, 1, 3)), x.shape), WIDTH, "output")


def transformer() -> Tensor:
    """An encoder's forward pass. Its mask adds -1e9, which float16 cannot hold."""
    tokens = placeholder("tokens", tf.int32, BATCH, LENGTH)
    mask = placeholder("mask", tf.float32, BATCH, 1, 1, LENGTH)
    with tf.name_scope("embeddings"):
        words = tf.gather(variable("words", VOCABULARY, WIDTH), tokens, name="lookup")
        x = tf.reshape(words + variable("positions", LENGTH, WIDTH), (BATCH * LENGTH, WIDTH))
    with tf.name_scope("attention_mask"):
        mask_bias = (1.0 - mask) * tf.constant(-1e9, name="masked_score")
    for layer in range(LAYERS):
        with tf.name_scope(f"encoder/layer_{layer}"):
            with tf.name_scope("attention"):
                x = layer_norm(x + attention(x, mask_bias))
            with tf.name_scope("feed_forward"):
                x = layer_norm(x + dense(tf.nn.gelu(dense(x, 4 * WIDTH, "up"), name="gelu"), WIDTH, "down"))
    return tf.identity(x, name="encoded")


def serialized(build: Callable[[], Tensor]) -> bytes:
    with tf.Graph().as_default() as graph:
        output = build()
    needed = tf.compat.v1.graph_util.extract_sub_graph(graph.as_graph_def(add_shapes=True), [output.op.name])
    # Older TensorFlows lack these attributes, and the examples should open cleanly under every profile.
    for node in needed.node:
        for attribute in ("debug_name", "grad_a", "grad_b", "grad_x", "grad_y"):
            node.attr.pop(attribute, None)
    return bytes(needed.SerializeToString(deterministic=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=Path(__file__).parents[1] / "resources/examples")
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    for build in (chain, resnet, transformer):
        (folder / f"{build.__name__}.pb").write_bytes(serialized(build))


if __name__ == "__main__":
    main()
