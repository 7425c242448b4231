"""The filter language: text such as "position = BTN and not three_bet", compiled to SQL with parameters."""

from warehouse.filters.compiler import Condition, compile_decision, compile_filter
from warehouse.filters.text import FilterError, combine, quote

__all__ = ["Condition", "FilterError", "combine", "compile_decision", "compile_filter", "quote"]
