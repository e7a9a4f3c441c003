"""A mark for functions that a Pico should keep in its flash, and not in its heap."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeVar

    Function = TypeVar("Function", bound=Callable[..., Any])


def seldom(function: "Function") -> "Function":
    """
    A Pico loads such a function at each call, which takes about 5 ms, and then forgets it. Elsewhere this changes
    nothing. host/pawboard/install/seldom_code.py does the work.

    The function must not assign to a global. Each call takes more of the Pico's small stack, as imports do, so do not
    mark one that runs while modules are importing one another, or that leads to such imports.
    """
    return function
