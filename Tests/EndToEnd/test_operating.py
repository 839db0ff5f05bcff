"""The server behind the nginx configuration that docs/operating.md gives."""

import base64
import json
import re
import ssl
import subprocess
import urllib.error
import urllib.request

import pytest

from Scripts.servers import Server, free_port, is_listening, wait_until
from Scripts.terminal import ROOT

pytestmark = pytest.mark.slow
PAGE = (ROOT / "docs/operating.md").read_text()


@pytest.fixture
def site(tmp_path):
    """The address of nginx, in front of a server with owners. Ana and Bo have the password pw."""
    port = free_port()
    subprocess.run(
        """openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -out forms.example.org.pem \
          -keyout forms.example.org.key -addext subjectAltName=IP:127.0.0.1
        for name in ana bo; do echo "$name:$(openssl passwd -6 pw)"; done > wizard.users""",
        shell=True,
        cwd=tmp_path,
        check=True,
    )
    with Server(str(tmp_path / "store"), "--owner-header", "X-User") as server:
        [settings] = re.findall(r"```nginx\n(.*?)```", PAGE, re.DOTALL)
        settings = settings.replace("listen 443", f"listen 127.0.0.1:{port}").replace(":8080", f":{server.port}")
        settings = re.sub(r"/(etc|var)/[\w/]+/", f"{tmp_path}/", settings)
        folders = "".join(f"{kind}_temp_path temp;" for kind in ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"])
        (tmp_path / "nginx.conf").write_text(
            f"daemon off; master_process off; pid pid; error_log stderr; events {{}} http {{ {folders}\n{settings} }}"
        )
        with subprocess.Popen(["/usr/sbin/nginx", "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as nginx:
            try:
                wait_until(lambda: is_listening(port), 10)
                yield f"https://127.0.0.1:{port}"
            finally:
                nginx.kill()


def test_the_proxy_overwrites_the_owner_and_logs_no_token(site, tmp_path):
    def call(name, path, body=None):
        headers = {"Authorization": "Basic " + base64.b64encode(f"{name}:pw".encode()).decode(), "X-User": "ana"}
        trust = ssl.create_default_context(cafile=tmp_path / "forms.example.org.pem")
        return json.load(urllib.request.urlopen(urllib.request.Request(site + path, body, headers), context=trust))

    token = call("ana", "/api/forms/vat/drafts", b"{}")["token"]
    assert call("ana", "/api/drafts/" + token)["revision"] == 1
    for name, status in [("bo", "404"), ("nobody", "401")]:
        with pytest.raises(urllib.error.HTTPError, match=status):
            call(name, "/api/drafts/" + token)
    assert [token in log.read_text() for log in tmp_path.glob("*.log")] == [False, False]
