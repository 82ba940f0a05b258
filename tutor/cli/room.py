"""`card-tutor room`: the live room's server, with no JupyterLab."""

import argparse
from typing import TYPE_CHECKING

from tutor.cli import launcher

if TYPE_CHECKING:
    from tutor.live.server.running import Server

HELP = "run the server of live rooms alone; tutor.room() in a notebook finds it, and opens rooms"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--host",
        metavar="H",
        help="the address to listen on (default: only this computer, until a teacher opens a "
        "room to the network)",
    )
    parser.add_argument(
        "--port",
        metavar="N",
        type=launcher.port_number,
        default=argparse.SUPPRESS,
        help="the port to use (default: the last one used, or else 8765, or a free one)",
    )
    parser.add_argument(
        "--base-url",
        metavar="U",
        help="a path to serve under, such as /room/, or the whole address that a proxy gives it",
    )
    parser.add_argument("--stop-with", metavar="PID", type=int, help=argparse.SUPPRESS)


def run(args: argparse.Namespace) -> int:
    from tutor.cli.launcher.warm_up import warming_up
    from tutor.live.server.running import serve

    with warming_up():
        serve(args.host, args.port, args.base_url, args.stop_with, _announce)
    return 0


def _announce(server: "Server") -> None:
    from tutor.live.server_file import LOOPBACK

    print(
        f"The room server is ready at {server.url(LOOPBACK)}\n"
        "To open a room, use tutor.room() in a teaching notebook. To stop, press Ctrl+C here.",
        flush=True,
    )
