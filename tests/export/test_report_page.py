import shutil
from itertools import combinations
from pathlib import Path

import pytest

from spacy_litner import read_book
from spacy_litner.export import analyse, write_results

NOVEL = Path(__file__).parents[3] / "shared" / "samples" / "pride-and-prejudice.epub"


@pytest.fixture(scope="module")
def browser():
    api = pytest.importorskip("playwright.sync_api", reason="playwright is not installed")
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("Chromium is not on PATH")
    with api.sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def visit(browser, tmp_path):
    """Open a report offline. The test fails if the page has an error or asks for anything."""
    page = browser.new_page(viewport={"width": 1440, "height": 900}, offline=True)
    errors, requests = [], []
    page.on("pageerror", lambda error: errors.append(error))
    page.on("console", lambda message: errors.append(message.text))
    page.on("request", lambda request: requests.append(request.url))

    def open_report(analysis):
        page.goto(write_results(analysis, tmp_path, ["report"])["report.html"].as_uri())
        return page

    yield open_report
    page.close()
    assert errors == []
    assert len(requests) == 1


def texts(page, selector):
    return page.locator(selector).all_text_contents()


def keywords(page):
    return texts(page, "#concordance .after mark:first-of-type")


def test_the_lists_show_the_cast_and_can_be_searched(visit, story):
    page = visit(story)
    assert texts(page, "#characters .name") == [member.name for member in story.characters]
    assert texts(page, "#places .name") == [member.name for member in story.places]
    page.fill("#search", "QUILL")
    assert texts(page, ".name") == [m.name for m in story.characters if "Quill" in m.name]


def test_a_click_shows_the_mentions_in_context(visit, story):
    page, heroine = visit(story), story.characters[0]
    page.click("#characters .who")
    assert keywords(page) == [ent.text for ent in story.docs[0]._.characters[0].mentions]
    page.click("#concordance summary")
    assert "put on your bonnet and find out who" in page.inner_text("blockquote")
    page.keyboard.press("Escape")
    assert page.is_hidden("#concordance")
    page.click(".node circle")
    assert page.inner_text("#concordance h2") == heroine.name


def test_a_bar_stands_for_a_chapter(visit, story):
    page = visit(story)
    page.select_option("#marks", "chapters")
    for member, bars in zip(story.characters, page.locator("#characters .bars").all(), strict=True):
        assert bars.get_attribute("d").count("M") == len(set(story.chapters_at(member.starts)))
    page.click("#characters .plot", position={"x": 3, "y": 10})
    assert len(keywords(page)) == sum(story.chapters_at(story.characters[0].starts) == 1)


def test_the_threshold_hides_the_weak_ties(visit, story):
    page, weights = visit(story), [edge.weight for edge in story.edges]
    for step, least in enumerate(sorted(set(weights))):
        page.fill("#threshold", str(step))
        assert page.inner_text("#threshold-value").startswith(f"{least} paragraph")
        assert page.locator(".tie:not([hidden])").count() == sum(w >= least for w in weights)
    page.locator(".tie").last.dispatch_event("click")
    assert len(keywords(page)) == max(weights)


def test_a_node_can_be_dragged_without_being_chosen(visit, story):
    page = visit(story)
    node = page.locator(".node circle").first
    before = node.bounding_box()
    node.hover()
    page.mouse.down()
    page.mouse.move(before["x"] - 50, before["y"], steps=3)
    page.mouse.up()
    assert node.bounding_box()["x"] < before["x"] - 20
    assert page.is_hidden("#concordance")


def test_words_stay_text_and_offsets_survive_emoji(visit, hostile):
    page = visit(hostile)
    assert page.inner_text("h1") == hostile.book.title
    for member, name in zip(
        hostile.characters, page.locator("#characters .who").all(), strict=True
    ):
        name.click()
        assert keywords(page) == [member.name]
    assert page.evaluate("window.hacked") is None
    assert page.locator("img").count() == 0


@pytest.mark.parametrize(
    ("text", "n_nodes"), [("nobody came.", 0), ("{Ann|ann}", 1), ("{Ann|ann}\n\n{Bo|bo}", 2)]
)
def test_a_cast_without_ties_is_drawn(visit, marked, text, n_nodes):
    page = visit(marked(text))
    assert page.locator(".node").count() == n_nodes
    assert page.is_visible("#characters .empty") == (n_nodes == 0)


def test_a_long_list_comes_a_page_at_a_time(visit, marked):
    page = visit(marked("{Ann|ann} ran. " * 150))
    page.click("#characters .who")
    assert len(keywords(page)) == 100
    page.click("#concordance .more")
    assert len(keywords(page)) == 150


@pytest.mark.skipif(not NOVEL.exists(), reason="../shared/samples is absent")
def test_no_labels_overlap_in_a_novels_network(visit, nlp):
    page = visit(analyse(nlp, read_book(NOVEL)))
    for size in 24, 60:
        page.fill("#size", str(size))
        boxes = page.locator(".node text").evaluate_all(
            "labels => labels.map(label => label.getBoundingClientRect().toJSON())"
        )
        assert len(boxes) == size
        for a, b in combinations(boxes, 2):
            across = min(a["right"], b["right"]) - max(a["left"], b["left"])
            down = min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])
            assert min(across, down) <= 0
