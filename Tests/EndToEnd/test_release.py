import json
import shutil
import subprocess
import sys

import pytest

from Scripts.links import broken_links
from Scripts.servers import Server
from Scripts.terminal import CLAIM, ROOT, Terminal

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def packages():
    shutil.rmtree(ROOT / "dist", ignore_errors=True)
    subprocess.run(["Scripts/package"], cwd=ROOT, check=True)
    return ROOT / "dist"


@pytest.mark.parametrize(
    "unpack",
    [
        "tar -xf {dist}/wizard-*.tar.gz --strip-components 1 -C {to}/usr",
        "dpkg-deb --extract {dist}/wizard_*.deb {to}",
        "Scripts/install {to}/usr",
    ],
)
def test_an_installed_copy_completes_the_claim_without_swift(packages, tmp_path, unpack):
    prefix = tmp_path / "usr"
    prefix.mkdir()
    subprocess.run(unpack.format(dist=packages, to=tmp_path), shell=True, cwd=ROOT, check=True)
    assert "swift" not in subprocess.check_output(["ldd", prefix / "bin/wizard"], text=True)
    assert list(prefix.glob("share/man/man1/wizard.1*")) and list(prefix.glob("share/zsh/*/_wizard"))
    command = ["bin/wizard", "share/wizard/forms/vat.json", "--today", "2026-12-25", "--output", "result"]
    screen = Terminal(["env", "-C", str(prefix), *command], tmp_path)
    screen.answer(CLAIM)
    screen.send("\r")
    assert screen.status() == 0 and json.loads((prefix / "result").read_text())["answers"]["payout"] == "78.00"


def test_lintian_finds_nothing(packages):
    run = subprocess.run(
        f"lintian --fail-on error,warning {packages}/*.deb", shell=True, capture_output=True, text=True
    )
    assert run.returncode == 0, run.stdout


@pytest.mark.parametrize("name", ["wizard", "wizard-server"])
def test_the_installed_manual_has_all_that_it_links_to(packages, tmp_path, name):
    subprocess.run(f"dpkg-deb --extract {packages}/{name}_*.deb {tmp_path}", shell=True, check=True)
    pages = list(tmp_path.glob(f"usr/share/doc/{name}/**/*.md"))
    assert len(pages) > 20
    assert [link for page in pages for link in broken_links(page)] == []


def test_the_servers_package_has_a_sound_unit_and_needs_no_swift(packages, tmp_path):
    subprocess.run(f"dpkg-deb --extract {packages}/wizard-server_*.deb {tmp_path}", shell=True, check=True)
    assert "swift" not in subprocess.check_output(["ldd", tmp_path / "usr/bin/wizard-server"], text=True)
    unit = tmp_path / "lib/systemd/system/wizard-server.service"
    unit.write_text(unit.read_text().replace("/usr/bin/", f"{tmp_path}/usr/bin/"))
    assert subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True).stderr == ""
    start = (
        ". etc/default/wizard-server; exec usr/bin/wizard-server $(echo $WIZARD_ARGUMENTS | sed s,/usr,usr,) --port 0"
    )
    with subprocess.Popen(["bash", "-c", start], cwd=tmp_path, stderr=subprocess.PIPE, text=True) as server:
        first_line = server.stderr.readline()
        server.terminate()
    assert "serving" in first_line and server.returncode == 0


def test_the_servers_package_takes_a_claim(packages, tmp_path):
    subprocess.run(f"dpkg-deb --extract {packages}/wizard-server_*.deb {tmp_path}", shell=True, check=True)
    [form] = tmp_path.glob("usr/share/**/vat.json")
    with Server(str(tmp_path / "claims.sqlite"), installed=(tmp_path / "usr/bin/wizard-server", form)) as server:
        assert server.submit()["result"]["answers"]["payout"] == "78.00"


def test_sessions_share_a_definition_under_the_thread_sanitizer():
    command = ["swift", "test", "--sanitize", "thread", "--scratch-path", ".build/tsan", "--filter", "ConcurrencyTests"]
    run = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    assert run.returncode == 0 and "ThreadSanitizer" not in run.stdout and "2 tests" in run.stdout, run.stdout[-4000:]


def test_a_build_without_workbooks_names_the_mend(write):
    # The sanitizer's build is the one that has no traits.
    build = ["swift", "build", "--sanitize", "thread", "--scratch-path", ".build/tsan", "--product", "wizard"]
    subprocess.run(build, cwd=ROOT, check=True)
    command = [".build/tsan/debug/wizard", "batch", "forms/hello.json", write("book.xlsx", b"PK\x03\x04")]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert run.returncode == 2 and "--traits Workbooks" in run.stderr


def test_api_breaks_are_those_of_public_declarations(tmp_path):
    (tmp_path / "Package.swift").write_text("""// swift-tools-version: 6.2
        import PackageDescription
        let package = Package(
          name: "P", products: [.library(name: "P", targets: ["FormEngine", "FormService"])],
          targets: [.target(name: "FormEngine"), .target(name: "FormService", dependencies: ["FormEngine"])])
    """)
    engine, service = (tmp_path / "Sources" / module / "API.swift" for module in ["FormEngine", "FormService"])
    for source in (engine, service):
        source.parent.mkdir(parents=True)
    engine.write_text("public func demoted() {}\npackage func inner() {}\n@nonexhaustive public enum Open { case a }")
    service.write_text("public func renamed() {}")
    git = "git init -q && git add . && git -c user.name=test -c user.email=test@example.com commit -qm Test"
    subprocess.run(git, shell=True, cwd=tmp_path, check=True)
    engine.write_text(
        "package func demoted() {}\npublic func added() {}\n@nonexhaustive public enum Open { case a, b }"
    )
    service.write_text("public func renamed(to: Int) {}")
    run = subprocess.run([sys.executable, ROOT / "Scripts/api_breaks.py", "HEAD"], cwd=tmp_path, capture_output=True)
    assert run.returncode == 1
    assert sorted(line.split()[1] for line in run.stdout.decode().splitlines()) == ["demoted()", "renamed()"]
