from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar, cast

Function = TypeVar("Function", bound=Callable[..., Any])


def memoized(function: Function) -> Function:
    """`functools.cache`, but keeping the signature, which matters for generic functions of types."""
    return cast(Function, cache(function))
