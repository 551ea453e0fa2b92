"""The coursework of docs/lab.md, carried out as it is written."""

import re
import shlex

from echoes.support.paths import ROOT
from tests.lab.support import echoes

GUIDE = (ROOT / "docs" / "lab.md").read_text()


def blocks(language):
    return re.findall(rf"^```{language}\n(.*?)^```", GUIDE, re.S | re.M)


def test_the_guide_tells_the_truth(tmp_path):
    (tmp_path / "mine.py").write_text("\n\n".join(blocks("python")))
    echoes("hunt", "--seed", "3", input=blocks("text")[0], check=True)
    sessions = re.findall(r"^\$ echoes (lab \w+) (.*?)\n(.*?)^```", GUIDE, re.S | re.M)
    assert [each[0] for each in sessions] == [
        "lab harvest",
        "lab audit",
        "lab compare",
        "lab arena",
    ]
    for command, arguments, shown in sessions[:3]:
        said = echoes(*shlex.split(f"{command} {arguments}"), cwd=tmp_path).stdout
        assert [line for line in shown.splitlines() if line.strip(" .") not in said] == []
    mended = f"lab audit {sessions[1][1]}".replace("Total", "Farthest")
    assert echoes(*mended.split(), cwd=tmp_path).returncode == 0
    echoes(*f"lab arena {sessions[3][1]} --games 1 --think 12".split(), cwd=tmp_path, check=True)
