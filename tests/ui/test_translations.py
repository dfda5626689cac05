import re
import shutil
from string import Template
from xml.etree import ElementTree

import pytest

from sayso.bundled import RESOURCES
from support import translations


def test_the_translation_files_are_up_to_date(tmp_path):
    copy = shutil.copytree(translations.FOLDER, tmp_path / "copy")
    translations.update(copy)
    for path in copy.iterdir():
        assert path.read_bytes() == (translations.FOLDER / path.name).read_bytes(), path.name


@pytest.mark.parametrize("language", translations.TRANSLATED)
def test_everything_is_translated_with_the_same_blanks(language):
    messages = list(ElementTree.parse(translations.FOLDER / f"{language}.ts").iter("message"))
    assert len(messages) > 200
    for message in messages:
        english, translated = message.findtext("source"), message.find("translation")
        assert translated.text, english
        assert not translated.attrib, english
        assert sorted(re.findall("{.*?}", translated.text)) == sorted(re.findall("{.*?}", english))
    notice, original = (
        (RESOURCES / "consent" / f"{one}.txt").read_text("utf-8") for one in (language, "en")
    )
    assert set(Template(notice).get_identifiers()) == set(Template(original).get_identifiers())
    assert notice.count("\n\n") == original.count("\n\n") + 1  # the mark of a model's translation
