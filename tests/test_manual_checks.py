"""The checks on the manual's examples fail when they should."""

import pytest
from manual import first_missing_line, run_examples

OUTPUT = "band   AUC\n   0  0.934\n   1  -0.5\nwrote model in 3 s\n"


@pytest.mark.parametrize(
    ("promised", "missing"),
    [
        ("band AUC\n...\n\n1 -0.5", None),
        ("0 0.9...\nwrote ... s", None),
        ("wrote model", None),
        ("0 0.93", "0 0.93"),
        ("0.5", "0.5"),
        ("1 -0.5\nband AUC", "band AUC"),
        ("band AUC\nband AUC", "band AUC"),
    ],
)
def test_promised_lines(promised, missing):
    assert first_missing_line(promised, OUTPUT) == missing


@pytest.mark.parametrize(
    ("page", "complaint"),
    [
        ("```sh\nfalse\n```\n", "failed"),
        ("```sh\necho a\n```\n\n```text\nb\n```\n", "'b' is missing"),
        ("```python\nprint(1)\n```\n```python\nprint(2)\n```\n```text\n1\n```", "'1' is missing"),
        ("```sh\npython -c 1/0 || true\n```\n", "a traceback"),
        ("```python\nimport warnings\nwarnings.warn('old')\n```\n", "unexpected warning"),
        ("```sh\ntmvapy apply --help -o none.root\n```\n", "none.root was not written"),
    ],
)
def test_a_wrong_example_fails(page, complaint, tmp_path):
    with pytest.raises(AssertionError, match=complaint):
        run_examples(page, tmp_path)


def test_text_after_prose_is_no_output(tmp_path):
    run_examples("```sh\necho a > made\n```\n\nA sketch:\n\n```text\nb\n```\n", tmp_path)
    assert (tmp_path / "made").read_text() == "a\n"
