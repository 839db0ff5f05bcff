import os
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from Scripts.servers import Server, exported, free_port, is_listening, run_command, wait_until
from Scripts.terminal import ROOT

pytestmark = pytest.mark.slow


def test_the_store_suite(database):
    command = ["swift", "test", "--skip-build", "--package-path", ROOT / "WizardServer"]
    assert "postgres" in subprocess.check_output(
        command, env=os.environ | {"WIZARD_TEST_POSTGRES": database.url}, text=True
    )


@pytest.mark.parametrize("isolation", ["repeatable read", "serializable"])
def test_the_databases_default_isolation_does_not_matter(database, isolation):
    database.sql(f"ALTER DATABASE postgres SET default_transaction_isolation = '{isolation}'")
    with ThreadPoolExecutor(8) as pool:
        starting = [pool.submit(Server, database.url) for _ in range(2)]
        with starting[0].result() as one, starting[1].result() as other:
            assert all("reference" in reply for reply in pool.map(Server.submit, [one, other] * 12))


def test_a_role_that_cannot_create_serves_a_migrated_database(database):
    assert run_command(database.url, "migrate").returncode == 0
    database.sql(
        "CREATE ROLE clerk LOGIN; GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA public TO clerk"
    )
    with Server(database.url.replace("wizard@", "clerk@")) as server:
        assert "reference" in server.submit()
        database.sql("REVOKE INSERT, UPDATE ON wizard_drafts FROM clerk")
        assert server.call("GET", "/health")[0] == 503


def test_no_setting_leaks_through_pgbouncer(database):
    port, folder = free_port(), Path(database.folder)
    (folder / "users").write_text('"wizard" ""')
    (folder / "pool.ini").write_text(
        f"[databases]\npostgres = host=127.0.0.1 port={database.port}\n"
        f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
        f"auth_type = trust\nauth_file = {folder}/users\npool_mode = transaction\ndefault_pool_size = 1\n"
    )
    url = database.url.replace(str(database.port), str(port))
    with subprocess.Popen(["/usr/sbin/pgbouncer", "-q", folder / "pool.ini"], user=database.user) as pooler:
        try:
            wait_until(lambda: is_listening(port))
            with Server(url) as server, ThreadPoolExecutor() as pool:
                assert all("reference" in reply for reply in pool.map(Server.submit, [server] * 4))
                changed = "SELECT name FROM pg_settings WHERE source = 'session' AND name <> 'application_name'"
                assert subprocess.check_output(["psql", "-At", url, "-c", changed]) == b""
        finally:
            pooler.kill()


def test_a_stopped_backend_gives_503_and_does_not_block_shutdown(database):
    with Server(database.url, "--timeout", "4") as server:
        draft = server.draft(1)
        others = "SELECT pid FROM pg_stat_activity WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()"
        backends = [int(pid) for pid in database.sql(others).split()]
        try:
            for pid in backends:
                os.kill(pid, signal.SIGSTOP)
            assert server.call("GET", draft)[0] == 503
            server.process.terminate()
            assert server.process.wait(20) == 0
        finally:
            for pid in backends:
                os.kill(pid, signal.SIGCONT)


def test_latin1_is_refused_unless_it_has_our_tables(database):
    database.sql("CREATE DATABASE old ENCODING 'LATIN1' TEMPLATE template0")
    url = database.url.removesuffix("postgres") + "old"
    with pytest.raises(RuntimeError, match="encoding is LATIN1"):
        Server(url)
    database.sql((ROOT / "Tests/Golden/lunch-postgres.sql").read_text().replace("Ł", "L").replace("美咲", "Mi"), "old")
    with Server(url) as server:
        assert "warning: the database's encoding is LATIN1" in server.log.read_text()
    assert exported(url)[0]["answers"]["name"] == "Mi"


def test_a_result_that_commits_late_is_not_skipped(database):
    with Server(database.url) as server, ThreadPoolExecutor() as pool:
        database.sql("""
            CREATE FUNCTION dawdle() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_sleep(2); RETURN NULL; END';
            CREATE TRIGGER late AFTER INSERT ON wizard_results FOR EACH ROW WHEN (NEW.id = 1) EXECUTE FUNCTION dawdle();
        """)
        drafts = [server.draft(9) + "/submit" for _ in range(2)]
        pool.submit(server.call, "POST", drafts[0], {"revision": 10})
        wait_until(lambda: database.sql("SELECT is_called FROM wizard_results_id_seq") == "t")
        assert server.call("POST", drafts[1], {"revision": 10})[0] == 200
        assert [line["id"] for line in exported(database.url)] == [1, 2]
