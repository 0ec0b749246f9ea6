"""Reports as text for a prompt, and as HTML for a notebook."""

from collections.abc import Iterable

from . import _native
from ._session import Session

# The page's rules, nested so that they reach nothing else. The buttons work only on the page, and
# Jupyter's own colours may be light where the page's are dark.
_STYLE = f"""
.ordinal-chomp {{
  {_native.STYLE.replace(":root", "&")}
  & {{ padding: 0.4rem 0.9rem; border-radius: 0.4rem; }}
  .further {{ display: none; }}
  table, tr, pre, code {{ color: inherit !important; background: none !important; }}
}}
"""
_STYLE = " ".join(_STYLE.split())


def as_text(reports: Iterable[_native.Report]) -> str:
    return "".join(Session().render(report, "prompt")[0] for report in reports).rstrip()


def as_html(reports: Iterable[_native.Report]) -> str | None:
    answers = [Session().render(report, "page")[0] for report in reports]
    body = "".join(f'<div class="answer">{answer}</div>' for answer in answers if answer)
    # MathJax would take the user's dollar signs for formulas.
    classes = "ordinal-chomp tex2jax_ignore mathjax_ignore"
    return f'<style>{_STYLE}</style><div class="{classes}">{body}</div>' if body else None
