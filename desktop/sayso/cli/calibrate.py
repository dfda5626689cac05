"""The command that fits a site's own calibration."""

from contextlib import nullcontext
from pathlib import Path

from sayso.cli.measure import of_station
from sayso.cli.options import DEFAULTS, Flag, Options, progress_bars
from sayso.faults import Fault

_NOT_BETTER = 3


def calibrate(
    manifest: Path | None = None,
    /,
    *,
    test: Path | None = None,
    encoder: Path | None = None,
    dry_run: Flag = False,
    reset: Flag = False,
    options: Options = DEFAULTS,
) -> int:
    """Fit a site's own recordings, and install the fit if it is better on held-out speakers.

    Parameters
    ----------
    manifest
        The recordings. A third of the speakers are held out, unless there is a test manifest.
    test
        A manifest of other speakers, to check the fit on.
    encoder
        The JSON manifest of another ONNX encoder, to match with in place of the present one.
    dry_run
        Compare, and install nothing. It needs no passphrase.
    reset
        Go back to the shipped encoder and calibration.
    """
    from sayso.cli.signing_in import signed_in
    from sayso.lab import calibrating, tables
    from sayso.lab.manifest import read_manifest
    from sayso.voice.models import load_ear
    from sayso.voice.site_encoder import bring

    if reset == bool(manifest) or (reset and (test or encoder or dry_run)):
        raise Fault("Give either a manifest or --reset alone.")
    if not manifest:
        with signed_in(options) as operator:
            operator.use_shipped_calibration()
        options.report({"reset": True}, "The station uses the shipped encoder and calibration.")
        return 0
    matcher, policy = of_station(options)
    entries, held_out = read_manifest(manifest), read_manifest(test) if test else None
    sides = calibrating.split(entries, held_out, matcher.backend.calibration)
    brought = bring(encoder) if encoder else None
    with nullcontext() if dry_run else signed_in(options) as console:
        with progress_bars() as progress:
            ear = load_ear(options.models, progress)
            result = calibrating.compare(sides, ear, matcher, brought, policy, progress)
        if console and not result.objection:
            console.install_calibration(result.calibration, result.brought)
    installed = bool(console) and not result.objection
    verdict = f"Not installed: {result.objection}." if result.objection else "It is better."
    if installed:
        verdict += " It is installed; restart the window to use it."
        verdict += " Everyone has to enroll again, for the new encoder." * bool(brought)
    options.report(
        {
            "better": not result.objection,
            "installed": installed,
            "objection": result.objection,
            "present": result.present.as_json(),
            "fitted": result.fitted.as_json(),
        },
        f"{tables.side_by_side(result.present, result.fitted).text()}\n\n{verdict}",
    )
    return _NOT_BETTER if result.objection else 0
