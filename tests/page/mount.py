"""A proxy on this computer that shows a server under a path, and nothing outside that path."""

import socket
from contextlib import suppress
from socketserver import StreamRequestHandler, ThreadingTCPServer
from threading import Thread

PREFIX = "/club/arbitre"


class Mount(ThreadingTCPServer):
    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Forwarder)
        self.url = f"http://127.0.0.1:{self.server_address[1]}{PREFIX}"
        self.server_port = None
        self.paths = []
        Thread(target=self.serve_forever, daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Forwarder(StreamRequestHandler):
    def handle(self):
        first = self.rfile.readline().decode()
        if not first:
            return
        self.server.paths.append(path := first.split()[1])
        if not path.startswith(f"{PREFIX}/"):
            return
        headers = b"".join(iter(lambda: self.rfile.readline().strip() + b"\r\n", b"\r\n"))
        # One request to a connection, so that each path is seen here.
        head = first.replace(PREFIX, "", 1).encode() + headers.replace(b"keep-alive", b"close") + b"\r\n"
        with socket.create_connection(("127.0.0.1", self.server.server_port)) as server, suppress(OSError):
            server.sendall(head)
            Thread(target=_pour, args=(self.rfile.read1, server), daemon=True).start()
            _pour(server.recv, self.connection)


def _pour(read, into):
    with suppress(OSError, ValueError):
        while data := read(65536):
            into.sendall(data)
        into.shutdown(socket.SHUT_RDWR)
