"""Reads the parts of a SavedModel that the tests look at."""

from tensorflow.core.protobuf.saved_model_pb2 import SavedModel


def meta_graph(folder):
    return SavedModel.FromString((folder / "saved_model.pb").read_bytes()).meta_graphs[0]


def signature(folder):
    return meta_graph(folder).signature_def["serving_default"]


def fetches(folder):
    return sorted({output.name.partition(":")[0] for output in signature(folder).outputs.values()})
