"""TensorFlow loads and runs the SavedModels that `rewrite` writes, and follows a recipe."""

import os
import shlex

import numpy as np
import pytest
import tensorflow as tf
from comparison import bodies, differences, is_inserted_cast, is_low, reachable_bodies
from keras_models import each_keras, floats, lstm
from oracle import FLOAT16, rewrite_as_is
from random_graphs import random_graph
from saved_models import fetches, meta_graph, signature


def convolution(keras):
    x = keras.Input((12, 12, 3))
    hidden = keras.layers.BatchNormalization()(keras.layers.Conv2D(8, 3, activation="relu")(x))
    model = keras.Model(x, keras.layers.Dense(4)(keras.layers.Flatten()(keras.layers.MaxPool2D()(hidden))))
    return model, floats(2, 12, 12, 3), None


def run_loaded(folder, x):
    loaded = tf.saved_model.load(str(folder))
    (name,) = signature(folder).inputs
    (y,) = loaded.signatures["serving_default"](**{name: tf.constant(x)}).values()
    return y.numpy()


def run_in_session(folder, x):
    (source,), (result,) = signature(folder).inputs.values(), signature(folder).outputs.values()
    with tf.compat.v1.Session(graph=tf.Graph()) as session:
        tf.compat.v1.saved_model.load(session, ["serve"], str(folder))
        return session.run(result.name, {source.name: x})


def low_nodes(graph):
    return {(body, node.name) for body, nodes in reachable_bodies(graph).items() for node in nodes if is_low(node)}


@each_keras
@pytest.mark.parametrize("build", [convolution, lstm])
def test_exported_model_runs_in_half(keras, build, cli, tmp_path):
    model, x, _ = build(keras)
    x = x.astype("float32")
    original, mixed = tmp_path / "original", tmp_path / "mixed"
    model.export(str(original))
    cli.run("rewrite", original, "-o", mixed, "--gpu", "8.0")

    shown = cli.rewrite(original, "--gpu", "8.0")
    computing = {
        (body, node.name) for body, nodes in bodies(shown).items() for node in nodes if not is_inserted_cast(node)
    }
    assert low_nodes(meta_graph(mixed).graph_def) & computing == low_nodes(shown) & computing != set()
    assert fetches(mixed) == fetches(original)
    expected = run_loaded(original, x)
    for run in (run_loaded, run_in_session):
        assert 0 < np.abs(run(mixed, x) - expected).mean() < 0.02


def test_assets_tables_and_other_signatures_work(cli, tmp_path):
    (tmp_path / "words.txt").write_text("zero\none\ntwo\n")
    module = tf.Module()
    lines = tf.lookup.TextFileIndex
    initializer = tf.lookup.TextFileInitializer(
        str(tmp_path / "words.txt"), tf.string, lines.WHOLE_LINE, tf.int64, lines.LINE_NUMBER
    )
    module.table = tf.lookup.StaticHashTable(initializer, -1)
    module.weights = tf.Variable(np.eye(3, dtype="float32") / 3)
    words = [tf.TensorSpec([None], tf.string, "words")]
    embed = tf.function(lambda words: tf.one_hot(module.table[words], 3) @ module.weights, input_signature=words)
    index = tf.function(lambda words: module.table[words], input_signature=words)
    tf.saved_model.save(module, str(tmp_path / "original"), {"serving_default": embed, "index": index})
    (tmp_path / "words.txt").unlink()
    cli.run("rewrite", tmp_path / "original", "-o", tmp_path / "mixed", "--gpu", "8.0")

    for run in (run_loaded, run_in_session):
        assert run(tmp_path / "mixed", ["two"]).tolist() == [[0, 0, float(np.float16(1 / 3))]]
    loaded = tf.saved_model.load(str(tmp_path / "mixed"))
    assert loaded.signatures["index"](words=tf.constant(["one"]))["output_0"].numpy().tolist() == [1]


@pytest.mark.parametrize("level", ["default", "treat-infer-as-deny"])
def test_recipe_reproduces_the_edits(level, cli, tmp_path, monkeypatch):
    graphs = [random_graph(seed) for seed in range(5)]
    moves = ["Exp=infer", "Tanh=allow", "Relu=deny", "Mul=none", "Sin=clear", "AddV2=clear"]
    flags = [*FLOAT16.flags, "--as-is", "--fetch", "fetch", "--level", level, *(f"--move={move}" for move in moves)]
    edited = [cli.rewrite(graph, *flags) for graph in graphs]

    def mismatches():
        theirs = [rewrite_as_is(graph, ["fetch"], FLOAT16) for graph in graphs]
        return [line for pair in zip(edited, theirs) for line in differences(*pair)]

    assert mismatches() != []
    for line in cli.json("recipe", tmp_path / "input.pb", *flags)["shell"]:
        monkeypatch.setitem(os.environ, *shlex.split(line)[1].split("=", 1))
    assert mismatches() == []


def test_diff_agrees_with_tensorflows_own_dump(cli, tmp_path, monkeypatch):
    with monkeypatch.context() as logging:
        logging.setenv("TF_AUTO_MIXED_PRECISION_GRAPH_REWRITE_LOG_PATH", str(tmp_path))
        rewrite_as_is(random_graph(1), ["fetch"], FLOAT16)
    for suffix in ("pb", "pb.txt"):
        before = next(tmp_path.glob(f"graphdef_preop_*[0-9].{suffix}"))
        after = next(tmp_path.glob(f"graphdef_AutoMixedPrecision_*[0-9].{suffix}"))
        flags = [*FLOAT16.flags, "--as-is", "--fetch", "fetch"]
        assert cli.json("diff", before, after, *flags)["same"]
        assert not cli.json("diff", before, after, *flags, "--level", "tensor-cores-only")["same"]
