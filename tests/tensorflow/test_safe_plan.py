"""Graphs that the rewrite turns from finite to NaN or infinity are reported, and finite under the safe plan."""

import numpy as np
import pytest
import tensorflow as tf

WEIGHTS = np.full((16, 16), 1 / 16, "float32")
ALL_PADDING = np.zeros((16, 16), "float32")


def added_mask(x):
    return tf.nn.softmax(x @ WEIGHTS + (1.0 - tf.constant(ALL_PADDING)) * -1e9) @ x


def selected_mask(x):
    return tf.nn.softmax(tf.where(x > 2, x @ WEIGHTS, tf.float32.min)) @ x


def mask_at_the_limit(x):
    return tf.nn.softmax(x @ WEIGHTS - 20.0 + -65504.0) @ x


def guarded_log(x):
    return tf.math.log(tf.nn.relu(x @ -WEIGHTS) + 1e-12) @ WEIGHTS


def guarded_division(x):
    hidden = tf.nn.relu(x @ -WEIGHTS)
    return (hidden / tf.maximum(hidden, 1e-9)) @ WEIGHTS


def large_weights(x):
    return x @ (WEIGHTS * 1e7)


def is_finite(graph_def):
    with tf.compat.v1.Session(graph=tf.Graph()) as session:
        tf.import_graph_def(graph_def, name="")
        return np.isfinite(session.run("fetch:0", {"x:0": np.ones((16, 16))})).all()


@pytest.mark.parametrize(
    "program", [added_mask, selected_mask, mask_at_the_limit, guarded_log, guarded_division, large_weights]
)
def test_safe_plan_is_finite(program, cli, tmp_path):
    with tf.Graph().as_default() as graph:
        tf.identity(program(tf.compat.v1.placeholder(tf.float32, (16, 16), "x")), name="fetch")
    original = graph.as_graph_def()
    assert is_finite(original)
    assert not is_finite(cli.rewrite(original, "--gpu", "9.0"))
    findings = cli.json("check", tmp_path / "input.pb", "--gpu", "9.0", "--fail-on", "never")["findings"]
    assert findings[0]["id"].startswith("constant-")
    assert is_finite(cli.rewrite(original, "--gpu", "9.0", "--plan", "safe"))
