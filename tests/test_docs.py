import re
from pathlib import Path

import pytest

from engine import EmptyChairError, ScriptedGame

TOP = Path(__file__).parent.parent


def test_the_scripting_example_runs(tmp_path, monkeypatch, capsys):
    page = (TOP / "docs/architecture.md").read_text(encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], {})
    assert capsys.readouterr().out.startswith("The game is over")


def test_a_script_is_told_of_an_automa_without_a_seat():
    with pytest.raises(EmptyChairError, match="'purple' is not one of the seats"):
        ScriptedGame.new("bus", ["red", "green", "blue"], automas=["purple"])


def test_every_link_leads_somewhere():
    for page in [TOP / "README.md", *TOP.glob("docs/*.md")]:
        for link in re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / link).exists(), f"{page.name}: {link}"
