"""Rendering templates against one database."""

import re
import shlex
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import date
from functools import cached_property
from pathlib import Path
from pickle import UnpicklingError
from typing import Any

import jinja2
from jinja2.bccache import Bucket
from markupsafe import Markup
from platformdirs import user_cache_path

from dyncent_sql.centrality.top import CLEAR_LEAD
from dyncent_sql.choices import Names, choose
from dyncent_sql.errors import DyncentError
from dyncent_sql.forecast import models
from dyncent_sql.forecast.backtest import FEWEST_INTERVALS
from dyncent_sql.forecast.forecast import advice
from dyncent_sql.report import assets, wording
from dyncent_sql.report.charts import Drawing, drawing
from dyncent_sql.report.packing import packed
from dyncent_sql.report.queries import Queries, Rows
from dyncent_sql.report.scope import literal


class _Compiled(jinja2.FileSystemBytecodeCache):
    """Compiling the templates takes a fifth of a small report's time."""

    def __init__(self) -> None:
        super().__init__(str(user_cache_path("dyncent")), "report-%s.jinja")

    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError, EOFError, UnpicklingError):
            super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            super().dump_bytecode(bucket)


class Page:
    """What a template can ask for. It remembers which rows its charts need."""

    def __init__(
        self,
        queries: Queries,
        sections: Names = None,
        title: str | None = None,
    ) -> None:
        self.queries = queries
        self.title = title
        known = assets.section_templates()
        names = choose("section", sections, known, known)
        self._templates = {name: known[name] for name in names}
        self._are_named = bool(sections)
        self._embedded: dict[str, Rows] = {}

    def render(self, template: str | Path, **more: Any) -> str:
        """One of the templates under reports/ by name, or a user's own by path."""
        self._embedded.clear()
        if isinstance(template, str):
            return self._environment.get_template(template).render(more)
        source = template.read_text(encoding="utf-8")
        try:
            return self._environment.from_string(source).render(more)
        except jinja2.TemplateError as error:
            line = f", line {error.lineno}" if hasattr(error, "lineno") else ""
            raise DyncentError(
                f"{template}{line}: {error}\nCorrect the template. Nothing was written."
            ) from error

    @cached_property
    def _environment(self) -> jinja2.Environment:
        scope, path = self.queries.scope, self.queries.session.path
        calendar = wording.Calendar(scope.settings["interval"])
        environment = jinja2.Environment(
            loader=jinja2.FileSystemLoader(assets.FOLDER),
            bytecode_cache=_Compiled(),
            optimized=False,  # or it would keep what a filter gave for one database
            autoescape=True,
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        environment.filters |= wording.FILTERS
        environment.filters["as_chosen"] = self.queries.as_chosen
        environment.filters["with_choices"] = self._with_choices
        environment.filters |= {
            each.__name__: each
            for each in (calendar.when, calendar.during, calendar.period)
        }
        environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
        environment.globals |= {
            "heading": self.title or (path.stem if path else "Network report"),
            "database": shlex.quote(path.name) if path else "DB",
            "today": date.today(),
            "frame": scope,
            "calendar": calendar,
            "default_model": models.DEFAULT,
            "advice": advice,
            "clear_lead": CLEAR_LEAD,
            "fewest_intervals": FEWEST_INTERVALS,
            "rows": self.queries.named,
            "query": self.queries.of,
            "embed": self._embed,
            "drawing": self._drawing,
            "datasets": self._datasets,
            "sections": self._sections,
            "shown": list(self._templates),
            "are_named": self._are_named,
            "has_intervals": bool({"top", "network"} & self._templates.keys()),
            "asset": lambda name: Markup(assets.text_of(name)),
        }
        return environment

    def _drawing(self, name: str, **choices: Any) -> Drawing:
        found = drawing(self.queries, name, choices)
        self._embedded |= found.sources
        return found

    def _embed(self, *names: str) -> str:
        """Put these queries' rows in the page, for its scripts."""
        self._embedded |= {name: self.queries.named(name) for name in names}
        return ""

    def _with_choices(self, sql: str) -> Markup:
        """A query as HTML, with a place for each choice that a script keeps current."""
        known = self.queries.scope.parameters() | {"node": self.queries.scope.wanted}
        parts = re.split(r"\$(measure|now_id|node|side|grouped_by)\b", sql)
        place = Markup('<var data-choice="{}">{}</var>')
        parts[1::2] = [place.format(n, literal(known.get(n))) for n in parts[1::2]]
        return Markup().join(parts)

    def _datasets(self) -> dict[str, str]:
        return {name: packed(self._embedded[name]) for name in sorted(self._embedded)}

    def _sections(self) -> dict[str, Any]:
        """Each section as a Jinja module: it prints as HTML, and has a `title`.

        Most of the time goes to planning queries, which takes one core each.
        """
        is_alone = self.queries.session.resources.threads == 1
        with ThreadPoolExecutor(1 if is_alone else len(self._templates)) as pool:
            modules = pool.map(
                lambda name: self._environment.get_template(name).make_module(),
                self._templates.values(),
            )
            return dict(zip(self._templates, modules, strict=True))
