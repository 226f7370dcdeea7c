"""Sends requests to the playground's back end as the page does, and loads the stored links."""

import json
from pathlib import Path

import numpy as np

from primer_live.playground import handle_request
from primer_live.playground.controller import Playground

TABLE = "a\tb'\tkind\n" + "".join(
    f"{i % 7}\t{i * 100}\t{label}\n" for i, label in enumerate(["梨", "'); 1/0 #", '"x\ny"'] * 8)
)


class PlaygroundDriver:
    def __init__(self, link="", table=None):
        self.playground = Playground()
        assert self.send("open_link", link)["notices"] == []
        assert table is None or not self.send("use_table", table, {})["failed"]

    @property
    def experiment(self):
        return self.playground.experiment

    def send(self, command, *args):
        reply = handle_request({"command": command, "args": list(args)}, self.playground)
        return json.loads(json.dumps(reply, allow_nan=False))

    def query(self, name, *args):
        return self.send(name, *args)["found"]

    def get_view(self):
        return self.send("refresh")

    def train(self, epoch_count):
        for _ in range(epoch_count):
            self.playground.train_epoch()
        return self.get_view()


def get_weights(view):
    tables = view["network_values"]["weight_tables"]
    return [weight for table in tables for unit in table["weights"] for weight in unit]


def get_notice_keys(view):
    return [notice["key"] for notice in view["notices"]]


def load_links(name):
    return json.loads((Path(__file__).parent / "primer_live" / f"links-{name}.json").read_text())


def compute_fingerprint(values):
    """Return an order-sensitive checksum that can be compared with a tolerance."""
    return float(np.cos(np.arange(np.size(values))) @ np.ravel(values))
