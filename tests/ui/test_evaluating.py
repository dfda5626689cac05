from PySide6.QtWidgets import QFileDialog

from support.manifests import two_voices


def test_an_operator_evaluates_a_manifest_and_saves_the_report(window, site, tmp_path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(tmp_path / "m.csv"), ""))
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "r.html"), ""))
    site.set_policy(limits={"first_try_failure": 1.0})  # the voices are synthetic, and so suspect
    window.sign_in()
    window.press("Evaluate recordings")
    window.wait(lambda: window.application.desk.models.ear)
    window.press("Choose a manifest")
    window.see("m.csv: No such file")
    two_voices(tmp_path / "m.csv")
    window.press("Choose a manifest")
    window.see("too few speakers to tell")
    window.see("False matches by strangers")
    assert window.find("DET plot").renderer().isValid()
    window.press("Save the report")
    window.see("Saved as")
    assert "Threat model" in (tmp_path / "r.html").read_text("utf-8")
    assert site.store.people.count() == site.store.voiceprints.count() == 0
