import hashlib
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from sayso.faults import Cancelled
from sayso.progress import unreported
from sayso.weights.download import WeightsUnavailable, obtain
from sayso.weights.manifest import Source, Weights

CONTENT = b"weights" * 200_000
SHA256 = hashlib.sha256(CONTENT).hexdigest()


@pytest.fixture
def hub(tmp_path):
    served, asked = tmp_path / "hub", []
    served.mkdir()
    (served / "good.pt").write_bytes(CONTENT)
    (served / "altered.pt").write_bytes(CONTENT[1:])

    class Handler(SimpleHTTPRequestHandler):
        def log_request(self, *_):
            asked.append(self.path)

    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=served))
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()

    def weights(*files):
        urls = (f"http://127.0.0.1:{server.server_port}/{file}" for file in files)
        return Weights("encoder", "id", "", "", tuple(Source(url, SHA256) for url in urls))

    weights.asked = asked
    yield weights
    server.shutdown()
    server.server_close()


def test_it_downloads_once_with_progress_and_then_stays_off_the_network(hub, tmp_path):
    shares = []
    path = obtain(hub("good.pt"), None, tmp_path / "kept", lambda _, share: shares.append(share))
    assert path.read_bytes() == CONTENT
    assert any(share and share < 1 for share in shares)
    assert shares[-1] == 1
    assert obtain(hub("good.pt"), None, tmp_path / "kept", unreported) == path
    assert hub.asked == ["/good.pt"]


def test_the_second_source_is_tried_when_the_first_fails(hub, tmp_path):
    assert obtain(hub("gone.pt", "good.pt"), None, tmp_path / "kept", unreported).name == "good.pt"


def test_a_failure_names_the_file_its_source_and_the_folder_option(hub, tmp_path):
    with pytest.raises(WeightsUnavailable) as raised:
        obtain(hub("gone.pt", "altered.pt"), None, tmp_path / "kept", unreported)
    for part in (
        "http://127.0.0.1",
        "/gone.pt",
        "404",
        "wrong sha256",
        "--models",
        "SAYSO_MODELS",
    ):
        assert part in str(raised.value)
    assert not any((tmp_path / "kept").iterdir())


def test_the_folder_is_used_first_and_what_it_lacks_comes_from_the_hub(hub, tmp_path):
    assert obtain(hub("good.pt"), tmp_path / "hub", tmp_path / "kept", unreported).exists()
    assert hub.asked == []
    assert obtain(hub("good.pt"), tmp_path, tmp_path / "other", unreported).exists()
    assert hub.asked == ["/good.pt"]


def test_a_damaged_file_in_the_folder_is_named_and_left_alone(hub, tmp_path):
    with pytest.raises(WeightsUnavailable, match=r"altered\.pt.*damaged"):
        obtain(hub("altered.pt"), tmp_path / "hub", tmp_path / "kept", unreported)
    assert (tmp_path / "hub" / "altered.pt").read_bytes() == CONTENT[1:]


def test_a_cancelled_download_leaves_nothing(hub, tmp_path):
    def cancel(doing, share):
        if share:
            raise Cancelled

    with pytest.raises(Cancelled):
        obtain(hub("good.pt"), None, tmp_path / "kept", cancel)
    assert not any((tmp_path / "kept").iterdir())
