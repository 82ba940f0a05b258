"""For each game: its `throughput`, an `assumed_player`, and the `outcome` of an estimate."""

from benchmarks import _last_one, _no_thanks

PROBES = {"No Thanks!": _no_thanks, "Last One": _last_one}
