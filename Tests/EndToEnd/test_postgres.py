import http.client
import os
import random
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from Scripts.servers import SCREENS, Postgres, Server, exported
from Scripts.terminal import ROOT

pytestmark = pytest.mark.slow


@pytest.fixture
def database():
    with Postgres() as database:
        yield database


def test_the_store_suite(database):
    command = ["swift", "test", "--skip-build", "--package-path", ROOT / "WizardServer"]
    assert "postgres" in subprocess.check_output(
        command, env=os.environ | {"WIZARD_TEST_POSTGRES": database.url}, text=True
    )


def test_two_instances_lose_and_double_nothing_through_kills_and_a_database_crash(database):
    def insist(dice, method, path, body=None):
        for _ in range(600):
            try:
                status, reply = dice.choice(servers).call(method, path, body)
            except (OSError, http.client.HTTPException):
                status = 503
            if status != 503:
                return status, reply
            setbacks.append(path)
            time.sleep(0.05)
        raise AssertionError("the service did not recover")

    def racer(draft, name, dice):
        """Returns the names that were acknowledged, and the reply to submitting."""
        acknowledged, floor = [], 1
        while True:
            revision = insist(dice, "GET", draft)[1]["revision"]
            assert revision >= floor, "an acknowledged answer was lost"
            if revision > len(SCREENS):
                return acknowledged, insist(dice, "POST", draft + "/submit", {"revision": len(SCREENS) + 1})
            answers = {key: name if key == "name" else value for key, value in SCREENS[revision - 1].items()}
            status, _ = insist(dice, "POST", draft + "/next", {"revision": revision, "answers": answers})
            assert status in (200, 409)
            floor = revision + 1
            acknowledged += [name] if status == 200 and "name" in answers else []

    def claims(client):
        names, dice = [], random.Random(client)
        while not is_calm:
            draft = "/api/drafts/" + insist(dice, "POST", "/api/forms/vat/drafts")[1]["token"]
            with ThreadPoolExecutor() as pair:
                race = [
                    pair.submit(racer, draft, f"{client}-{len(names)}-{n}", random.Random(dice.random())) for n in "ab"
                ]
            (first, reply), (second, same) = (each.result() for each in race)
            names.append(reply[1]["result"]["answers"]["name"])
            assert reply == same and first + second in ([], names[-1:])
        return names

    setbacks, is_calm = [], False
    with Server(database.url) as one, Server(database.url) as other, ThreadPoolExecutor() as pool:
        servers = [one, other]
        clients = [pool.submit(claims, client) for client in range(3)]
        try:
            for victim in [one, other, None] * 3:
                time.sleep(0.7)
                if victim:
                    victim.process.kill()
                    victim.process.wait()
                    victim.start()
                else:
                    database.control("restart")
        finally:
            is_calm = True
        names = [name for client in clients for name in client.result()]
        assert [server.call("GET", "/health")[0] for server in servers] == [200, 200]
    assert setbacks and sorted(result["answers"]["name"] for result in exported(database.url)) == sorted(names)
    print(f"{len(names)} claims through {len(setbacks)} failed requests")
