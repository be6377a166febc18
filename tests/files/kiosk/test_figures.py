import errno
import json

from subterra_game.files.folders import data_folder
from subterra_game.files.kiosk import figures
from subterra_game.files.kiosk.figures import Day, Figures
from subterra_game.files.notices import NoticeKind
from subterra_game.files.writer import Writer


def test_two_kiosks_add_up_and_a_full_disk_loses_no_count(monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "full")

    writer = Writer()
    one, other = Figures(writer), Figures(writer)
    other.add(Day(visits={"tr": 1}, seconds=60))
    writer.flush()
    with monkeypatch.context() as patched:
        patched.setattr(figures, "store", full)
        one.add(Day(visits={"tr": 1, "en": 1}, finished=1))
        one.add(Day(abandoned=2, seconds=60))
        assert [day.totals for day in one.days()[0].values()] == [(3, 1, 2, 2)]
    assert [day.totals for day in other.days()[0].values()] == [(3, 1, 2, 2)]


def test_a_file_that_holds_anything_but_counts_is_set_aside():
    kept = Figures(Writer())
    kept.add(Day(finished=1))
    good = kept.days()[0]
    (data_folder() / "figures.json").write_text(json.dumps({"days": {"2026-01-01": {"finished": "=1+1"}}}))
    days, notices = kept.days()
    assert (days, [it.kind for it in notices]) == (good, [NoticeKind.RESTORED])
