import errno
import io
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations
from pathlib import Path

import matplotlib
import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.text import Text
from PIL import Image

from parlour.core.errors import BadInput, Trouble
from parlour.stats import plots

RESULTS = (7, 5, 12, 3, 5, 1)


def picture(figure):
    return Image.open(io.BytesIO(plots.png(figure)))


def test_the_histogram_shows_the_results():
    bars, running = plots.histogram(RESULTS).axes
    boxes = [path.get_extents() for path in bars.collections[0].get_paths()]
    heights = {round(box.intervalx.mean(), 6): box.height for box in boxes}
    assert heights == {1: 1, 3: 1, 5: 2, 7: 1, 12: 1}
    assert (bars.get_xlabel(), bars.get_ylabel()) == ("Pegs left", "Games")
    assert list(bars.get_xticks()) == list(range(1, 14))
    assert list(bars.get_yticks()) == [0, 1, 2]
    marks = {line.get_label(): line.get_xdata()[0] for line in bars.lines}
    assert marks == {"Latest: 1": 1, "Average: 5.5": 5.5, "Random play: 7.6": 7.6}
    assert bars.lines[0].get_marker() == "v"
    assert list(running.lines[1].get_ydata()) == [7, 6, 8, 6.75, 6.4, 5.5]


def test_a_trend_averages_the_last_ten():
    dots, _, line = plots.trend(range(1, 13), "Pegs left").axes[0].lines
    assert list(dots.get_ydata()) == list(range(1, 13))
    assert list(line.get_ydata()) == [1, 1.5, 2, 2.5, 3, 3.5, 4, 4.5, 5, 5.5, 6.5, 7.5]
    line = plots.trend([1, 0, 0.5, 0.5], "Escapes", rate=True).axes[0].lines[-1]
    assert list(line.get_ydata()) == [100, 50, 50, 50]


@pytest.mark.parametrize("width", [280, 480, 560, 900])
@pytest.mark.parametrize("results", [(), (32,), RESULTS, (9, 21, 32, 32) * 25_000], ids=len)
def test_all_text_is_legible_inside_the_picture_and_clear_of_other_text(results, width):
    for figure in (
        plots.histogram(results, width=width),
        plots.trend(results, "Moves over par", width=width),
        plots.trend([pegs % 2 for pegs in results], "Escapes", rate=True, width=width),
    ):
        renderer = FigureCanvasAgg(figure).get_renderer()
        figure.draw(renderer)
        texts = [text for text in figure.findobj(Text) if text.get_visible() and text.get_text()]
        assert min(text.get_fontsize() for text in texts) * 96 / 72 >= 12
        boxes = [(text.get_text(), text.get_window_extent(renderer)) for text in texts]
        for words, box in boxes:
            assert figure.bbox.contains(*box.min), words
            assert figure.bbox.contains(*box.max), words
        for (one, first), (other, second) in combinations(boxes, 2):
            assert not first.overlaps(second), (one, other)


@pytest.mark.parametrize(("theme", "width"), [("light", 283), ("dark", 721)])
def test_the_page_gets_a_transparent_picture_at_twice_the_size(theme, width):
    with matplotlib.rc_context({"savefig.bbox": "tight", "text.usetex": True}):
        image = picture(plots.histogram(RESULTS, theme, width))
    assert image.size == (2 * width, 2 * plots.HISTOGRAM_HEIGHT)
    assert image.getpixel((0, 0))[3] == 0
    colours = [colour for _, colour in image.getcolors(2**20) if colour[3] > 128]
    assert all(blue <= green for _, green, blue, _ in colours)
    image = picture(plots.trend(RESULTS, "Costs $1 or $2^", theme=theme, width=width))
    assert image.size == (2 * width, 2 * plots.TREND_HEIGHT)


@pytest.mark.parametrize("options", [{"theme": "blue"}, {"width": 279}, {"width": 10**9}])
def test_an_unknown_theme_or_width_is_refused(options):
    with pytest.raises(BadInput):
        plots.histogram(RESULTS, **options)


def test_threads_draw_the_same_picture():
    with ThreadPoolExecutor(4) as pool:
        pictures = set(pool.map(lambda _: plots.png(plots.histogram(RESULTS)), range(4)))
    assert pictures == {plots.png(plots.histogram(RESULTS))}


def test_files_are_saved_by_their_ending_on_an_opaque_card(tmp_path):
    figure = plots.histogram(RESULTS)
    plots.png(figure)
    for name, start in {"a.PNG": b"\x89PNG", "a.svg": b"<?xml", "a.pdf": b"%PDF"}.items():
        plots.save(figure, tmp_path / name)
        assert (tmp_path / name).read_bytes().startswith(start)
    with Image.open(tmp_path / "a.PNG") as image:
        assert image.getpixel((0, 0)) == (0xFF, 0xFA, 0xF0, 0xFF)


@pytest.mark.parametrize(("name", "cure"), [("a.gif", ".png"), ("no/a.png", "no such folder")])
def test_a_bad_name_is_refused(tmp_path, name, cure):
    with pytest.raises(BadInput, match=cure):
        plots.save(plots.histogram(RESULTS), tmp_path / name)


def test_a_full_disk_leaves_no_half_picture(tmp_path, monkeypatch):
    class Full(io.FileIO):
        def write(self, data):
            super().write(data[:10])
            raise OSError(errno.ENOSPC, "No space left on device")

    figure, out, real = plots.histogram(RESULTS), tmp_path / "a.png", Path.open
    monkeypatch.setattr(
        Path, "open", lambda path, *a, **k: (Full if path == out else real)(path, *a, **k)
    )
    with pytest.raises(Trouble, match="No space"):
        plots.save(figure, out)
    assert not out.exists()


def test_drawing_is_lazy_and_silent_without_a_settings_folder(tmp_path):
    (tmp_path / "file").touch()
    script = (
        "import sys; from parlour.stats import plots; assert 'matplotlib' not in sys.modules;"
        "plots.png(plots.histogram([3])); assert 'matplotlib.pyplot' not in sys.modules"
    )
    env = os.environ | {"MPLCONFIGDIR": str(tmp_path / "file" / "below")}
    done = subprocess.run([sys.executable, "-c", script], env=env, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
