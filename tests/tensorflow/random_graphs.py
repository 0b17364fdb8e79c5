"""Seeded graphs that mix ops of every list with devices, variables, tensor lists and control flow."""

import contextlib
import random

import tensorflow as tf

v1 = tf.compat.v1
SIDE = 4
SHAPE = (SIDE, SIDE)
DEVICES = ("/cpu:0", "/device:GPU:0", "/gpu:1", "/job:worker", "/job:localhost/replica:0/task:0/device:CPU:0")


def as_image(x):
    return tf.reshape(x, (1, 2, 2, SIDE))


def convolution(x, y):
    return tf.nn.conv2d(as_image(x), y[None, None], 1, "SAME")


def batch_norm(op):
    return lambda x, y: op(x=as_image(x), scale=y[0], offset=y[1], mean=[], variance=[])[0]


def through_list(x, y):
    items = tf.raw_ops.EmptyTensorList(element_shape=SHAPE, max_num_elements=-1, element_dtype=tf.float32)
    for item in (x, y):
        items = tf.raw_ops.TensorListPushBack(input_handle=items, tensor=item)
    return tf.raw_ops.TensorListPopBack(input_handle=items, element_shape=SHAPE, element_dtype=tf.float32)[1]


def on_first(op):
    return lambda x, _: op(x)


ALLOW = [tf.matmul, convolution, lambda x, y: x[None] @ y[None], lambda x, y: tf.einsum("ab,cb->ac", x, y)]
INFER = [
    tf.add,
    tf.multiply,
    tf.subtract,
    lambda x, y: tf.add_n([x, y]),
    lambda x, y: tf.nn.bias_add(x, y[0]),
    batch_norm(tf.raw_ops.FusedBatchNorm),
    batch_norm(tf.raw_ops.FusedBatchNormV3),
    *map(on_first, (tf.tanh, tf.sigmoid, tf.nn.softplus, tf.nn.elu, tf.nn.log_softmax, tf.math.erfc)),
]
DENY = [tf.pow, on_first(tf.exp), lambda x, y: x - tf.reduce_mean(y), lambda x, y: x + tf.reduce_sum(y, 0)]
CLEAR = [
    tf.minimum,
    through_list,
    lambda x, y: tf.where(x < 0, x, y),
    lambda x, y: tf.stack(tf.unstack(x)[:2] + tf.unstack(y)[2:]),
    lambda x, y: tf.identity_n([x, tf.size(x), y])[2],
    *map(on_first, (tf.nn.relu, tf.nn.relu6, tf.identity, tf.transpose, tf.zeros_like, tf.math.ceil)),
]
UNLISTED = [
    tf.atan2,
    on_first(tf.cos),
    on_first(tf.cumsum),
    lambda x, _: tf.cast(x > 0, tf.float32),
    lambda x, _: tf.cast(tf.cast(x, tf.float16), tf.float32),
]


class Weaver:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.placed_share = self.random.choice((0, 0.05, 0.3))

    def weave(self, tensors, steps, depth):
        tensors = list(tensors)
        for _ in range(steps):
            kinds = [ALLOW, INFER, DENY, CLEAR, UNLISTED, [self.branch(depth), self.loop(depth)]]
            (kind,) = self.random.choices(kinds, (5, 6, 1, 6, 1, 1 if depth else 0))
            operands = tensors[-self.random.randint(1, min(3, len(tensors)))], self.random.choice(tensors)
            is_placed = self.random.random() < self.placed_share
            with tf.device(self.random.choice(DEVICES) if is_placed else None):
                result = self.random.choice(kind)(*operands)
                tensors.append(result if result.shape == SHAPE else tf.reshape(result, SHAPE))
        return tensors[-1]

    def inner(self, depth, *tensors):
        return self.weave(tensors, self.random.randint(1, 5), depth - 1)

    def branch(self, depth):
        return lambda x, y: tf.cond(tf.reduce_max(x) > 0, lambda: self.inner(depth, y, x), lambda: self.inner(depth, y))

    def loop(self, depth):
        def build(x, y):
            return tf.while_loop(lambda i, _: i < 3, lambda i, z: (i + 1, self.inner(depth, y, z)), (0, x))[1]

        return build


@contextlib.contextmanager
def switch_and_merge():
    v1.disable_control_flow_v2()
    try:
        yield
    finally:
        v1.enable_control_flow_v2()


def random_graph(seed):
    """Its result is the node `fetch`. Odd seeds have Switch and Merge where even ones have functions."""
    weaver = Weaver(seed)
    with tf.Graph().as_default() as graph, switch_and_merge() if seed % 2 else contextlib.nullcontext():
        sources = [tf.identity(v1.Variable(tf.ones(SHAPE), use_resource=kind)) for kind in (False, True)]
        sources += [tf.eye(SIDE), v1.placeholder(tf.float32, SHAPE, "x")]
        tf.identity(weaver.weave(sources, weaver.random.randint(8, 50), depth=2), name="fetch")
    return graph.as_graph_def()
