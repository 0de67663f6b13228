"""Runs a command while three servers listen on loopback. Their addresses are in its environment:
PLAIN and OTHER speak HTTP, and SECURE speaks HTTPS with the certificate written to cert.pem.
Any variable whose value is the word OTHER gets that address too, so that it can be the proxy.
"""

import base64
import contextlib
import os
import ssl
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote

CREDENTIALS = "Basic " + base64.b64encode(b"deploy:sesame").decode()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        path, _, query = self.path.partition("?")
        if not path.startswith("/"):
            self.answer(200, "by proxy")
        elif path == "/cipher":
            self.answer(200, self.connection.cipher()[0])
        elif path == "/lines":
            self.answer(200, "one\r\ntwo é\n\nfour\n")
        elif path == "/header":
            self.answer(200, self.headers.get(query, "absent"))
        elif path == "/redirect":
            self.answer(302, headers={"Location": unquote(query)})
        elif path == "/circle":
            self.answer(302, headers={"Location": "/circle"})
        elif path == "/private" and self.headers.get("Authorization") == CREDENTIALS:
            self.answer(200, "welcome")
        elif path == "/private":
            self.answer(401, headers={"WWW-Authenticate": 'Basic realm="test"'})
        elif path == "/endless":
            self.send_response(200)
            self.end_headers()
            with contextlib.suppress(ConnectionError):
                while True:
                    self.wfile.write(bytes(1 << 20))
        elif path == "/silent":
            threading.Event().wait(60)
        else:
            self.answer(404)

    def answer(self, status, body="", headers=None):
        self.send_response(status)
        for name, value in {"Content-Length": len(body.encode()), **(headers or {})}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


def start(tls=None):
    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    if tls:
        server.socket = tls.wrap_socket(server.socket, server_side=True)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return f"{'https' if tls else 'http'}://127.0.0.1:{server.server_port}"


def self_signed():
    command = ("openssl req -x509 -newkey ed25519 -nodes -keyout key.pem -out cert.pem "
               "-subj /CN=test -addext subjectAltName=IP:127.0.0.1")
    subprocess.run(command.split(), check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain("cert.pem", "key.pem")
    context.maximum_version = ssl.TLSVersion.TLSv1_2  # a list of ciphers has no say in 1.3
    return context


addresses = {"PLAIN": start(), "OTHER": start(), "SECURE": start(self_signed())}
addresses |= {name: addresses["OTHER"] for name, value in os.environ.items() if value == "OTHER"}
sys.exit(subprocess.run(sys.argv[1:], env=os.environ | addresses).returncode)
