import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from echoes.link.embedded import embedded
from echoes.link.protocol import LimitError, NotFoundError
from echoes.support.errors import EchoesError, InputError
from tests.base.probes import function

PRELUDE = f"""
import sys, threading
from pathlib import Path
sys.path.append({str(Path(__file__).parents[2])!r})
from tests.base.probes import function
"""


def run_python(code, **environment):
    command = [sys.executable, "-c", PRELUDE + code]
    return subprocess.run(command, capture_output=True, text=True, env=os.environ | environment)


@given(st.text())
@example("")
@example("% /* 0'a ` \x7f \x85 \u2028 \ufeff")
@example("a\0b 🐉 é \\ %p")
@example("'), halt, atom('")
@example("é" * 1_000_000)
def test_any_text_crosses_unchanged(text):
    assert function("echo")(text) == text
    assert function("size")(text) == str(len(text))


def test_a_lone_surrogate_becomes_the_replacement_character():
    assert function("echo")("a\ud83db\udc00") == "a\ufffdb\ufffd"


@pytest.mark.parametrize(
    ("text", "kind", "message"),
    [
        ("input", InputError, "^no such épée$"),
        ("line", InputError, "^line 3: no such card$"),
        ("unknown", NotFoundError, "^no such game$"),
        ("limit", LimitError, "^too many games$"),
        ("bug", EchoesError, "not sufficiently instantiated"),
        ("halt", EchoesError, "would end Python"),
        ("anything else", EchoesError, "misbehave failed"),
    ],
)
def test_prolog_errors_are_raised_and_prolog_carries_on(text, kind, message):
    with pytest.raises(EchoesError, match=message) as caught:
        function("misbehave")(text)
    assert caught.type is kind
    assert function("echo")("alive") == "alive"


def test_a_path_may_hold_quotes_and_accents(tmp_path):
    file = tmp_path / 'l\'été "x".pl'
    file.write_text(
        ":- module(summer, []).\n:- multifile ui:handler/2.\nui:handler(say, summer:say).\n"
        'say(_, _, _{text: "été"}).\n',
        encoding="utf-8",
    )
    embedded().load(file)
    assert embedded().ask("say") == {"text": "été"}


def test_a_request_that_nothing_handles_is_an_error():
    with pytest.raises(EchoesError, match="the request shell failed"):
        embedded().ask("shell", text="true")


def test_a_part_is_loaded_only_by_its_first_request():
    code = "function('loaded')(''); import echoes; echoes.Game(); print(function('loaded')(''))"
    assert run_python(code).stdout == "['game_requests']\n"


def test_threads_share_the_database():
    names = [f"counter{number}" for number in range(5)]
    with ThreadPoolExecutor(8) as pool:
        replies = list(pool.map(function("count"), names * 400))
    assert sorted(replies) == sorted(f"{name} {n}" for name in names for n in range(400))


def test_a_call_that_waits_holds_up_no_other():
    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(function("meet"), ["a b", "b a"])) == ["met", "met"]


def test_short_lived_threads_leave_no_engines_behind():
    engines, echo = function("engines"), function("echo")
    before = engines("")
    for _ in range(50):
        thread = threading.Thread(target=echo, args=["hello"])
        thread.start()
        thread.join()
    assert int(engines("")) <= int(before)


def test_calls_leak_no_memory():
    echo, text = function("echo"), "é🐉" * 1000
    before = psutil.Process().memory_info().rss
    for _ in range(5000):
        echo(text)
    assert psutil.Process().memory_info().rss - before < 10_000_000


def test_exit_is_quiet_though_the_loading_thread_is_gone_and_another_is_inside_prolog():
    result = run_python(
        """
loader = threading.Thread(target=function, args=["echo"]); loader.start(); loader.join()
threading.Thread(target=function("meet"), args=["me nobody"], daemon=True).start()
print(function("size")("é🐉"))
sys.exit("goodbye")
""",
        LC_ALL="C",
    )
    assert (result.returncode, result.stdout, result.stderr) == (1, "2\n", "goodbye\n")


def test_ctrl_c_is_a_keyboard_interrupt_and_prolog_carries_on():
    code = """
try:
    function("misbehave")("nap")
    sys.stdin.read()
except KeyboardInterrupt:
    print(function("echo")("interrupted"))
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", PRELUDE + code], text=True, **pipes) as child:
        assert child.stdout.readline() == "napping\n"
        child.send_signal(signal.SIGINT)
        assert child.stdout.read() == "interrupted\n"
    assert child.returncode == 0


@pytest.mark.parametrize("method", ["spawn", "fork"])
def test_it_works_in_multiprocessing_workers(tmp_path, method):
    script = tmp_path / "script.py"
    script.write_text(f"""{PRELUDE}
import multiprocessing
def size(text): return function("size")(text)
if __name__ == "__main__":
    size("")
    with multiprocessing.get_context("{method}").Pool(1) as pool:
        print(*pool.map(size, ["a", "bb"]))
""")
    result = subprocess.run([sys.executable, script], capture_output=True, text=True)
    assert (result.stdout, result.stderr) == ("1 2\n", "")


def test_a_missing_swipl_is_explained(tmp_path):
    hide_private_copy = f"from echoes.link import swipl; swipl.ROOT = Path({str(tmp_path)!r})\n"
    result = run_python(hide_private_copy + "function('echo')", PATH=str(tmp_path))
    assert "EchoesError: SWI-Prolog was not found" in result.stderr
    assert "apt install swi-prolog-nox" in result.stderr


def test_a_library_that_will_not_load_is_explained(tmp_path):
    broken = {"LIBSWIPL_PATH": str(tmp_path / "libswipl.so"), "SWI_HOME_DIR": str(tmp_path)}
    result = run_python("function('echo')", **broken)
    assert "EchoesError: pyswip could not load SWI-Prolog" in result.stderr
