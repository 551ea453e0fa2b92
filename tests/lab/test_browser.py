"""The Lab page and the offline report, in Chromium."""

from playwright.sync_api import expect

from echoes.lab.experiment import Experiment, configurations
from echoes.lab.report import write_report
from echoes.lab.solving import Run
from echoes.lab.tasks import built_in_suite
from echoes.support.pool import Limits
from tests.lab.support import DOMAIN, PROBLEM
from tests.lab.test_compare import made_up_experiment
from tests.web.hand import double_tap, press, tap


def test_run_look_step_and_download(page):
    page.goto("/lab")
    page.get_by_role("slider").press("Home")
    page.get_by_role("button", name="Run", exact=True).click()
    expect(page.get_by_role("row", name="astar+lmcut 1/1")).to_be_visible()

    page.get_by_role("tab", name="Charts").click()
    expect(page.get_by_role("img", name="Cactus plot")).to_be_visible()

    page.get_by_role("tab", name="Plans").click()
    page.get_by_role("button", name="Next").click()
    expect(page.get_by_text("Step 1 of 6")).to_be_visible()
    expect(page.locator(".lab-facts .added")).not_to_have_count(0)

    page.get_by_role("tab", name="Download").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="results.csv").click()
    assert download.value.path().read_text().count(",solved,6,6,") == 5


def test_the_report_works_offline_and_plots_any_two(window, tmp_path):
    write_report(made_up_experiment(), tmp_path)
    tab, requests = window.new_page(), []
    tab.on("request", lambda request: requests.append(request.url))
    tab.goto((tmp_path / "report.html").as_uri())
    dot = tab.locator("#scatter [data-measure]:not([hidden]) circle").nth(1)
    tab.get_by_label("Up").select_option("astar+hff")
    expect(dot).to_have_text("d/b: 1,000 against 8")
    assert float(dot.get_attribute("cx")) > float(dot.get_attribute("cy"))
    tab.get_by_label("Across").select_option("astar+hff")
    assert dot.get_attribute("cx") == dot.get_attribute("cy")
    tab.close()
    assert len(requests) == 1


def test_sat_is_not_charted_by_the_states_that_it_does_not_expand(window, tmp_path):
    tasks, chosen = built_in_suite()[:1], configurations(["sat", "astar"], ["hff", "blind"])
    runs = {
        (tasks[0].name, each): Run("solved", ("(go)",), expanded, seconds=0.5)
        for each, expanded in zip(chosen, (0, 20, 300), strict=True)
    }
    write_report(Experiment(tasks, chosen, Limits(), runs), tmp_path)
    with window.new_page() as tab:
        tab.goto((tmp_path / "report.html").as_uri())
        cactus = tab.locator("#cactus [data-measure]:not([hidden])")
        expect(cactus.locator("title")).to_contain_text([": 20", ": 300"])
        expect(cactus.locator("title")).to_have_count(2)
        expect(cactus).to_contain_text("sat: expands no states")
        dot = tab.locator("#scatter [data-measure]:not([hidden]) circle")
        expect(dot).to_be_visible()
        tab.get_by_label("Up").select_option("sat")
        expect(dot).to_be_hidden()
        tab.locator("#scatter").get_by_label("Measure").select_option("seconds")
        expect(dot).to_be_visible()


def test_uploads_are_studied_on_a_phone_and_outlast_a_restart(page, front):
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto("/lab")
    page.get_by_text("My PDDL files").click()
    files = [
        ("domain.pddl", DOMAIN),
        ("p1.pddl", PROBLEM),
        ("domain.pddl", DOMAIN.replace("crypt", "cellar")),
        ("p1.pddl", PROBLEM.replace("crypt", "cellar").replace("(at vault)", "(at well)")),
        ("photo.pddl", "\0"),
    ]
    page.locator("input[type=file]").set_input_files(
        [{"name": name, "mimeType": "text/plain", "buffer": text.encode()} for name, text in files]
    )
    expect(page.get_by_text("5 files uploaded")).to_be_visible()
    page.get_by_label("Seconds a run").fill("77")
    page.keyboard.press("Enter")
    double_tap(page.get_by_role("button", name="Run", exact=True))
    solved = page.get_by_role("row", name="astar+lmcut 2/2")
    expect(solved).to_be_visible()
    expect(page.get_by_text("5 files uploaded")).to_be_visible()
    assert page.get_by_test_id("stMain").evaluate("main => main.scrollWidth <= main.clientWidth")

    front.kill()
    front.start()
    page.goto("/lab")
    listed = page.locator(".shelf button")
    expect(listed).to_contain_text(["cellar, crypt, 2 tasks: astar+blind"])
    expect(listed).to_contain_text("10 of 10 runs done")
    tap(listed)
    expect(solved).to_be_visible()
    expect(page.get_by_role("alert")).to_contain_text("Left out: photo.pddl: not a text file")
    expect(page.get_by_label("Seconds a run")).to_have_value("77")
    tap(page.get_by_role("link", name="Clue"))
    expect(page.get_by_label("Players in turn order")).to_be_visible()
    tap(page.get_by_role("link", name="Lab"))
    expect(solved).to_be_visible()

    first = page.url
    press(page, "Run")
    expect(page.get_by_text("Studies of this browser (2)")).to_be_visible()
    expect(solved).to_be_visible()
    page.go_back()
    expect(page).to_have_url(first)
    expect(page.get_by_role("alert")).to_contain_text("Left out")
