"""Users' files: encodings, links, permissions, pipes and absurd numbers."""

import json
import os
import stat
import subprocess

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from echoes import Game, InputError
from echoes.link.swipl import swipl_command, swipl_environment
from echoes.support.paths import PROLOG
from echoes.support.textfiles import decode_text, write_text
from tests.api.playing import CELLAR, SAMPLES
from tests.game.support import ECHOES, run, views

ANSI = "L’œuf de Šárka — 5 €"
LOG = (SAMPLES / "clue/3-players-9-turns.txt").read_text()
SAVED_AS = {
    "utf-8-sig": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16-be": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "ansi": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
}
UNDECODABLE = {
    "undefined byte": lambda text: text.encode() + b"% \x81\x8d\n",
    "utf-32": lambda text: text.encode("utf-32"),
    "cut utf-16": lambda text: text.encode("utf-16")[:-1],
    "unmarked utf-16": lambda text: text.encode("utf-16-le"),
    "russian": lambda text: (text + "% Привет, это тёмный подвал\n" * 9).encode("cp1251"),
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_prolog_and_python_read_a_world_alike(tmp_path, form):
    text = CELLAR.replace("Steep.", f"{ANSI}\u00a0!")
    (world := tmp_path / "cellar.pl").write_bytes(SAVED_AS[form](text))
    game = Game(world)
    game.save(tmp_path / "game.json")
    assert json.loads((tmp_path / "game.json").read_text())["world"]["text"] == text
    assert decode_text(world.read_bytes()) == text.replace("\u00a0", " ")


@pytest.mark.parametrize("prose", ["Yö on pimeä, älä pelkää. ", "Þögn í húsinu. ", "À Noël, été. "])
def test_latin_1_full_of_accents_still_reads(prose):
    text = CELLAR.replace("Steep.", prose * 20)
    assert decode_text(text.encode("latin-1")) == text


@given(
    st.text("ab é€™—’★░│Нина小🐉", min_size=1), st.sampled_from(["utf-8", "utf-8-sig", "utf-16"])
)
@example("€", "utf-8")
@example("coding: cp1252 é", "utf-8")
def test_unicode_is_never_taken_for_ansi(name, encoding):
    for text in (name, LOG.replace("P1", name)):
        assert decode_text(text.encode(encoding)) == text


@pytest.mark.parametrize("form", UNDECODABLE)
def test_what_cannot_be_decoded_is_refused(tmp_path, form):
    (world := tmp_path / "cellar.pl").write_bytes(UNDECODABLE[form](CELLAR))
    with pytest.raises(InputError, match=r"cellar\.pl: .*save it as UTF-8"):
        Game(world)


@pytest.mark.parametrize(("form", "status"), [("utf-8-sig", 0), ("ansi", 2)])
def test_only_other_encodings_need_python(tmp_path, form, status):
    (world := tmp_path / "cellar.pl").write_bytes(SAVED_AS[form](CELLAR.replace("Steep.", ANSI)))
    done = subprocess.run(
        [*swipl_command("terminal/launch.pl", "main"), "--", "text", f"world={world}"],
        env=swipl_environment() | {"ECHOES_PYTHON": str(tmp_path / "absent")},
        input="",
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == status
    assert "save it as UTF-8" in done.stderr if status else ANSI in done.stdout


def test_clue_open_keeps_a_logs_letters_link_and_permissions(tmp_path):
    log, link = tmp_path / ("long" * 62 + ".txt"), tmp_path / "link.txt"
    log.write_bytes(f"# {ANSI}\n{LOG}".encode("cp1252"))
    log.chmod(0o640)
    link.symlink_to(log.name)
    done = run("clue", "open", str(link), lines=["P1 moves to hall"])
    assert (done.returncode, done.stderr) == (0, "")
    assert log.read_text().startswith(f"# {ANSI}\n{LOG}P1 ")
    assert link.is_symlink()
    assert stat.S_IMODE(log.stat().st_mode) == 0o640
    assert {file.name for file in tmp_path.iterdir()} == {log.name, link.name, ".link.txt.undo"}


def test_a_log_of_the_longest_name_is_undone_later_and_its_history_is_as_private(tmp_path):
    (log := tmp_path / ("l" * 251 + ".txt")).write_text(LOG)
    log.chmod(0o600)
    run("clue", "open", str(log), lines=["P1 moves to hall"])
    assert log.read_text() != LOG
    assert [stat.S_IMODE(file.stat().st_mode) for file in tmp_path.iterdir()] == [0o600] * 2
    run("clue", "open", str(log), lines=["undo"])
    assert log.read_text() == LOG


def test_python_writes_through_a_link_and_keeps_permissions(tmp_path):
    file, link = tmp_path / ("long" * 63), tmp_path / "link"
    link.symlink_to(file.name)
    write_text(link, "first")
    file.chmod(0o600)
    write_text(link, "second")
    assert (file.read_text(), stat.S_IMODE(file.stat().st_mode)) == ("second", 0o600)
    assert link.is_symlink()
    assert len(list(tmp_path.iterdir())) == 2


@pytest.mark.parametrize(
    "command", ["world check", "world prove --quick", "world pddl --out .", "play"]
)
@pytest.mark.parametrize("shell", ['cat "$W" | "$@" /dev/stdin', '"$@" <(cat "$W") </dev/null'])
def test_a_world_on_a_pipe_is_read(tmp_path, command, shell):
    world = PROLOG / "worlds/classic.pl"
    done = subprocess.run(
        ["bash", "-c", shell, "-", *ECHOES, *command.split()],
        env=os.environ | {"W": str(world)},
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr) == (0, ""), done.stdout


def test_a_game_of_a_piped_world_is_restored_without_the_pipe(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe.pl")
    with subprocess.Popen(["sh", "-c", 'printf %s "$0" > "$1"', CELLAR, pipe]):
        assert run("play", str(pipe), lines=["down. save piped"]).returncode == 0
    assert views(run("--json", lines=["restore piped"], timeout=60).stdout)[-1]["room"] == "cellar"


MILLION = {"plain": "7" * 10**6, "hex": "0x" + "f" * 10**6, "groups": "-1" + "_000" * 10**6}


@pytest.mark.parametrize("form", MILLION)
def test_a_million_digit_number_is_refused_unread(tmp_path, form):
    (world := tmp_path / "w.pl").write_text(f"{CELLAR}par(out, {MILLION[form]}).\n")
    with pytest.raises(InputError, match=r"w\.pl:6: a number in this fact is far too long$"):
        Game(world)


def test_many_digits_in_prose_or_a_comment_are_no_number(tmp_path):
    digits = "31415" * 2000
    (world := tmp_path / "w.pl").write_text(f"% {digits}\n" + CELLAR.replace("Steep.", digits))
    assert digits in Game(world).view.text
