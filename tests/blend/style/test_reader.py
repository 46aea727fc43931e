from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nightcat_blend.style import reader
from nightcat_blend.style.reader import load_style, shipped_style
from nightcat_blend.style.schema import sections
from nightcat_maze.style_text import StyleError

SAMPLE = Path(__file__).with_name("format_1.toml")


def complaints(tmp_path, content):
    path = tmp_path / "my style.toml"
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    with pytest.raises(StyleError) as caught:
        load_style(path)
    assert all(line.startswith(str(path)) for line in str(caught.value).splitlines())
    return [(problem.line, problem.message) for problem in caught.value.problems]


def test_the_shipped_style_fills_every_section():
    style = load_style()
    assert sections()
    for section in sections().values():
        assert isinstance(style.of(section), section)


def test_a_format_1_file_changes_only_its_own_keys():
    expected = {name: dict(table) for name, table in load_style().values.items()}
    expected["cat"] |= {"size": 3.0, "fur": [1.0, 0.215861, 0.0]}
    expected["bake"]["moon_elevation"] = 60.5
    expected["wall"]["courses"] = 4
    values = load_style(SAMPLE).values
    assert values == expected
    assert type(values["cat"]["size"]) is float  # Or 3 and 3.0 would have different cache keys.


def test_a_key_is_read_under_its_old_name_but_not_under_both(tmp_path):
    (tmp_path / "style.toml").write_text('[cap]\nwax = "#ffffff"\ndrips = 6\n')
    expected = load_style().values["cap"] | {"coping": [1, 1, 1], "ivy": 6}
    assert load_style(tmp_path / "style.toml").values["cap"] == expected
    assert complaints(tmp_path, "[cap]\nivy = 1\ndrips = 6\n") == [
        (3, "[cap] drips is the old name of ivy. Remove one of them.")
    ]


def test_equal_numbers_are_one_value_however_they_are_written(tmp_path):
    (tmp_path / "style.toml").write_text("[wall]\ncourses = 4.0\n[fish]\nglow = -0.0\n")
    values = load_style(tmp_path / "style.toml").values
    assert repr((values["wall"]["courses"], values["fish"]["glow"])) == "(4, 0.0)"


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        *(("", name) for name in ("utf-8", "windows-1252", "utf-16-le", "utf-16-be")),
        *(("\ufeff", name) for name in ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le")),
    ],
)
def test_however_an_editor_saves_it_it_reads_the_same(tmp_path, mark, encoding, newline):
    text = f"{mark}# Café\n{SAMPLE.read_text()}".replace("\n", newline)
    (tmp_path / "style.toml").write_bytes(text.encode(encoding))
    assert load_style(tmp_path / "style.toml") == load_style(SAMPLE)


def test_text_pasted_from_a_word_processor_reads_the_same(tmp_path):
    text = SAMPLE.read_text().replace(" ", "\u00a0").replace('"#', "\u201c#").replace('"', "\u201d")
    (tmp_path / "style.toml").write_text(f"```toml\n{text}```", encoding="utf-8")
    assert load_style(tmp_path / "style.toml") == load_style(SAMPLE)


def test_every_mistake_is_reported_at_once_with_its_line(tmp_path):
    text = 'fur = "#000000"\n[cat]\nfurr = "#000000"\n\nsize = 900\neyes = "red"\n[gost]\n'
    found = complaints(tmp_path, text)
    assert [line for line, _ in found] == [1, 3, 5, 6, 7]
    assert "Move it under [ambusher] or [cat] or [night_cat]" in found[0][1]
    assert 'Did you mean "fur"?' in found[1][1]
    assert "[cat] size cannot be 900. Write a number from" in found[2][1]
    assert 'Write a colour in quotes, such as "#ff8800"' in found[3][1]
    assert 'Did you mean "ghost"?' in found[4][1]


@pytest.mark.parametrize(
    ("content", "line", "message"),
    [
        ("[cat]\nfur = #ff0000\n", 2, "Put the colour in quotes"),
        ("[cat]\nsize = 2\nsize = 3\n", 3, "only once"),
        ("[cat]\nsize = 2,5\n", 2, "not valid TOML"),
        ("[cat]\nsize =", 2, "not valid TOML"),
        ("[cat]\nsize = nan\n", 2, "cannot be NaN"),
        ("[cat]\nsize = true\n", 2, "cannot be true"),
        ('[cat]\nsize = "2"\n', 2, 'cannot be "2"'),
        ("[wall]\ncourses = 2.5\n", 2, "a whole number"),
        ("[cat]\nsize = inf\n", 2, "cannot be Infinity"),
        ('[cat]\nfur = "#ff8800\\n"\n', 2, "Write a colour"),
        ("[cat]\nfur = [1.0, 0.5, 0.0]\n", 2, "Write a colour"),
        ("\ncat.size = -1\n", 2, "cannot be -1"),
        ("\ncat = { size = -1 }\n", 2, "cannot be -1"),
        ("[[cat]]\nsize = 2\n", 1, "cat is a section"),
        ('[cat]\n"\\u001b[2J" = 1\n', 2, 'no key "\\u001b[2J"'),
        ("format = 2\n[hologram]\n", 1, "Update night-cat-maze"),
        ('format = "one"\n', 1, "Write format = 1"),
        (b"\x89PNG\r\n\x1a\n\x00\x00", None, "not a text file"),
        ("[cat]\nsize = 0x" + "f" * 900, 2, "cannot be"),
        ("\n" + "a." * 200 + "b = 1", 2, "over 128 parts"),
    ],
)
def test_a_mistake_is_named_with_its_cure(tmp_path, content, line, message):
    [(found_line, found)] = complaints(tmp_path, content)
    assert message in found
    assert found_line == line


def test_a_key_is_not_looked_for_inside_a_long_string(tmp_path):
    found = complaints(tmp_path, '[cat]\nfur = """\nsize = 2\n"""\nsize = 900\n')
    assert [line for line, _ in found] == [2, 5]


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(StyleError, match=r"nowhere\.toml: cannot read"):
        load_style(tmp_path / "nowhere.toml")


def test_the_shipped_file_must_have_every_key(tmp_path, monkeypatch):
    text = shipped_style().read_text(encoding="utf-8")
    path = tmp_path / "style.toml"
    path.write_text(text.replace("\nfur =", "\n# fur ="), encoding="utf-8")
    monkeypatch.setattr(reader, "shipped_style", lambda: path)
    with pytest.raises(StyleError, match=r"style\.toml:\d+: \[cat\] lacks fur\. Add a colour"):
        load_style()


@settings(max_examples=40)
@given(st.integers(0, 200), st.integers(0, 8), st.text(max_size=4))
def test_a_slip_of_the_hand_loads_or_is_explained(tmp_path_factory, at, cut, typed):
    text = SAMPLE.read_text()
    path = tmp_path_factory.getbasetemp() / "slip.toml"
    path.write_bytes((text[:at] + typed + text[at + cut :]).encode())
    try:
        assert load_style(path).values.keys() == sections().keys()
    except StyleError as error:
        assert str(error).startswith(str(path))
