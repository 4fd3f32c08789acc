from tools import translations


def test_the_translators_template_is_up_to_date():
    on_disk = translations.TEMPLATE.read_text(encoding="utf-8")
    assert on_disk == translations.template(), "run python -m tools.translations"
