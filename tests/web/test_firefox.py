"""One run in stock Firefox, in a real window, by real keys."""

import json
import os
import shutil
import signal
import subprocess
import time
from urllib.parse import unquote

import pytest

from support.xvfb import needs_x11, xvfb

pytestmark = [pytest.mark.gl, pytest.mark.long, needs_x11]

PATIENCE_SECONDS = 240
# Playwright drives only a Firefox of its own, so the page reports to the host what it shows.
REPORTER = """<script>
const tell = (text) => fetch(`report?${encodeURIComponent(text)}`);
addEventListener("error", (event) => tell(`Error: ${event.message}`));
addEventListener("unhandledrejection", (event) => tell(`Error: ${event.reason}`));
console.error = (...parts) => tell(`Error: ${parts}`);
setInterval(() => {
  const focus = document.activeElement.getAttribute("aria-label");
  let brightest = 0;
  if (focus === "Resume") {
    game.frame(0);
    const [gl, pixels] = [game.renderer.three.getContext(), new Uint8Array(4 * 480 * 360)];
    gl.readPixels(0, 0, 480, 360, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    brightest = pixels.reduce((most, value, n) => (n % 4 ? most : Math.max(most, value)));
  }
  tell(`${document.body.innerText} focus: ${focus} lit: ${brightest > 200}`);
}, 300);
</script>"""
PREFERENCES = {
    "webgl.force-enabled": True,  # It refuses a software renderer.
    "network.proxy.type": 1,  # With no such proxy, it asks nothing of any other host.
    "network.proxy.socks": "127.0.0.1",
    "network.proxy.socks_remote_dns": True,
    "network.proxy.failover_direct": False,
    "network.proxy.allow_bypass": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "browser.preonboarding.enabled": False,
    "termsofuse.bypassNotification": True,
    "datareporting.policy.dataSubmissionEnabled": False,
    "browser.aboutwelcome.enabled": False,
}


def test_it_plays_in_firefox(host, site, tmp_path):
    host.folder = folder = shutil.copytree(site, tmp_path / "site")
    page = (folder / "index.html").read_text("utf-8")
    (folder / "index.html").write_text(page.replace("<body>", f"<body>{REPORTER}"), "utf-8")
    (folder / "report").touch()
    (profile := tmp_path / "profile").mkdir()
    preferences = PREFERENCES | {"network.proxy.socks_port": host.server_port}
    lines = (f"user_pref({json.dumps(k)}, {json.dumps(v)});\n" for k, v in preferences.items())
    (profile / "user.js").write_text("".join(lines))

    def reports():
        return [unquote(name) for name in host.asked if name.startswith("report?")]

    def see(words):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not any(words in each for each in reports()):
            assert time.monotonic() < deadline, reports()[-1:]
            assert [each for each in reports() if "Error" in each or "Reload" in each] == []
            time.sleep(0.1)

    with xvfb((640, 560)) as display:
        command = [
            "firefox",
            "--no-remote",
            "--profile",
            profile,
            "--width",
            "640",
            "--height",
            "560",
        ]
        firefox = subprocess.Popen(
            [*command, host.address],
            env=display.environment | {"HOME": str(tmp_path)},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        try:
            see("focus: Play")
            display.xdotool("mousemove", 450, 300, "click", 1, "key", "Return")
            see("Relics: 0/8")
            display.xdotool("keydown", "d")
            see("Relics: 1/8")
            display.xdotool("keyup", "d", "key", "Escape")
            see("focus: Resume lit: true")
            assert [each for each in reports() if "Error" in each or "left out" in each] == []
        finally:
            os.killpg(firefox.pid, signal.SIGKILL)
            firefox.wait()
