"""Redaction of the passwords in stream URLs."""

import socket

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from app.secrets import keep_secret
from app.sources.addresses import kept, public, shown, whole
from tests.support import loomsight

URL_TEMPLATES = [
    "http://user:{}@127.0.0.1/cam",
    "http://127.0.0.1:9{}@127.0.0.1:9/cam",
    "http://127.0.0.1:9/{}@127.0.0.1:9/cam?channel=1",
    "rtsp://[::1]:554/user=u_password={}_channel=1",
    "http://127.0.0.1/cam?{}",
    "http://127.0.0.1:80/cam?user=u&p={}",
    "http://user:{0}@127.0.0.1/cam?p={0}",
    "rtps://user:{}@127.0.0.1/cam",
    "user:{}@127.0.0.1/cam",
]


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.sampled_from(URL_TEMPLATES), st.text("Z7%#:@?=/&[] ", max_size=6).map("Z{}Z".format))
@example("http://127.0.0.1:9/{}@127.0.0.1:9/cam", "Z=")
@example("rtsp://[::1]:554/user=u_password={}_channel=1", "Z/Z")
@example("http://127.0.0.1/cam?{}", "Z@Z")
def test_redaction_removes_any_password_and_is_idempotent(template, password):
    redacted = public(template.format(password))  # text only: no connection is opened
    assert "Z" not in redacted
    assert public(redacted) == redacted


@pytest.mark.parametrize("path", ["/S3cr3tPw=@{0}/cam", "/S3cr3tPw?@{0}/cam", "/password=a/S3cr3tPw", "/?a@S3cr3tPw"])
def test_a_password_with_delimiters_reaches_no_output_or_file(path, home):
    with socket.socket() as unused_socket:  # bound but not listening, so connections are refused
        unused_socket.bind(("127.0.0.1", 0))
        authority = f"127.0.0.1:{unused_socket.getsockname()[1]}"
        result = loomsight("detect", f"http://{authority}{path.format(authority)}", "--json")
    assert result.status == 1
    assert "127.0.0.1" in result.out
    assert "S3cr3tPw" not in result.out + result.err
    assert [file for file in home.rglob("*.*") if file.is_file() and b"S3cr3tPw" in file.read_bytes()] == []


@pytest.mark.parametrize("path", ["password={}/stream", "user=a@b_password={}"])
def test_a_placeholder_of_the_previous_release_still_resolves(path):
    placeholder = f"rtsp://127.0.0.1/{path.format('…')}#secret-1"
    url = f"rtsp://127.0.0.1/{path.format('Z')}"
    keep_secret(placeholder, url)
    assert whole(placeholder) == whole(shown(kept(placeholder))) == url
