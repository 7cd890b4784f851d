"""What a page's cells share."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from kernel.process import Baseline

Json = dict[str, Any]
Namespace = dict[str, Any]


def fresh_namespace() -> Namespace:
    return {"__name__": "__main__"}


@dataclass
class Session:
    namespace: Namespace = field(default_factory=fresh_namespace)
    # Whatever else must go when the page does, keyed by the module that keeps it.
    kept: dict[str, Any] = field(default_factory=dict)
    emit: Callable[[Json], object] = lambda _event: None
    ask: Callable[[str], str] | None = None
    baseline: Baseline = field(default_factory=Baseline)


def reset(session: Session) -> Json:
    session.namespace = fresh_namespace()
    session.kept.clear()
    session.baseline.restore()
    return {}
