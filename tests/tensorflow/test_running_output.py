"""TensorFlow imports and runs what AmpScope prepares and rewrites, with the results of the original."""

import numpy as np
import pytest
import tensorflow as tf
from comparison import count_casts
from oracle import BFLOAT16, EMULATE, FLOAT16
from tensorflow.core.protobuf import config_pb2

v1 = tf.compat.v1
FUNCTIONAL_OPS = {"If", "While", "Case", "PartitionedCall"}
PREPARED_ONLY = ["--gpu", "none"]  # With no GPU, float16 converts nothing.
INPUTS = [np.random.default_rng(0).uniform(0.1, 0.4, (4, 4)) * scale for scale in (-1, 1, 2.5)]


@tf.function
def layer(x):
    return tf.tanh(x @ x)


def nested_calls(x, _):
    return tf.function(lambda y: layer(layer(y)) + y)(x)


def branches(x, _):
    return tf.cond(x[0, 0] > 0, lambda: tf.cond(x[0, 0] > 0.5, lambda: layer(x), lambda: x @ x), lambda: tf.eye(4))


def cases(x, _):
    index = tf.cast(x[0, 0] > 0, tf.int32) + tf.cast(x[0, 0] > 0.5, tf.int32)
    return tf.switch_case(index, [lambda: layer(x), lambda: tf.ones((4, 4)), lambda: x @ x + x])


def loop_with_list(x, _):
    return tf.reduce_mean(tf.scan(lambda state, item: layer(state) + item, tf.stack([x, -x, x])), 0)


def nested_loops(x, _):
    def outer(i, y):
        return i + 1, tf.while_loop(lambda j, _: j < i, lambda j, z: (j + 1, layer(z) + x), (0, y))[1]

    return tf.while_loop(lambda i, _: i < 3, outer, (0, x))[1]


def side_effects(x, total):
    @tf.function
    def record(y):
        total.assign_add(y @ y)

    @tf.function
    def step(y):
        before = total.read_value()
        record(y)
        for i in tf.range(3):
            if i > 0:
                record(y * 0.5)
        after = total.read_value()
        total.assign_sub(y)  # No result depends on this one.
        return after + before

    return step(x)


def build(program):
    with tf.Graph().as_default() as graph:
        total = tf.Variable(tf.ones((4, 4)), name="total")
        tf.identity(program(v1.placeholder(tf.float32, (4, 4), "x"), total), name="fetch")
    return graph.as_graph_def()


def run(graph_def):
    """The result and the variable after each input. Grappler is off, so that it cannot mend the graph."""
    config = config_pb2.ConfigProto(graph_options={"rewrite_options": {"disable_meta_optimizer": True}})
    with tf.Graph().as_default(), v1.Session(config=config) as session:
        tf.import_graph_def(graph_def, name="")
        total = tf.raw_ops.VarHandleOp(dtype=tf.float32, shape=(4, 4), shared_name="total")
        session.run(tf.raw_ops.AssignVariableOp(resource=total, value=tf.ones((4, 4))))
        read = tf.raw_ops.ReadVariableOp(resource=total, dtype=tf.float32)
        return [(session.run("fetch:0", {"x:0": x}), session.run(read)) for x in INPUTS]


@pytest.mark.parametrize("program", [nested_calls, branches, cases, loop_with_list, nested_loops, side_effects])
@pytest.mark.parametrize(
    ("flags", "tolerance"),
    [(PREPARED_ONLY, 1e-6), (FLOAT16.flags, 5e-3), (EMULATE.flags, 5e-3), (BFLOAT16.flags, 4e-2)],
    ids=["prepared", "float16", "emulate", "bfloat16"],
)
def test_results_are_kept(program, flags, tolerance, cli):
    original = build(program)
    rewritten = cli.rewrite(original, "--fetch", "fetch", *flags)

    def functional_ops(graph):
        return [node.name for node in graph.node if node.op.endswith(tuple(FUNCTIONAL_OPS))]

    assert functional_ops(original)
    assert not functional_ops(rewritten)
    assert (count_casts(rewritten) > 0) == (flags is not PREPARED_ONLY)
    np.testing.assert_allclose(run(rewritten), run(original), rtol=tolerance, atol=tolerance)
