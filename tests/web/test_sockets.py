import pytest
from socketio.exceptions import ConnectionError as Refused


@pytest.mark.parametrize("transport", ["websocket", "polling"])
def test_a_socket_gets_the_view_and_you_at_once_and_again_when_they_change(host, transport):
    guest = host.another()
    with guest.socket(transport=transport) as socket:
        assert socket.next("view") == host.view()
        assert socket.next("you") == {"player": None, "host": False}
        assert socket.command({"id": "a", "type": "join", "name": "Ana"}) == {
            "ok": True,
            "entry": 2,
        }
        assert socket.next("view")["players"][0]["name"] == "Ana"
        assert socket.next("you")["player"] == host.id("Ana")
        host.add_players("Ben")
        assert socket.next("view") == host.view()


def test_both_doors_know_the_same_command_ids(host):
    entry = host.send("add_player", id="once", name="Ana")["entry"]
    with host.socket() as socket:
        assert socket.command({"id": "once", "type": "add_player", "name": "Ana"})["entry"] == entry


@pytest.mark.parametrize("nonsense", [None, "join", [1], {"type": "join"}, {"id": b"bytes"}])
def test_nonsense_is_refused_in_the_acknowledgement(host, nonsense):
    with host.socket() as socket:
        assert socket.command(nonsense)["error"]["code"] == "bad_command"


@pytest.mark.parametrize("wrong", [{"code": "BBBBBB"}, {"origin": "http://other.test"}])
def test_a_wrong_code_or_another_origin_gets_no_socket(host, wrong):
    with pytest.raises(Refused):
        host.socket(**wrong)
