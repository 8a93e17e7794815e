"""The base of the small values that users are given."""

from typing import Any, NoReturn, Self, dataclass_transform


@dataclass_transform(frozen_default=True)
class Frozen:
    """Named fields that never change, compared by value.

    A tuple could never gain a field once users unpack it, and importing `dataclasses` would slow `mazzo --help`.
    """

    def __init__(self, *values: object, **named: object) -> None:
        kind = type(self)
        given = dict(zip(kind.__annotations__, values, strict=False)) | named
        vars(self).update(
            {name: given[name] if name in given else getattr(kind, name) for name in kind.__annotations__}
        )

    def _replace(self, **changes: Any) -> Self:
        return type(self)(**vars(self) | changes)

    def __eq__(self, other: object) -> bool:
        return vars(self) == vars(other) if type(other) is type(self) else NotImplemented

    def __hash__(self) -> int:
        return hash(tuple(vars(self).values()))

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError(f"a {type(self).__name__} cannot be changed.")

    def __repr__(self) -> str:
        fields = (f"{name}={value!r}" for name, value in vars(self).items() if not name.startswith("_"))
        return f"{type(self).__name__}({', '.join(fields)})"
