"""Prints the public API, one promise a line, so that an API that only grows only gains lines.

Usage: listing.py DEFAULT.json HEADLESS.json, rustdoc's output with the default features and with none.
It fails on what the API must never hold: a dependency's type, a type that users cannot name, or an
enum or a struct with public fields that cannot grow.

Rustdoc leaves out what is implemented for `Box<dyn Monster>` and its like, so tests/it/api.rs holds that.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

from spelling import Json, Speller, listed, tagged

# The version of rustdoc's JSON that this was written for, which is that of Rust 1.95.
FORMAT = 57
HEADER = "// The public API of `adventure`. `.ci/api` compares this with the code, and `.ci/api --write` rewrites it."
STANDARD_CRATES = {"core", "alloc", "std"}
SERDE_CRATES = {"serde", "serde_core"}
# Of the traits that the compiler implements unasked, only these are promised.
AUTO_TRAITS = {"Send", "Sync"}
EXHAUSTIVE_STRUCTS = {"Vec2"}
# A blank line goes before each of these.
PARAGRAPHS = ("mod ", "struct ", "enum ", "trait ")


class Api:
    """The public items of one build of the crate."""

    def __init__(self, file: Path) -> None:
        self.crate: Json = json.loads(file.read_text(encoding="utf-8"))
        if (found := self.crate["format_version"]) != FORMAT:
            note = f"note: this rustdoc writes JSON of version {found}, not {FORMAT}. If this fails, use Rust 1.95."
            print(note, file=sys.stderr)
        self.spell = Speller(self.name_of)
        self.faults: set[str] = set()
        self.exports = sorted(self.walk(self.item(self.crate["root"]), ""), key=lambda one: one[0].split("::"))
        # An item goes by its shortest path. Any other is listed as a `use`.
        self.names: dict[int, str] = {}
        for path, item in sorted(self.exports, key=lambda one: one[0].count("::")):
            self.names.setdefault(item["id"], path)
        self.subject = ""

    def item(self, id_: int) -> Json:
        """The item with this id."""
        return self.crate["index"][str(id_)]

    def walk(self, module: Json, prefix: str) -> Iterator[tuple[str, Json]]:
        """Every path in `module`, and the item that it leads to."""
        for item in map(self.item, module["inner"]["module"]["items"]):
            name = item["name"]
            if use := item["inner"].get("use"):
                if str(use["id"]) not in self.crate["index"]:
                    sys.exit(f"error: {prefix}{use['name']} is re-exported from another crate")
                name, item = use["name"], self.item(use["id"])
                if use["is_glob"]:
                    yield from self.walk(item, prefix)
                    continue
            yield prefix + name, item
            if "module" in item["inner"] and not (use and prefix == "prelude::"):
                yield from self.walk(item, f"{prefix}{name}::")

    def name_of(self, path: Json) -> str:
        """What the listing calls a type or a trait."""
        if path["id"] in self.names:
            return self.names[path["id"]]
        crate, *modules, name = self.crate["paths"].get(str(path["id"]), {"path": ["adventure", path["path"]]})["path"]
        if crate in STANDARD_CRATES:
            # The crate has an `Error` and a `Result` of its own, and the standard library several.
            return "::".join(["std", *modules[:1], name]) if name in ("Error", "Result") else name
        if crate in SERDE_CRATES:
            return f"serde::{name}"
        # A supertrait that users cannot name is how a trait is sealed.
        if crate != "adventure" or not self.subject.startswith("trait "):
            self.faults.add(f"{self.subject} shows {crate}'s {name}, which is no part of the API")
        return name

    def lines(self) -> list[str]:
        """Every promise, in the order of the paths."""
        lines = []
        for path, item in self.exports:
            name = self.names[item["id"]]
            lines += self.describe(path, item) if name == path else [f"use {name} as {path}"]
        return lines

    def describe(self, name: str, item: Json) -> list[str]:
        """The promises that an item makes."""
        self.subject, spell = name, self.spell
        match tagged(item["inner"]):
            case ("module", _):
                return [f"mod {name}"]
            case ("function", it):
                return [spell.function(name, it)]
            case ("constant", it):
                return [f"const {name}: {spell.type(it['type'])} = {it['const']['value'] or it['const']['expr']}"]
            case ("assoc_const", it):
                return [f"const {name}: {spell.type(it['type'])}"]
            case ("type_alias", it):
                return [f"type {name}{spell.parameters(it['generics'])} = {spell.type(it['type'])}"]
            case ("macro", text):
                return [f"macro {name}! {rule.strip().split(' => ')[0]}" for rule in text.splitlines()[1:-1]]
            case ("struct_field", it):
                return [f"field {name}: {spell.type(it)}"]
            case ("variant", it):
                return [f"{openness(item)}variant {name}{self.variant_fields(it['kind'])}"]
            case ("struct" | "enum", it):
                return self.describe_type(name, item) + self.implementations(name, it["impls"])
            case ("trait", it):
                return self.describe_trait(name, it)
        raise ValueError(f"cannot list {name}, which is a {tagged(item['inner'])[0]}")

    def variant_fields(self, kind: Json) -> str:
        """What follows the name of a variant."""
        shape, it = tagged(kind)
        fields = [self.item(id_) for id_ in (it["fields"] if shape == "struct" else it or [])]
        types = [(field["name"], self.spell.type(field["inner"]["struct_field"])) for field in fields]
        if shape == "struct":
            return listed((f"{name}: {type_}" for name, type_ in types), " { ", " }")
        return listed((type_ for _, type_ in types), "(", ")")

    def describe_type(self, name: str, item: Json) -> list[str]:
        """A struct and its public fields, or an enum and its variants."""
        keyword, it = tagged(item["inner"])
        if keyword == "enum":
            members, private = it["variants"], False
        else:
            shape, inside = tagged(it["kind"])
            members = inside["fields"] if shape == "plain" else inside or []
            private = inside["has_stripped_fields"] if shape == "plain" else None in members
        members = [self.item(id_) for id_ in members if id_ is not None]
        if (members or not private) and not openness(item) and name not in EXHAUSTIVE_STRUCTS:
            self.faults.add(f"{name} cannot grow; mark it #[non_exhaustive]")
        head = f"{openness(item)}{keyword} {name}{self.spell.parameters(it['generics'])}"
        return [head + self.spell.where(it["generics"]), *self.members(name, members)]

    def members(self, owner: str, items: list[Json]) -> list[str]:
        """The promises of fields, variants, methods or constants, in the order of their names."""
        items = sorted(items, key=lambda item: item["name"])
        return [line for item in items for line in self.describe(f"{owner}::{item['name']}", item)]

    def describe_trait(self, name: str, trait: Json) -> list[str]:
        """A trait, and for each method whether an implementation must have it."""
        self.subject = f"trait {name}"
        bounds = f": {self.spell.bounds(trait['bounds'])}" if trait["bounds"] else ""
        head = f"trait {name}{self.spell.parameters(trait['generics'])}{bounds}{self.spell.where(trait['generics'])}"
        methods = sorted(map(self.item, trait["items"]), key=lambda method: method["name"])
        # They share the trait's line, since one more breaks every implementation.
        required = [method["name"] for method in methods if not method["inner"]["function"]["has_body"]]
        lines = [head + listed(required, " // requires ")]
        lines += [f"dyn {name}"] if trait["is_dyn_compatible"] else []
        for method, line in zip(methods, self.members(name, methods), strict=True):
            lines.append(line + (";" if method["name"] in required else " { .. }"))
        # Those for a struct or an enum of the API are listed with it.
        others = [id_ for id_ in trait["implementations"] if not self.is_ours(self.item(id_)["inner"]["impl"]["for"])]
        return lines + self.implementations(name, others)

    def is_ours(self, type_: Json) -> bool:
        """Whether a type is a struct or an enum of the API, or a reference to one."""
        kind, it = tagged(type_)
        if kind == "borrowed_ref":
            return self.is_ours(it["type"])
        return kind == "resolved_path" and it["id"] in self.names

    def implementations(self, owner: str, ids: list[int]) -> list[str]:
        """The inherent methods in these `impl` blocks, and then the traits that they implement."""
        inherent, traits = [], []
        for block in (self.item(id_)["inner"]["impl"] for id_ in ids):
            items = [self.item(id_) for id_ in block["items"]]
            if not block["trait"]:
                inherent += items
            elif is_promised(block):
                self.subject, spell, generics = owner, self.spell, block["generics"]
                types = [(one["name"], one["inner"]["assoc_type"]) for one in items if "assoc_type" in one["inner"]]
                body = listed((f"type {name} = {spell.type(it['type'])}" for name, it in types), " { ", " }")
                what = f"{spell.path(block['trait'])} for {spell.type(block['for'])}"
                # A type that is not generic meets its bounds or does not compile, so they say nothing.
                generic = any("type" in one["kind"] for one in generics["params"])
                traits.append(f"impl{spell.parameters(generics)} {what}{spell.where(generics) * generic}{body}")
        return self.members(owner, inherent) + sorted(set(traits))


def openness(item: Json) -> str:
    """The attribute that lets a type grow, if it has it."""
    return "#[non_exhaustive] " if "non_exhaustive" in item["attrs"] else ""


def is_promised(block: Json) -> bool:
    """Whether a trait's `impl` is one that the crate stands by, and not one that follows from others."""
    name = block["trait"]["path"]
    if block["is_synthetic"]:
        return name in AUTO_TRAITS and not block["is_negative"]
    return not block["blanket_impl"] and name != "StructuralPartialEq"


def main() -> None:
    """Prints the listing of both builds as one."""
    builds = [Api(Path(file)) for file in sys.argv[1:]]
    default, headless = (dict.fromkeys(build.lines()) for build in builds)
    if faults := set().union(*(build.faults for build in builds)):
        sys.exit("\n".join(f"error: {fault}" for fault in sorted(faults)))
    print(HEADER)
    for line in default | headless:
        only = "" if line in headless else " // only with the default features"
        only += "" if line in default else " // only without the default features"
        starts_item = line.removeprefix("#[non_exhaustive] ").startswith(PARAGRAPHS)
        print("\n" * starts_item + line + only)


if __name__ == "__main__":
    main()
