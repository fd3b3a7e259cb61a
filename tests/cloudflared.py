"""A stand-in for `cloudflared` and Cloudflare's edge, on loopback alone.

It follows the program's source (`cmd/cloudflared/tunnel/quick_tunnel.go`, `metrics/metrics.go` and
`metrics/readiness.go`): the tunnel has its name before it is connected, and `/ready` answers 503
until then. Like a quick tunnel, it passes WebSockets and carries no event stream.
"""

import argparse
import asyncio
import json
import os
import ssl
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

import psutil


class StandIn:
    """Installs the program in a folder, and steers it through files there."""

    def __init__(self, folder: Path, host: str, port: int) -> None:
        self.folder, self.url = folder, f"https://{host}:{port}"
        # The real program is never on this path.
        self.env = os.environ | {"PATH": str(folder)}
        self._start = f'exec "{sys.executable}" "{__file__}" "{folder}" {host}:{port} "$@"'
        key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes"]
        files = ["-subj", f"/CN={host}", "-keyout", "key.pem", "-out", "cert.pem"]
        command = ["openssl", "req", "-x509", *key, *files]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)

    def install(self, *, offline: bool = False) -> None:
        program = self.folder / "cloudflared"
        program.write_text(f"#!/bin/sh\n{'exit 1' if offline else self._start}\n")
        program.chmod(0o755)

    def connect(self, connected: bool = True) -> None:
        (self.folder / "connected").write_text("1" if connected else "")

    def process(self) -> psutil.Process | None:
        with suppress(OSError, ValueError, psutil.NoSuchProcess):
            found = psutil.Process(int((self.folder / "pid").read_text()))
            return None if found.status() == psutil.STATUS_ZOMBIE else found
        return None


async def _pipe(reader, writer):
    with suppress(OSError):
        while data := await reader.read(1 << 16):
            writer.write(data)
            await writer.drain()
    writer.close()


async def _serve(folder: Path, hostname: str, origin: str, metrics: str) -> None:
    async def report(reader, writer):
        path = (await reader.readuntil(b"\r\n\r\n")).split()[1]
        flag = folder / "connected"
        ready = int(flag.exists() and bool(flag.read_text()))
        status = 200 if ready or path != b"/ready" else 503
        answers = {
            b"/ready": {"status": status, "readyConnections": ready},
            b"/quicktunnel": {"hostname": hostname},
        }
        writer.write(f"HTTP/1.0 {status} -\r\n\r\n{json.dumps(answers[path])}".encode())
        writer.close()

    async def forward(from_client, to_client):
        with suppress(OSError, EOFError):
            first, *lines = (await from_client.readuntil(b"\r\n\r\n")).split(b"\r\n")[:-2]
            print("ERR Request failed dest=", first, file=sys.stderr, flush=True)
            if b"upgrade: websocket" not in map(bytes.lower, lines):
                lines = [each for each in lines if not each.lower().startswith(b"connection:")]
                lines.append(b"Connection: close")
            lines += [b"X-Forwarded-For: 203.0.113.7", b"X-Forwarded-Proto: https", b"", b""]
            to = urlsplit(origin)
            from_server, to_server = await asyncio.open_connection(to.hostname, to.port)
            to_server.write(b"\r\n".join([first, *lines]))
            upwards = asyncio.create_task(_pipe(from_client, to_server))
            answer = await from_server.readuntil(b"\r\n\r\n")
            if b"text/event-stream" in answer:
                answer += await from_server.read()
            to_client.write(answer)
            await _pipe(from_server, to_client)
            upwards.cancel()
        to_client.close()

    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(folder / "cert.pem", folder / "key.pem")
    await asyncio.start_server(forward, "127.0.0.1", int(hostname.split(":")[1]), ssl=tls)
    await asyncio.start_server(report, "127.0.0.1", int(metrics.split(":")[1]))
    (folder / "pid").write_text(str(os.getpid()))
    await asyncio.Event().wait()


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("folder", type=Path)
    parser.add_argument("hostname")
    parser.add_argument("command", choices=["tunnel"])
    parser.add_argument("--url", required=True)
    parser.add_argument("--metrics", required=True)
    parser.add_argument("--config", type=argparse.FileType())
    parser.add_argument("--protocol", choices=["auto", "quic", "http2"])
    parser.add_argument("--no-autoupdate", action="store_true")
    given = parser.parse_args()
    asyncio.run(_serve(given.folder, given.hostname, given.url, given.metrics))
