"""With --as-is, AmpScope writes the graph that TensorFlow's pass writes."""

import random
from pathlib import Path

import pytest
import tensorflow as tf
import tf_keras
from comparison import bodies, count_casts, differences
from cpu_features import pretend_float16_cpu
from oracle import BFLOAT16, EMULATE, FLOAT16, FLOAT16_CPU, rewrite_as_is
from random_graphs import random_graph
from tensorflow.core.framework.graph_pb2 import GraphDef

QUICK_SEEDS, ALL_SEEDS = 30, 500
VARIABLE_PREFIX = "TF_AUTO_MIXED_PRECISION_GRAPH_REWRITE_"
TARGETS = [FLOAT16, BFLOAT16, EMULATE]
EXAMPLES = Path(__file__).parents[2] / "resources/examples"
APPLICATIONS = [
    "ConvNeXtTiny", "DenseNet121", "EfficientNetB0", "EfficientNetV2B0", "InceptionResNetV2", "InceptionV3",
    "MobileNet", "MobileNetV2", "MobileNetV3Small", "NASNetMobile", "RegNetX002", "RegNetY002", "ResNet50",
    "ResNet50V2", "ResNetRS50", "VGG16", "Xception",
]  # fmt: skip


def seeds(quick, total):
    return [pytest.param(seed, marks=() if seed < quick else pytest.mark.full) for seed in range(total)]


def is_in_order(graph):
    position = {node.name: index for index, node in enumerate(graph.node)}
    return all(
        position[tensor.partition(":")[0]] < position[node.name]
        for node in graph.node
        for tensor in node.input
        if not tensor.startswith("^")
    )


def assert_parity(cli, graph, target, fetch="fetch"):
    """Returns TensorFlow's result."""
    theirs = rewrite_as_is(graph, [fetch], target)
    ours = cli.rewrite(graph, "--as-is", "--fetch", fetch, *target.flags)
    assert differences(ours, theirs) == [], target
    return theirs


@pytest.mark.parametrize("seed", seeds(QUICK_SEEDS, ALL_SEEDS))
def test_random_graph(seed, cli, monkeypatch):
    graph = random_graph(seed)
    assert_parity(cli, graph, FLOAT16)
    assert_parity(cli, graph, BFLOAT16)
    if is_in_order(graph):
        assert_parity(cli, graph, EMULATE)
    monkeypatch.setenv(VARIABLE_PREFIX + "EMULATE_FP16", "false")
    assert_parity(cli, graph, EMULATE)


@pytest.mark.parametrize("seed", seeds(QUICK_SEEDS // 3, ALL_SEEDS))
def test_random_graph_on_a_cpu_with_float16(seed, cli):
    graph = random_graph(seed)
    for nodes in bodies(graph).values():
        for node in nodes:
            node.device = FLOAT16_CPU.default_device
    with pretend_float16_cpu():
        assert_parity(cli, graph, FLOAT16_CPU)


def test_tensorflow_cannot_round_a_node_that_comes_after_its_reader():
    """Which is why rounding is compared only on graphs that are in order. No lowered loop is."""
    graph = graph_calling(infer_chain)
    graph.node.reverse()
    with pytest.raises(IndexError):
        rewrite_as_is(graph, ["fetch"], EMULATE)


@pytest.mark.parametrize("level", ["tensor-cores-only", "treat-infer-as-deny"])
@pytest.mark.parametrize("seed", seeds(3, 50))
def test_level(seed, level, cli, monkeypatch):
    monkeypatch.setenv(VARIABLE_PREFIX + "LEVEL", level.replace("-", "_"))
    monkeypatch.setenv(VARIABLE_PREFIX + "EMULATE_FP16", "false")
    graph = random_graph(seed)
    for target in TARGETS:
        assert_parity(cli, graph, target)


@pytest.mark.parametrize("name", ["chain", "resnet", "transformer"])
@pytest.mark.parametrize("target", TARGETS, ids=str)
def test_example(name, target, cli):
    graph = GraphDef.FromString((EXAMPLES / f"{name}.pb").read_bytes())
    assert count_casts(assert_parity(cli, graph, target, fetch=graph.node[-1].name)) > 0


def test_comparison_sees_another_result(cli):
    graph = GraphDef.FromString((EXAMPLES / "chain.pb").read_bytes())
    ours = cli.rewrite(graph, "--as-is", *FLOAT16.flags, "--level", "tensor-cores-only")
    assert any("clr3" in line for line in differences(ours, rewrite_as_is(graph, ["fetch"], FLOAT16)))


def infer_chain(x):
    """How far the low type follows the MatMul depends on the order in which the pass meets these."""
    y = x @ x
    for _ in range(6):
        y = tf.sigmoid(y) + y
    return y


def graph_calling(function):
    with tf.Graph().as_default() as graph:
        tf.identity(function(tf.compat.v1.placeholder(tf.float32, (4, 4))), name="fetch")
    return graph.as_graph_def()


def shuffle(nodes, seed):
    shuffled = random.Random(seed).sample(list(nodes), len(nodes))
    del nodes[:]
    nodes.extend(shuffled)


@pytest.mark.parametrize("target", [FLOAT16, BFLOAT16], ids=str)
def test_node_order_matters_in_the_main_graph(target, cli):
    graph = graph_calling(infer_chain)
    in_order = assert_parity(cli, graph, target)
    shuffle(graph.node, seed=0)
    assert differences(in_order, assert_parity(cli, graph, target))


@pytest.mark.parametrize("target", [FLOAT16, BFLOAT16], ids=str)
@pytest.mark.parametrize("seed", range(3))
def test_node_order_does_not_matter_in_a_function(seed, target, cli):
    graph = graph_calling(tf.function(infer_chain))
    in_order = assert_parity(cli, graph, target)
    shuffle(graph.library.function[0].node_def, seed)
    assert count_casts(in_order) > 0
    assert differences(in_order, assert_parity(cli, graph, target)) == []


@pytest.mark.parametrize("target", TARGETS, ids=str)
def test_function_that_xla_compiles(target, cli):
    graph = graph_calling(tf.function(infer_chain, jit_compile=True))
    theirs = assert_parity(cli, graph, target)
    assert len(bodies(theirs)) == 2
    assert count_casts(theirs) > 0


@pytest.mark.full
@pytest.mark.parametrize("name", APPLICATIONS)
def test_keras_application(name, cli):
    tf_keras.backend.clear_session()
    model = getattr(tf_keras.applications, name)(weights=None, input_shape=(224, 224, 3))
    model.compile("sgd", "categorical_crossentropy")

    def train(x, y):
        return tf.identity(model.train_step((x, y))["loss"], name="fetch")

    def predict(x, _):
        return tf.identity(model.predict_step(x), name="fetch")

    for step in (predict, train):
        traced = tf.function(step).get_concrete_function(tf.zeros((2, 224, 224, 3)), tf.zeros((2, 1000)))
        for target in TARGETS:
            assert count_casts(assert_parity(cli, traced.graph.as_graph_def(), target)) > 0
