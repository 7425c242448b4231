"""Importing files as they really come, and importing them again."""

import io
import re
import zipfile
from decimal import Decimal

import pytest
from support import CASES, SAMPLES, case

from parsers import splitting
from sample_histories.archives import hand_texts
from warehouse.importing import pipeline, sources

OUTCOMES = ("imported", "duplicate", "unsupported", "incomplete", "rejected")
NETS = "select site, hand_id, player, net from results order by all"
HANDS = [text + "\n\n" for text in hand_texts("cash", 40, seed=1)]


def outcomes(tally):
    assert tally["found"] == sum(tally[outcome] for outcome in OUTCOMES)
    return {outcome: tally[outcome] for outcome in OUTCOMES if tally[outcome]}


def zipped(**members):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name.replace("_", "."), content)
    return packed.getvalue()


@pytest.fixture
def folder(tmp_path):
    made = tmp_path / "mes mains à moi"
    made.mkdir()
    return made


def write(path, content):
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def test_the_summary_adds_up_and_says_where_the_problems_are(railbird):
    said = railbird.run("import", CASES).stdout
    assert "Found 21 hands in 22 files" in said
    assert "15 imported" in said
    assert "railbird problems" in said
    assert "expected.json" in said


def test_a_problem_names_its_file_line_and_cause(railbird):
    railbird("import", CASES / "rejected-bet-above-stack.txt")
    (problem,) = railbird("problems")
    assert problem["path"].endswith("rejected-bet-above-stack.txt")
    assert (problem["line"], problem["kind"], problem["hand_id"]) == (16, "rejected", "910000000017")
    assert (problem["message"], problem["offending_line"]) == ("Cy calls $8 with $4 left", "Cy: calls $8")


def test_importing_again_changes_nothing(railbird, folder):
    path = write(folder / "all.txt", "\n\n".join(each.read_text("utf-8") for each in sorted(CASES.glob("*.txt"))))
    assert outcomes(railbird("import", folder)) == {"imported": 15, "incomplete": 1, "rejected": 5}
    stored = railbird("sql", NETS), railbird("problems"), railbird("sql", "select count(*) from store.records")
    for addition in (b"", b"\n", b""):  # so it is read untouched, then touched, then grown
        assert outcomes(railbird("import", folder)) == {"duplicate": 15, "incomplete": 1, "rejected": 5}
        write(path, path.read_bytes() + addition)
    assert (
        railbird("sql", NETS),
        railbird("problems"),
        railbird("sql", "select count(*) from store.records"),
    ) == stored


def test_a_file_that_grows_gives_only_its_new_hands(railbird, folder):
    text = "".join(HANDS[:5])
    cut = text.rindex("*** HOLE CARDS ***")
    assert outcomes(railbird("import", write(folder / "a.txt", text[:cut]))) == {"imported": 4, "incomplete": 1}
    assert outcomes(railbird("import", write(folder / "a.txt", text[: cut + 30]))) == {"duplicate": 4, "incomplete": 1}
    assert len(railbird("problems")) == 1
    assert outcomes(railbird("import", write(folder / "a.txt", text))) == {"imported": 1, "duplicate": 4}
    assert railbird("problems") == []


@pytest.mark.parametrize("order", [("cut.txt", "whole.txt"), ("whole.txt", "cut.txt")])
def test_a_complete_copy_wins_whichever_comes_first(railbird, folder, order):
    write(folder / "whole.txt", case("walk"))
    write(folder / "cut.txt", case("walk")[:300])
    for name in order:
        railbird("import", folder / name)
    assert len(railbird("sql", "from hands")) == 1
    assert railbird("problems") == []


def test_a_known_id_with_different_play_is_rejected(railbird, folder):
    write(folder / "a.txt", case("kicker-decides"))
    write(folder / "b.txt", case("side-pot").replace("910000000003", "910000000001"))
    write(folder / "c.txt", case("kicker-decides").replace("Dealt to Ann [Ah Kd]", "Dealt to Cy [Ac Qd]"))
    assert outcomes(railbird("import", folder)) == {"imported": 1, "duplicate": 1, "rejected": 1}
    (problem,) = railbird("problems")
    assert problem["path"].endswith("b.txt")
    assert "different play" in problem["message"]


def test_a_mended_file_clears_its_problem(railbird, folder):
    railbird("import", write(folder / "a.txt", case("rejected-pot-does-not-add-up")))
    mended = case("rejected-pot-does-not-add-up").replace("$38", "$28").replace("$39", "$29") + "\n"
    assert outcomes(railbird("import", write(folder / "a.txt", mended))) == {"imported": 1}
    assert railbird("problems") == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("block", [1 << 20, 3000])
def test_encodings_and_blocks_give_the_same_hands_and_lines(railbird, folder, monkeypatch, encoding, block):
    monkeypatch.setattr(sources, "BLOCK", block)
    text = "".join(HANDS) + case("rejected-wrong-winner") + case("kicker-decides").replace("Ann", "Zoë")
    path = write(folder / "a.txt", text.replace("$", "€").replace("USD", "EUR").replace("\n", "\r\n").encode(encoding))
    assert outcomes(railbird("import", path)) == {"imported": 41, "rejected": 1}
    assert railbird("problems")[0]["line"] == "".join(HANDS).count("\n") + 26
    assert railbird("stats", "--player", "Zoë")[0]["net"] == 14


def test_only_the_changed_blocks_of_a_long_file_are_read_again(railbird, folder, monkeypatch):
    monkeypatch.setattr(sources, "BLOCK", 3000)
    railbird("import", write(folder / "a.txt", "".join(HANDS[:39])))
    decoded = []
    monkeypatch.setattr("warehouse.importing.batch.decode", lambda data: decoded.append(data) or splitting.decode(data))
    assert outcomes(railbird("import", write(folder / "a.txt", "".join(HANDS)))) == {"imported": 1, "duplicate": 39}
    assert 0 < sum(map(len, decoded)) < len("".join(HANDS)) / 2
    assert outcomes(railbird("import", folder)) == {"duplicate": 40}


def test_zips_in_folders_and_in_zips_and_other_files(railbird, folder):
    write(
        folder / "outer.ZIP", zipped(a_txt=HANDS[0], inner_zip=zipped(b_txt=HANDS[1] + case("rejected-wrong-winner")))
    )
    write(folder / "empty.txt", "")
    write(folder / "table.png", b"\x89PNG\r\n\x1a\n" + bytes(range(256)) * 20)
    write(folder / "client.log", "connected\nlost 3 packets\n")
    tally = railbird("import", folder)
    assert outcomes(tally) == {"imported": 2, "rejected": 1}
    assert (tally["files"], len(tally["passed_over"]), tally["unreadable"]) == (5, 3, {})
    assert railbird("problems")[0]["path"].endswith("outer.ZIP/inner.zip/b.txt")
    assert railbird("import", folder)["passed_over"] == tally["passed_over"]


def test_every_room_in_one_folder_and_the_text_rooms_in_one_file(railbird, folder):
    tally = railbird("import", SAMPLES / "rooms")
    assert outcomes(tally).keys() <= {"imported", "duplicate"}
    assert len(railbird("sql", "select distinct site from hands")) >= 10
    texts = [path.read_text("utf-8") for path in sorted((SAMPLES / "rooms").glob("*.txt"))]
    apart = railbird("import", *(SAMPLES / "rooms").glob("*.txt"))
    assert outcomes(railbird("import", write(folder / "mixed.txt", "\n".join(texts)))) == {"duplicate": apart["found"]}


@pytest.mark.parametrize("reverse", [False, True])
def test_files_of_every_format_joined_into_one(railbird, folder, reverse):
    files = sorted((SAMPLES / "rooms").iterdir(), reverse=reverse)
    together = railbird("import", write(folder / "all.txt", b"".join(path.read_bytes() for path in files)))
    assert outcomes(together).keys() <= {"imported", "duplicate"}
    assert outcomes(railbird("import", *files)) == {"duplicate": together["found"]}


def test_a_joined_document_too_long_to_read_is_named(railbird, folder, monkeypatch):
    monkeypatch.setattr(sources, "BLOCK", len("".join(HANDS)) + 2000)
    joined = "".join(HANDS) + (SAMPLES / "rooms" / "ohh.ohh").read_text("utf-8")
    said = " ".join(railbird.run("import", write(folder / "all.txt", joined)).output.split())
    assert f"line {''.join(HANDS).count(chr(10)) + 1}: a file in another format" in said
    assert railbird("sql", "select count(*) as n from hands") == [{"n": len(HANDS)}]


def test_the_database_may_lie_in_the_folder_imported(railbird, tmp_path):
    write(tmp_path / "a.txt", HANDS[0])
    assert railbird("import", tmp_path)["files"] == 1


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"PK not really", "not a zip"),
        (zipped(a_zip=zipped(b_zip=zipped(c_zip=zipped(d_txt=HANDS[1])))), "nested more than 3 deep"),
        (zipped(a_txt=HANDS[1])[:60] + b"?" * 9 + zipped(a_txt=HANDS[1])[69:], ""),
    ],
    ids=["junk", "nested", "damaged"],
)
def test_a_bad_zip_is_named_and_stops_nothing(railbird, folder, content, reason):
    write(folder / "bad.zip", content)
    write(folder / "good.txt", HANDS[0])
    tally = railbird("import", folder)
    assert outcomes(tally) == {"imported": 1}
    ((path, said),) = tally["unreadable"].items()
    assert "bad.zip" in path
    assert reason in said


def test_a_zip_bomb_is_refused_before_it_is_unpacked(railbird, folder, monkeypatch):
    monkeypatch.setattr(sources, "MAX_DOCUMENT", 1 << 20)
    write(folder / "bomb.zip", zipped(a_txt=b"0" * (20 << 20)))
    assert "unpacks to more than" in str(railbird("import", folder)["unreadable"])


def test_overlong_lines_hands_and_documents_are_refused(railbird, folder, monkeypatch):
    monkeypatch.setattr(sources, "MAX_DOCUMENT", 2 << 20)
    write(folder / "line.txt", case("walk").replace("Ann: folds", "Ann: folds" + "!" * 3000))
    write(folder / "hand.txt", case("side-pot").replace("*** FLOP", "Ann is connected\n" * 9000 + "*** FLOP"))
    write(folder / "log.csv", (SAMPLES / "rooms/pokernow.csv").read_bytes() * 1000)
    tally = railbird("import", folder)
    assert outcomes(tally) == {"rejected": 2}
    assert "at most 2 MB" in str(tally["unreadable"])
    assert all("is longer than" in problem["message"] for problem in railbird("problems"))


def test_a_missing_path_is_one_line_and_imports_nothing(railbird):
    result = railbird.run("import", CASES, "no such folder")
    assert result.exit_code == 1
    assert len(result.stderr.splitlines()) == 1
    assert "no such folder" in result.stderr
    assert not railbird.path.exists()


def test_impossible_figures_cost_only_their_own_hand_or_summary(railbird, folder):
    summary = (SAMPLES / "demo/spin-summary.txt").read_text("utf-8")
    write(folder / "summary.txt", summary.replace("3 players", "78000148448 players"))
    write(folder / "hands.txt", case("walk").replace("2026/", "9026/") + HANDS[0])
    assert outcomes(railbird("import", folder)) == {"imported": 1, "rejected": 2}
    assert all(problem["message"].endswith("is impossible") for problem in railbird("problems"))


def test_a_hand_with_a_placeholder_id_is_known_again_in_another_file(railbird, folder):
    text = re.sub(r"(Game(?: No :)? #?)\w+", r"\g<1>1111111111", (SAMPLES / "rooms/partypoker.txt").read_text("utf-8"))
    found = railbird("import", write(folder / "a.txt", text))["imported"]
    assert found > 1
    assert outcomes(railbird("import", write(folder / "b.txt", text))) == {"duplicate": found}


def test_huge_stakes_keep_their_cents_when_stored_beside_small_ones(railbird, folder, monkeypatch):
    monkeypatch.setattr(pipeline, "JOB_BYTES", 1)  # a batch a file
    huge = re.sub(r"\$([\d.]+)", lambda found: f"${Decimal(found[1]) * 10_000_001}", HANDS[0]).replace("#2", "#9", 1)
    write(folder / "a.txt", HANDS[0])
    write(folder / "b.txt", huge)
    assert outcomes(railbird("import", folder)) == {"imported": 2}
    for view, amount in (("results", "stack + net"), ("decisions", "stack + pot")):
        small, large = railbird(
            "sql", f"select (sum({amount}) * 100)::BIGINT as cents from {view} group by hand_id order by 1"
        )
        assert large["cents"] == small["cents"] * 10_000_001
