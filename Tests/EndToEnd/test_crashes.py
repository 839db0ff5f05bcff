import http.client
import os
import random
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from Scripts.servers import SCREENS, Server, exported, run_command, wait_until

pytestmark = pytest.mark.slow


def test_two_servers_store_once_and_deliver_everything_through_kills(request, store, receiver):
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

    setbacks, is_calm, chance = [], False, random.Random(1)
    receiver.answer = lambda: chance.choice([204, 204, 500, None])
    options = ["--webhook", receiver.url]
    with Server(store, *options) as one, Server(store, *options) as other, ThreadPoolExecutor() as pool:
        servers = [one, other]
        clients = [pool.submit(claims, client) for client in range(3)]
        try:
            for round in range(int(os.environ.get("WIZARD_TEST_KILLS", 12))):
                time.sleep(chance.uniform(0.2, 1))
                chance.choice(servers).restart()
                if store.startswith("postgres") and round % 4 == 3:
                    request.getfixturevalue("database").control("restart")
        finally:
            is_calm = True
        names = [name for client in clients for name in client.result()]
        assert [server.call("GET", "/health")[0] for server in servers] == [200, 200]
        # Retrying cuts short the back-off, which would otherwise be most of the test.
        wait_until(lambda: run_command(store, "deliveries", "--retry").stderr.startswith("wizard-server: 0 "))
    stored = exported(store)
    assert setbacks and sorted(result["answers"]["name"] for result in stored) == sorted(names)
    assert all(attempt.body for attempt in receiver.attempts), "a signature was refused"
    assert {attempt.body["data"]["id"]: attempt.body["data"] for attempt in receiver.accepted} == {
        result["id"]: result for result in stored
    }
    pairs = {(attempt.id, attempt.body["data"]["id"]) for attempt in receiver.attempts}
    assert len(pairs) == len({id for id, _ in pairs}) == len(stored)
    print(f"{len(names)} claims through {len(setbacks)} failed requests, in {len(receiver.attempts)} deliveries")
