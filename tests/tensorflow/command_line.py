"""Runs ampscope-cli."""

import json
import subprocess
from dataclasses import dataclass
from pathlib import Path

from tensorflow.core.framework.graph_pb2 import GraphDef


@dataclass
class CommandLine:
    program: str
    folder: Path

    def run(self, *arguments):
        result = subprocess.run([self.program, *map(str, arguments)], capture_output=True, text=True, timeout=600)
        assert result.returncode == 0, result.stderr
        return result.stdout

    def json(self, *arguments):
        return json.loads(self.run(*arguments, "--json"))

    def rewrite(self, source, *flags):
        """`source` is a path or a GraphDef."""
        if isinstance(source, GraphDef):
            (self.folder / "input.pb").write_bytes(source.SerializeToString(deterministic=True))
            source = self.folder / "input.pb"
        output = self.folder / "rewritten.pb"
        self.run("rewrite", source, "-o", output, *flags)
        return GraphDef.FromString(output.read_bytes())
