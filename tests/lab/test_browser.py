"""The Lab page and the offline report, in Chromium."""

import pytest
from playwright.sync_api import expect

from echoes.lab.background import OWN_HEURISTICS, Study, offered_heuristics
from echoes.lab.experiment import Experiment, configurations
from echoes.lab.report import write_report
from echoes.lab.tasks import built_in_suite
from echoes.support.errors import InputError
from echoes.support.pool import Limits
from tests.lab.support import EXAMPLE, own_heuristic
from tests.lab.test_compare import made_up_experiment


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


def test_the_page_runs_only_the_files_that_its_owner_named(tmp_path, monkeypatch):
    monkeypatch.setenv(OWN_HEURISTICS, EXAMPLE)
    assert offered_heuristics()[-1] == EXAMPLE
    other = own_heuristic(tmp_path, "return 0")
    with pytest.raises(InputError, match="only the heuristics"):
        Study(Experiment(built_in_suite(), configurations([], [other]), Limits()))


def test_a_study_can_be_stopped(tmp_path, monkeypatch):
    slow = own_heuristic(tmp_path, "__import__('time').sleep(99)")
    monkeypatch.setenv(OWN_HEURISTICS, slow)
    study = Study(Experiment(built_in_suite(), configurations([], [slow]), Limits(600)))
    assert Study.find(study.id).running
    study.stop()
    assert not study.running
    assert study.experiment.finished() == []
