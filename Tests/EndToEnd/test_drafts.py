import json
import random
import resource
import signal
import time

import pytest


@pytest.fixture
def drafts(tmp_path):
    return tmp_path / ".local/state/wizard"


@pytest.mark.parametrize("seed", range(6))
def test_killed_at_any_point_it_resumes_with_every_accepted_answer(terminal, form, submit, seed):
    dice, path = random.Random(seed), form(**{f"q{n}": {} for n in range(12)})
    accepted = dice.randrange(1, 9)
    screen = terminal(path)
    screen.answer([(f"q{n}", f"a{n}") for n in range(accepted)])
    screen.see(f"? q{accepted}")
    screen.send("".join(f"a{n}\r" for n in range(accepted, accepted + 3)))
    time.sleep(dice.random() / 50)
    screen.child.kill(signal.SIGKILL)
    screen.status()
    shown = max(n for n in range(12) if f"? q{n}" in screen.text or n == accepted)
    screen = terminal(path)
    screen.see("saved draft")
    done = int(screen.text.split("Steps done: ")[1].split(".")[0])
    assert done >= shown
    screen.send("\r" + "".join(f"a{n}\r" for n in range(done, 12)))
    assert submit(screen) == {f"q{n}": f"a{n}" for n in range(12)}


def test_a_draft_is_private_has_no_secret_and_goes_with_the_result(terminal, form, submit, drafts):
    path = form(a={}, key={"type": "secret"}, c={})
    screen = terminal(path)
    screen.send("one\rhunter2\rhalf", then="› half")
    screen.send("\x03")
    assert screen.status() == 130
    assert (drafts / "test.json").stat().st_mode & 0o777 == 0o600 and "hunter2" not in (
        drafts / "test.json"
    ).read_text()
    screen = terminal(path)
    screen.send("\r:back\r", then="› one")
    screen.send("\rhunter3\r", then="› half")
    screen.send("\r")
    assert submit(screen) == {"a": "one", "key": "hunter3", "c": "half"} and not list(drafts.iterdir())


def test_two_runs_do_not_overwrite_each_other(terminal, form, drafts):
    screens = [terminal(form(a={}, b={})) for _ in range(2)]
    for name, screen in zip("xy", screens, strict=True):
        screen.send(name + "\r", then="? b")
    assert {json.loads(path.read_text())["answers"]["a"]["value"] for path in drafts.iterdir()} == {"x", "y"}


@pytest.mark.parametrize(("content", "reason"), [('{"draft": 1, "fo', "damaged"), ('{"draft": 3}', "newer")])
def test_an_unusable_draft_is_named_and_left(terminal, form, submit, drafts, content, reason):
    drafts.mkdir(parents=True)
    (drafts / "test.json").write_text(content)
    screen = terminal(form(a={}), size=(250, 24))
    screen.see(reason)
    assert str(drafts / "test.json") in screen.text
    screen.send("x\r")
    assert submit(screen) == {"a": "x"} and (drafts / "test.json").read_text() == content


def test_a_disk_that_fills_up_gives_one_warning_and_shows_the_result(terminal, form):
    screen = terminal(form(a={}, b={}), "--plain")
    screen.see(">")
    resource.prlimit(screen.child.pid, resource.RLIMIT_FSIZE, (0, 0))
    screen.send("x\ry\r\r")
    assert screen.status() == 5 and screen.received.count(b"answers cannot be saved") == 1
    assert b'"answers":{"a":"x","b":"y"}' in screen.received


def test_the_draft_outlives_a_result_that_cannot_be_written(wizard, form, tmp_path):
    arguments = [form(a={}), "--draft", tmp_path / "draft", "--format", "answers"]
    assert wizard(*arguments, "--output", "/dev/full", stdin="x\n").returncode == 5
    assert wizard(*arguments).stdout == '{"a":"x"}\n'


def test_the_confirmation_waits_for_the_result_to_be_written(wizard, write):
    steps = [{"id": "s", "fields": [{"id": "a", "type": "text"}]}]
    path = write("f.json", {"id": "f", "steps": steps, "confirmation": {"title": "Sent", "text": "Thanks, {{ a }}"}})
    assert wizard(path, stdin="Ana\n").stderr.endswith("Sent\nThanks, Ana\n")
    assert "Sent" not in wizard(path, "--output", "/dev/full", stdin="Ana\n").stderr


def test_a_result_written_over_the_draft_stays(wizard, form, tmp_path):
    path = tmp_path / "both"
    assert wizard(form(a={}), "--draft", path, "--output", path, stdin="x\n").returncode == 0
    assert json.loads(path.read_text())["answers"] == {"a": "x"}


def test_answers_after_a_secret_are_shown_on_resuming(terminal, form):
    path = form(key={"type": "secret", "label": "Key"}, town={}, c={})
    screen = terminal(path)
    screen.send("hunter2\rEly\r:quit\r")
    assert screen.status() == 4
    screen = terminal(path)
    screen.see("“Key” will be asked again. Answers kept: 1")
    screen.send("2\r", then="Ely")


def test_a_changed_form_says_what_became_of_the_answers(terminal, form):
    screen = terminal(form(a={}, fax={}, n={}))
    screen.send("one\rtwo\rthree\r:quit\r")
    assert screen.status() == 4
    screen = terminal(form(renamed={"renamedFrom": ["a"]}, n={"type": "integer", "label": "Count"}))
    screen.see("saved draft")
    assert all(words in screen.text for words in ["Answers kept: 1", "dropped: fax", "asked again: Count"])


@pytest.mark.parametrize("accepted", range(1, 14, 2))
def test_killed_in_a_nested_item_it_resumes_there(terminal, write, submit, accepted):
    jobs = {"id": "jobs", "repeat": {"noun": "job"}, "fields": [{"id": "firm", "type": "text"}]}
    about = {"id": "about", "fields": [{"id": "name", "type": "text"}]}
    people = {"id": "people", "repeat": {"noun": "person"}, "steps": [about, jobs]}
    care = {"id": "care", "repeat": {"each": "people"}, "fields": [{"id": "hours", "type": "integer"}]}
    path = write("form.json", {"id": "test", "steps": [people, care]})
    job, person = "Add another job", "Add another person"
    questions = [("name", "Ana"), ("firm", "A"), (job, "y"), ("firm", "B"), (job, "n"), (person, "y")]
    questions += [("name", "Bo"), ("firm", "C"), (job, "y"), ("firm", "D"), (job, "n"), (person, "n")]
    questions += [("hours", "1"), ("hours", "2")]

    screen = terminal(path)
    screen.answer(questions[:accepted])
    screen.send("zz")
    screen.until(lambda: "› zz" in screen.lines)
    screen.child.kill(signal.SIGKILL)
    screen.status()
    screen = terminal(path)
    screen.answer([("You have a saved draft", ""), *questions[accepted:]])
    assert submit(screen)["people"] == [
        {"name": "Ana", "jobs": [{"firm": "A"}, {"firm": "B"}], "hours": 1},
        {"name": "Bo", "jobs": [{"firm": "C"}, {"firm": "D"}], "hours": 2},
    ]
