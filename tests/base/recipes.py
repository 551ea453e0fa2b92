"""A copy of the product, and the recipes of docs/architecture.md to carry out on it."""

import re
import shutil
from textwrap import dedent

from echoes.support.paths import ROOT

ARCHITECTURE = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")


def recipe(title):
    return ARCHITECTURE.split(f"### {title}\n")[1].split("\n#")[0]


def code_blocks(text):
    return [dedent(block) for block in re.findall(r"```\w+\n(.*?) *```", text, re.DOTALL)]


def copy_product(copy):
    for folder in ("prolog", "pddl", "bridge", "tools", ".streamlit"):
        shutil.copytree(ROOT / folder, copy / folder)
    shutil.copy(ROOT / "app.py", copy)
