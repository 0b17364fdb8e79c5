"""The built-in profile is what `ampscope-cli profile` reads from this TensorFlow."""

import base64
import json
import sys
import zlib
from pathlib import Path

import tensorflow as tf

PROFILES = Path(__file__).parents[2] / "resources/profiles"


def content(path):
    """Unpacked, since zlib builds compress the same bytes differently."""
    profile = json.loads(path.read_text())
    return {**profile, **{key: zlib.decompress(base64.b64decode(profile[key])[4:]) for key in ("ops", "kernels")}}


def test_built_in_profile_is_reproduced(cli, tmp_path):
    cli.run("profile", "--python", sys.executable, "-o", tmp_path / "profile.json")
    read = content(tmp_path / "profile.json")
    built_in = content(PROFILES / f"{tf.__version__.rpartition('.')[0]}.json")
    assert [key for key in read.keys() | built_in.keys() if read.get(key) != built_in.get(key)] == []
