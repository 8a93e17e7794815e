"""What holds for every page's scripts."""

import json
import re

import pytest

from mazzo.web.app import PAGES, STATIC


def words(folder):
    text = (STATIC / folder / "words.js").read_text("utf-8").partition("export default")[2].rstrip().rstrip(";")
    return json.loads(re.sub(r",(\s*\n\s*[\]}])", r"\1", text))


@pytest.mark.parametrize("folder", [path.parent.name for path in STATIC.glob("*/words.js")])
def test_every_sentence_is_translated_and_none_is_stale(folder):
    scripts = "".join(path.read_text("utf-8") for path in STATIC.glob(f"{'*' if folder == 'shared' else folder}/*.js"))
    said = {json.loads(text) for text in re.findall(r'\bt\(\s*("(?:[^"\\]|\\.)*")', scripts)}
    if folder == "shared":
        assert set(words(folder)) == said.difference(*map(words, PAGES))
    else:
        assert set(words(folder)) == said - set(words("shared"))
    for english, others in words(folder).items():
        assert [set(re.findall(r"{\w+}", each)) for each in others] == [set(re.findall(r"{\w+}", english))] * 3


def test_no_script_reads_text_as_markup_or_code():
    risky = re.compile(r"innerHTML|outerHTML|insertAdjacentHTML|document\.write|\beval\(|new Function|DOMParser")
    assert [path.name for path in STATIC.rglob("*.js") if risky.search(path.read_text("utf-8"))] == []
