"""The kept worker: started when needed, used again, replaced when it fails, never left behind."""

import os
import signal
import time

import gevent
import psutil
import pytest

from referee.day.people.lists import MAX_UPLOAD, read_list
from referee.errors import Refusal, TooLarge
from referee.reports import exports
from referee.web.server import workers as module
from referee.web.server.workers import Workers
from tests.served import Server
from tests.web.clients import eventually
from tests.web.local import Local


@pytest.fixture
def workers():
    yield (running := Workers())
    running.stop()


def gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_one_worker_is_kept_through_refusals(workers):
    workers.prepare()
    first = workers.run(os.getpid)
    assert workers.run(eval, "'reportlab' in __import__('sys').modules")
    with pytest.raises(Refusal):
        workers.run(read_list, bytes(MAX_UPLOAD + 1))
    assert workers.run(os.getpid) == first != os.getpid()
    workers.stop()
    assert not psutil.pid_exists(first)


def test_a_job_that_hangs_or_crashes_is_refused_while_the_loop_runs_on(workers, monkeypatch):
    monkeypatch.setattr(module, "MOST_SECONDS", 0.3)
    ticker = gevent.spawn_later(0.05, lambda: "ran")
    for job, argument in ((time.sleep, 60), (os._exit, 1)):
        with pytest.raises(TooLarge):
            workers.run(job, argument)
        assert ticker.value == "ran"
    monkeypatch.undo()
    idle = workers.run(os.getpid)
    os.kill(idle, signal.SIGKILL)
    eventually(lambda: not psutil.pid_exists(idle))
    time.sleep(0.2)
    assert workers.run(os.getpid) != idle


@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGTERM])
def test_no_process_outlives_the_server_or_runs_code_from_its_folder(tmp_path, stop):
    (tmp_path / "pickle.py").write_text("raise SystemExit('imported from the working folder')")
    with Server(tmp_path / "event.sqlite", cwd=tmp_path) as server:
        server.begin()
        process = psutil.Process(server.process.pid)
        assert server.request("GET", "/api/plans?count=38")[0] == 200
        children = process.children(recursive=True)
        server.process.send_signal(stop)
        server.process.communicate()
        assert children and eventually(lambda: all(map(gone, children)))
    assert server.log.read_text() == ""


def test_an_export_shows_one_moment_though_commands_go_on_between_its_races(tmp_path):
    with Local(tmp_path / "event.sqlite") as local:
        for _ in range(2):
            local.begin()
            local.turn("3 4 5 6 6")
        before = local.request("GET", "/api/export?format=json")[2]
        local.restart()

        def interrupted(numbers):
            for number in numbers:
                local.send("new_event")
                yield number

        with local.ledger.frozen() as ledger:
            assert exports.export(ledger, "json", paced=interrupted) == before
