import stat
from io import BytesIO
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile, ZipInfo

import pytest

from echoes.support import archives
from echoes.support.errors import InputError


def zipped(members):
    data = BytesIO()
    with ZipFile(data, "w", ZIP_DEFLATED) as archive:
        for name, text in members.items():
            archive.writestr(name, text)
    return data.getvalue()


def unpack(data, tmp_path):
    files, faults = archives.unpack_zip(BytesIO(data), "z.zip", tmp_path / "deep" / "out")
    assert sorted(files) == sorted(path for path in tmp_path.rglob("*") if path.is_file())
    return [file.relative_to(tmp_path / "deep" / "out").as_posix() for file in files], faults


def member(**attributes):
    info = ZipInfo("odd")
    for name, value in attributes.items():
        setattr(info, name, value)
    return info


def test_folders_are_kept_whichever_slash_they_use(tmp_path):
    data = zipped({"a/": "", "a/b.txt": "b", "c\\d.txt": "d"})
    assert unpack(data, tmp_path) == (["a/b.txt", "c/d.txt"], [])


def test_members_that_cannot_be_unpacked_safely_are_left_out_alone(tmp_path):
    odd = {
        "../up": "leads out",
        "a\\..\\..\\up": "leads out",
        f"{tmp_path}/absolute": "leads out",
        "C:drive": "leads out",
        "./good": "taken",
        "good/below": "taken",
        "n" * 300: "too long",
    }
    data = zipped({"good": "text", **dict.fromkeys(odd, "text")})
    files, faults = unpack(data, tmp_path)
    assert files == ["good"]
    assert all(cause in fault.cause for cause, fault in zip(odd.values(), faults, strict=True))


@pytest.mark.parametrize(
    ("info", "cause"),
    [
        (member(external_attr=stat.S_IFLNK << 16), "link"),
        (member(compress_type=ZIP_BZIP2), "usual"),
    ],
)
def test_links_and_rare_methods_are_left_out(tmp_path, info, cause):
    files, (fault,) = unpack(zipped({info: "good", "good": "text"}), tmp_path)
    assert files == ["good"]
    assert cause in fault.cause


def test_a_member_larger_than_it_declares_is_left_out(tmp_path):
    size = 100_000
    data = zipped({"liar": "0" * size}).replace(size.to_bytes(4, "little"), b"\1\0\0\0")
    files, (fault,) = unpack(data, tmp_path)
    assert (files, str(fault)) == ([], "z.zip/liar: it is damaged, or the disk is full")


@pytest.mark.parametrize(
    ("members", "limit"), [(dict.fromkeys("abc", ""), "2 files"), ({"a": "0" * 1_000_001}, "1 MB")]
)
def test_a_zip_past_a_limit_leaves_nothing(tmp_path, monkeypatch, members, limit):
    monkeypatch.setattr(archives, "MAX_FILES", 2)
    monkeypatch.setattr(archives, "MAX_MEGABYTES", 1)
    with pytest.raises(InputError, match=f"limit of {limit}"):
        unpack(zipped(members), tmp_path)
    assert list(tmp_path.iterdir()) == []
