"""Small compiled models, each with a batch, that build with either Keras."""

import keras as keras3
import numpy as np
import pytest
import tf_keras as keras2

each_keras = pytest.mark.parametrize("keras", [keras2, keras3], ids=["keras2", "keras3"])


def floats(*shape):
    return np.random.default_rng(0).uniform(-1, 1, shape)


def dense(keras, optimizer="adam", **options):
    x = keras.Input((6,))
    hidden = keras.layers.BatchNormalization()(keras.layers.Dense(8, activation="relu")(x))
    model = keras.Model(x, keras.layers.Dense(2)(hidden))
    model.compile(optimizer, "mse", **options)
    return model, floats(4, 6), floats(4, 2)


def lstm(keras):
    x = keras.Input((5, 6))
    hidden = keras.layers.LSTM(8)(keras.layers.Dense(8, activation="tanh")(x))
    model = keras.Model(x, keras.layers.Dense(2)(hidden))
    model.compile("sgd", "mse")
    return model, floats(4, 5, 6), floats(4, 2)


def masked_recurrent(keras):
    """With a mask, Keras 2's GPU implementation chooses between cuDNN and a loop at run time."""
    x = keras.Input((5,), dtype="int32")
    hidden = keras.layers.LSTM(8, return_sequences=True)(keras.layers.Embedding(9, 8, mask_zero=True)(x))
    model = keras.Model(x, keras.layers.Dense(2)(keras.layers.GRU(4)(hidden)))
    model.compile("adam", "mse")
    return model, np.ones((4, 5), "int32"), floats(4, 2)


def attention(keras):
    x = keras.Input((5, 8))
    attended = keras.layers.MultiHeadAttention(2, 4, dropout=0.1)(x, x, use_causal_mask=True)
    hidden = keras.layers.LayerNormalization()(keras.layers.Add()([x, attended]))
    model = keras.Model(x, keras.layers.Dense(3)(keras.layers.GlobalAveragePooling1D()(hidden)))
    model.compile("sgd", keras.losses.SparseCategoricalCrossentropy(from_logits=True))
    return model, floats(4, 5, 8), np.array([0, 1, 2, 0])


def two_heads(keras):
    inputs = {"left": keras.Input((3,), name="left"), "right": keras.Input((2,), name="right")}
    hidden = keras.layers.Dense(4)(keras.layers.Concatenate()(list(inputs.values())))
    model = keras.Model(inputs, {name: keras.layers.Dense(1, name=name)(hidden) for name in ("price", "size")})
    model.compile("sgd", {"price": "mse", "size": "mae"})
    return model, {"left": floats(4, 3), "right": floats(4, 2)}, {"price": floats(4, 1), "size": floats(4, 1)}
