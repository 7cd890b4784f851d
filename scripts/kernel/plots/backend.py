"""The matplotlib backend: `plt.show()` puts the open figures in the cell."""

from matplotlib.backend_bases import FigureManagerBase
from matplotlib.backends.backend_agg import FigureCanvasAgg

from kernel.output.display import Display


class FigureManager(FigureManagerBase):
    def show(self) -> None:
        if Display.current:
            Display.current.figure(self.canvas.figure)

    @classmethod
    def pyplot_show(cls, *, block: bool | None = None) -> None:
        if Display.current:
            Display.current.open_figures()


class FigureCanvas(FigureCanvasAgg):
    manager_class = FigureManager
