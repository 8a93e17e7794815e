"""A real server on loopback, and a real Chromium."""

import http.client
import json
import os
import shutil
import threading
from contextlib import closing

import pytest

from mazzo.web.server import Server

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")


class Site:
    def __init__(self, folder, host="127.0.0.1"):
        self.folder, self.server = folder, Server(folder, host, 0)
        self.url = self.server.links[0].rstrip("/")
        self.port = int(self.url.rpartition(":")[2].partition("/")[0])
        self.thread = threading.Thread(target=self.server.run, daemon=True)
        self.thread.start()

    def send(self, method, path, body=None, **headers):
        """The response, with its `text`."""
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)) as connection:
            connection.request(method, path, body, {name.replace("_", "-"): each for name, each in headers.items()})
            response = connection.getresponse()
            response.text = response.read().decode()
            return response

    def call(self, name, /, status=200, **body):
        """The answer to a call; or with another `status`, the words of its refusal."""
        response = self.send("POST", f"/api/{name}", json.dumps(body), Content_Type="application/json")
        assert response.status == status, response.text
        answer = json.loads(response.text)
        return answer if status == 200 else "\n".join(error["message"] for error in answer["errors"])


@pytest.fixture
def site(tmp_path):
    """Serves the empty folder `site.folder`."""
    (tmp_path / "served").mkdir()
    site = Site(tmp_path / "served")
    yield site
    site.server.stop()
    site.thread.join()


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    if (path := next(filter(None, map(shutil.which, BROWSERS)), None)) is None:
        say = pytest.fail if os.environ.get("MAZZO_NEED_BROWSER") else pytest.skip
        say("the pages are not tested, as there is no browser: put Chromium or Chrome on PATH.")
    with sync_playwright() as playwright, closing(playwright.chromium.launch(executable_path=path)) as browser:
        yield browser


@pytest.fixture
def page(browser, site):
    """A phone with a touch screen. A script's error, or anything that the page's policy blocks, fails the test."""
    phone = {"viewport": {"width": 390, "height": 800}, "has_touch": True, "reduced_motion": "reduce", "locale": "en"}
    with closing(browser.new_context(base_url=site.url, **phone)) as context:
        page, errors = context.new_page(), []
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("console", lambda line: errors.append(line.text) if "Content Security Policy" in line.text else None)
        yield page
        assert errors == []
