//! The custom properties of tiles, objects and layers.

use super::super::json::Json;
use super::super::limits;
use super::element::Element;
use crate::base::{CompactCollect, Result, Value};
use std::collections::BTreeSet;

/// Named values, in the file's order.
pub(super) type Properties = Vec<(String, Value)>;

/// The properties of `node`. One whose value does not fit its type stays a text.
pub(super) fn read(node: Element) -> Result<Properties> {
    match node {
        Element::Xml(_) => xml_table(node, 0),
        Element::Json(json) => Ok(from_json(json.get("properties"))),
    }
}

/// The properties in a JSON list. Before Tiled 1.2 they were a plain table.
pub(super) fn from_json(json: &Json) -> Properties {
    let listed = json.list().iter().filter_map(|p| Some((p.get("name").text()?.to_owned(), json_value(p))));
    listed.chain(json.entries().iter().map(|(key, value)| (key.clone(), value.value()))).collect()
}

/// `own`, after those of `inherited` that it does not override.
pub(super) fn overriding(inherited: &Properties, own: Properties) -> Properties {
    let overridden: BTreeSet<&str> = own.iter().map(|(key, _)| key.as_str()).compact_collect();
    let kept: Properties = inherited.iter().filter(|(key, _)| !overridden.contains(key.as_str())).cloned().collect();
    kept.into_iter().chain(own).collect()
}

/// `properties`, with each of Tiled's colours, which are `#AARRGGBB`, as a world file writes it.
pub(super) fn with_alpha_last(mut properties: Properties) -> Properties {
    for (_, value) in &mut properties {
        if let Some(text) = value.as_text().filter(|it| it.len() == 9 && it.starts_with('#') && it.is_ascii()) {
            *value = Value::Text(format!("#{}{}", &text[3..], &text[1..3]));
        }
    }
    properties
}

/// The value of a property or a member.
pub(super) fn json_value(property: &Json) -> Value {
    let value = property.get("value");
    match (property.get("type").text(), value.number()) {
        (Some("list"), _) => Value::List(value.list().iter().map(json_value).collect()),
        (Some("float"), Some(number)) => Value::Float(number),
        _ => value.value(),
    }
}

fn xml_table(node: Element, depth: u64) -> Result<Properties> {
    let all = node.child("properties").map_or(Vec::new(), |table| table.children("property", ""));
    all.into_iter().map(|p| Ok((p.text("name").unwrap_or("").to_owned(), xml_value(p, depth + 1)?))).collect()
}

fn xml_value(node: Element, depth: u64) -> Result<Value> {
    limits::NESTING.check(depth).map_err(|error| node.place(error))?;
    let inner = if let Element::Xml(element) = node { element.text() } else { None };
    let text = node.text("value").or(inner).unwrap_or("");
    let typed = match node.text("type").unwrap_or("string") {
        "class" => Some(Value::Table(xml_table(node, depth)?)),
        "list" => {
            let items = node.children("item", "").into_iter().map(|item| xml_value(item, depth + 1));
            Some(Value::List(items.collect::<Result<_>>()?))
        }
        "bool" => text.trim().to_ascii_lowercase().parse().ok().map(Value::Bool),
        "int" | "object" => text.trim().parse().ok().map(Value::Int),
        "float" => text.trim().parse().ok().filter(|number: &f64| number.is_finite()).map(Value::Float),
        _ => None,
    };
    Ok(typed.unwrap_or_else(|| Value::Text(text.to_owned())))
}
