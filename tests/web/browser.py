"""Finds the browser, by asking the script that ./check asks."""

import subprocess

from echoes.support.paths import ROOT


def find_browser() -> str:
    command = ["sh", "-c", "root=.; . tools/setup.sh; find_browser"]
    found = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout.strip()
    assert found, "the browser tests need Chromium or Chrome, or the path of one in ECHOES_BROWSER"
    return found
