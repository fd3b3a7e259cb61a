"""A socket that fails through no fault of the client's is logged, and not blamed on the client."""

from werkzeug.test import Client

from referee.web.push.sessions import Sessions


def test_a_librarys_failure_is_logged_once_and_a_bad_request_never(caplog):
    faults = [ValueError("a bad packet"), *[AttributeError("no such method")] * 2]

    def library(environ, start_response):
        raise faults.pop(0)

    client = Client(Sessions(library, None, ()))
    answers = [client.get("/socket.io/?EIO=4&sid=1") for _ in range(3)]
    assert [answer.status_code for answer in answers] == [400, 500, 500]
    assert [str(record.exc_info[1]) for record in caplog.records] == ["no such method"]
