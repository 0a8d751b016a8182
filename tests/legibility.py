"""Find what a reader would stumble on in a figure."""

from itertools import combinations

from matplotlib.backends.backend_agg import FigureCanvasAgg


def _tick_labels(axis):
    low, high = sorted(axis.get_view_interval())
    slack = 1e-9 * (high - low)
    ticks = zip(axis.get_major_ticks(), axis.get_majorticklocs())
    return [tick.label1 for tick, at in ticks if low - slack <= at <= high + slack]


def _texts(figure):
    texts = list(figure.texts)
    for ax in figure.axes:
        texts += [ax._left_title, *ax.texts]
        for axis in (ax.xaxis, ax.yaxis):
            ticks = (
                [tick.label2 for tick in axis.get_major_ticks()]
                if axis.get_label_position() == "right"
                else _tick_labels(axis)
            )
            low, high = ax.get_window_extent().intervaly
            if axis.get_label_position() == "right":
                ticks = [t for t in ticks if low - 9 < t.get_window_extent().y0 < high]
            texts += [axis.label, axis.offsetText, *ticks]
    texts += [text for legend in figure.legends for text in legend.texts]
    return [text for text in texts if text.get_visible() and text.get_text()]


def _unlabelled(figure):
    """An axis needs a label of its own or a shared one, unless its ticks are names."""
    for ax in (ax for ax in figure.axes if ax.get_label() != "<colorbar>"):
        for name, common in {"x": figure.get_supxlabel(), "y": figure.get_supylabel()}.items():
            group = getattr(ax, f"get_shared_{name}_axes")().get_siblings(ax)
            axes = [getattr(other, f"{name}axis") for other in group]
            ticks = [t.get_text() for a in axes for t in a.get_ticklabels()]
            named = any(text[:1].isalpha() or "°" in text for text in ticks)
            if not (common or named or any(axis.label.get_text() for axis in axes)):
                yield f"no {name} label on '{ax.get_title('left')}'"


def faults(figure):
    FigureCanvasAgg(figure).draw()
    boxes = [(text, text.get_window_extent()) for text in _texts(figure)]
    found = list(_unlabelled(figure))
    for text, box in boxes:
        if not all(figure.bbox.padded(1).contains(*corner) for corner in box.get_points()):
            found.append(f"'{text.get_text()}' is clipped")
        if text.get_fontsize() < 6:
            found.append(f"'{text.get_text()}' is under 6 points")
    for (a, first), (b, second) in combinations(boxes, 2):
        if first.padded(-1).overlaps(second.padded(-1)):
            found.append(f"'{a.get_text()}' overlaps '{b.get_text()}'")
    return found
