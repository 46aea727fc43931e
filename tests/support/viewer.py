"""Other people's glTF tools: stock three.js in Chromium, and Khronos's validator."""

import base64
import io
import json
import os
import queue
import signal
import subprocess
import tempfile
import threading
from functools import cache
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from filelock import FileLock
from PIL import Image

FOLDER = Path(__file__).resolve().parents[1] / "viewer"
CHROMIUM = (
    "chromium --headless --no-sandbox --no-first-run --disable-background-networking "
    "--disable-component-update --use-angle=swiftshader --enable-unsafe-swiftshader"
)
PATIENCE_SECONDS = 300


@cache
def _install():
    options = ["--no-package-lock", "--no-audit", "--no-fund", "--silent"]
    with FileLock(Path(tempfile.gettempdir()) / "nightcat-viewer.lock"):
        subprocess.run(["npm", "install", "--prefix", FOLDER, *options], check=True)


def validate(folder):
    """Asserts that the validator has no error and no warning for any GLB there."""
    _install()
    command = ["node", FOLDER / "validate-gltf.cjs", "--strict", folder]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr[:2000]


def draw(scene, size, shots=({},)):
    """A picture for each shot: `seconds` into the first clip, and perhaps an `eye` and `aim`."""
    _install()
    request = json.dumps({"size": size, "shots": shots}).encode()
    files = {"/scene.glb": scene.read_bytes(), "/request.json": request}
    answers = queue.Queue()

    class Handler(SimpleHTTPRequestHandler):
        def __init__(self, *arguments):
            super().__init__(*arguments, directory=FOLDER)

        def do_GET(self):
            if self.path not in files:
                return super().do_GET()
            self.send_response(200)
            self.end_headers()
            return self.wfile.write(files[self.path])

        def do_POST(self):
            answers.put(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))

        def log_message(self, *_):
            pass

    with (
        ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server,
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile,
    ):
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}/"
        command = [*CHROMIUM.split(), f"--user-data-dir={profile}", address]
        browser = subprocess.Popen(command, stderr=subprocess.DEVNULL, start_new_session=True)
        try:
            answer = answers.get(timeout=PATIENCE_SECONDS)
        finally:
            os.killpg(browser.pid, signal.SIGKILL)
            browser.wait()
            server.shutdown()
    assert not answer["complaints"]
    pictures = (base64.b64decode(each) for each in answer["pictures"])
    return [Image.open(io.BytesIO(each)).convert("RGB") for each in pictures]
