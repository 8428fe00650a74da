"""Writes the types and signatures of rustdoc's JSON as Rust.

A form that is not known here is an error, so that nothing is left out of the listing unnoticed.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

Json = Any


def tagged(value: Json) -> tuple[str, Json]:
    """The variant and the contents of an enum, as serde writes one."""
    return (value, None) if isinstance(value, str) else next(iter(value.items()))


def listed(parts: Iterable[str], before: str = "", after: str = "") -> str:
    """`parts` with commas between them, wrapped in `before` and `after` if there are any."""
    text = ", ".join(parts)
    return before + text + after if text else ""


@dataclass
class Speller:
    """Spells what `name_of` can name: it gives the name of the type or trait that a path stands for."""

    name_of: Callable[[Json], str]

    def type(self, value: Json) -> str:
        """A type."""
        match tagged(value):
            case ("primitive" | "generic", name):
                return name
            case ("resolved_path", path):
                return self.path(path)
            case ("borrowed_ref", it):
                lifetime = f"{it['lifetime']} " if it["lifetime"] else ""
                return f"&{lifetime}{'mut ' if it['is_mutable'] else ''}{self.type(it['type'])}"
            case ("tuple", types):
                return f"({listed(map(self.type, types))}{',' if len(types) == 1 else ''})"
            case ("slice", element):
                return f"[{self.type(element)}]"
            case ("array", it):
                return f"[{self.type(it['type'])}; {it['len']}]"
            case ("impl_trait", bounds):
                return f"impl {self.bounds(bounds)}"
            case ("dyn_trait", it):
                traits = [self.binder(one) + self.path(one["trait"]) for one in it["traits"]]
                return "dyn " + " + ".join(traits + ([it["lifetime"]] if it["lifetime"] else []))
            case ("function_pointer", it):
                inputs = listed(self.type(one) for _, one in it["sig"]["inputs"])
                return f"{self.binder(it)}fn({inputs}){self.output(it['sig'])}"
            case ("qualified_path", it):
                return f"{self.type(it['self_type'])}::{it['name']}"
        raise ValueError(f"cannot spell the type {value}")

    def path(self, path: Json) -> str:
        """A named type or trait, with its arguments."""
        match tagged(path["args"] or "none"):
            case ("none", _):
                return self.name_of(path)
            case ("angle_bracketed", it):
                arguments = [*map(self.argument, it["args"]), *map(self.constraint, it["constraints"])]
                return self.name_of(path) + listed(arguments, "<", ">")
            case ("parenthesized", it):
                return f"{self.name_of(path)}({listed(map(self.type, it['inputs']))}){self.output(it)}"
        raise ValueError(f"cannot spell the path {path}")

    def argument(self, value: Json) -> str:
        """What stands between angle brackets."""
        kind, it = tagged(value)
        return it if kind == "lifetime" else it["expr"] if kind == "const" else self.type(it)

    def constraint(self, value: Json) -> str:
        """`Item = T` or `Item: Bound`."""
        kind, it = tagged(value["binding"])
        return value["name"] + (f" = {self.type(it['type'])}" if kind == "equality" else f": {self.bounds(it)}")

    def bounds(self, bounds: Json) -> str:
        """Bounds, with plus signs between them."""
        return " + ".join(map(self.bound, bounds))

    def bound(self, value: Json) -> str:
        """A trait, a lifetime, or what an `impl Trait` captures."""
        match tagged(value):
            case ("trait_bound", it):
                return self.binder(it) + ("?" if it["modifier"] == "maybe" else "") + self.path(it["trait"])
            case ("outlives", lifetime):
                return lifetime
            case ("use", captured):
                return f"use<{listed(tagged(one)[1] for one in captured)}>"
        raise ValueError(f"cannot spell the bound {value}")

    def binder(self, owner: Json) -> str:
        """`for<'a> `, or nothing."""
        return listed((one["name"] for one in owner["generic_params"]), "for<", "> ")

    def parameters(self, generics: Json) -> str:
        """The generic parameters, without those that an `impl Trait` argument stands for."""
        written = (one for one in generics["params"] if not tagged(one["kind"])[1].get("is_synthetic"))
        return listed(map(self.parameter, written), "<", ">")

    def parameter(self, value: Json) -> str:
        """One generic parameter, with its bounds and its default."""
        kind, it = tagged(value["kind"])
        if kind == "const":
            return f"const {value['name']}: {self.type(it['type'])}" + (f" = {it['default']}" if it["default"] else "")
        bounds = " + ".join(it["outlives"]) if kind == "lifetime" else self.bounds(it["bounds"])
        default = f" = {self.type(it['default'])}" if it.get("default") else ""
        return value["name"] + (f": {bounds}" if bounds else "") + default

    def where(self, generics: Json) -> str:
        """The `where` clause, or nothing."""
        predicates = (one["bound_predicate"] for one in generics["where_predicates"])
        spelled = (f"{self.binder(it)}{self.type(it['type'])}: {self.bounds(it['bounds'])}" for it in predicates)
        return listed(spelled, " where ")

    def output(self, signature: Json) -> str:
        """The arrow and the return type, or nothing."""
        return f" -> {self.type(signature['output'])}" if signature["output"] else ""

    def function(self, name: str, function: Json) -> str:
        """A whole signature."""
        qualifiers = "".join(f"{word} " for word in ("const", "async", "unsafe") if function["header"][f"is_{word}"])
        inputs = listed(self.input(*one) for one in function["sig"]["inputs"])
        generics, output = function["generics"], self.output(function["sig"])
        return f"{qualifiers}fn {name}{self.parameters(generics)}({inputs}){output}{self.where(generics)}"

    def input(self, name: str, type_: Json) -> str:
        """One parameter of a function."""
        spelled = self.type(type_)
        if name == "self" and spelled in ("Self", "&Self", "&mut Self"):
            return spelled.replace("Self", "self")
        return f"{name.lstrip('_') or '_'}: {spelled}"
