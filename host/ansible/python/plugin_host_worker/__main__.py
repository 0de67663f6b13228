"""Run as: python THIS_FILE PLAYBOOK_DIR, with a socket to the host as descriptor 3."""

import os
import sys


def main() -> None:
    # Plugins must not find our modules in place of their own.
    sys.path[0] = os.path.dirname(sys.path[0])
    from plugin_host_worker.channel import Channel

    channel = Channel(3)
    try:
        from plugin_host_worker.server import Server

        del sys.path[0]
        server = Server(channel, playbook_dir=sys.argv[1] and os.path.abspath(sys.argv[1]))
    except Exception as error:
        channel.send(f"{type(error).__name__}: {error}".encode(errors="replace"))
        return
    channel.send(b"")
    server.run()


if __name__ == "__main__":
    main()
