//! The JSON Schema of spec files, for completion and checks in editors.

use std::borrow::Cow;

use schemars::generate::SchemaSettings;
use schemars::transform::{RecursiveTransform, Transform};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde_json::{Map, Value as Json, json};
use strum::{EnumMessage, IntoEnumIterator, VariantNames};

use super::keys::Key;
use super::{Kind, Machine, Tolerance, containers, placement, timing};
use crate::value::{DType, ErrorClass, Form, ToMethod, Value};

/// The JSON Schema (draft 7) of a spec file. Some rules, such as unique names, only [`load`](super::load) checks.
pub fn schema() -> Json {
    let mut generator = SchemaSettings::draft07().into_generator();
    let kinds = [Kind::Placement, Kind::Containers, Kind::Fallback, Kind::Timing].map(|kind| {
        json!({
            "if": {"properties": {"kind": {"const": kind}}, "required": ["kind"]},
            "then": {"properties": {"cases": {"items": case(kind, &mut generator)}}},
        })
    });
    let kind = generator.subschema_for::<Kind>();
    let mut definitions = generator.take_definitions(true);
    for definition in definitions.values_mut().filter_map(|json| <&mut Schema>::try_from(json).ok()) {
        RecursiveTransform(allow_variables_inside).transform(definition);
    }
    let variable = json!({"description": "A variable of `each`.", "type": "string", "pattern": r"^\$\w+$|\$\{\w+\}"});
    definitions.insert("Variable".into(), variable);
    json!({
        "$schema": generator.settings().meta_schema,
        "title": "A tenspec spec file",
        "type": "object",
        "properties": {"kind": kind, "cases": {"type": "array", "minItems": 1}},
        "required": ["kind", "cases"],
        "additionalProperties": false,
        "allOf": kinds,
        "definitions": definitions,
    })
}

fn case(kind: Kind, generator: &mut SchemaGenerator) -> Json {
    let describe = |key: Key| {
        let mut schema = value_of(key, generator);
        allow_variables_inside(&mut schema);
        let mut schema = schema.to_value();
        if !matches!(key, Key::Name | Key::Each | Key::Given | Key::Program) {
            allow_variable(&mut schema);
        }
        schema["description"] = key.get_documentation().into();
        (key.name().to_owned(), schema)
    };
    let properties: Map<String, Json> = Key::all_of(kind).map(describe).collect();
    let needs = |keys: &[Key]| json!({"required": keys.iter().map(|key| key.name()).collect::<Vec<_>>()});
    let body = match kind {
        Kind::Fallback => needs(&[Key::Program]),
        Kind::Placement => needs(&[Key::Steps]),
        Kind::Containers => needs(&[Key::Input, Key::Apply]),
        Kind::Timing => json!({"oneOf": [needs(&[Key::Repeat]), needs(&[Key::Format])]}),
    };
    json!({
        "type": "object",
        "properties": properties,
        "additionalProperties": false,
        "allOf": [needs(&[Key::Name]), body],
        "not": needs(&[Key::Expect, Key::Raises]),
    })
}

fn value_of(key: Key, generator: &mut SchemaGenerator) -> Schema {
    match key {
        Key::Name | Key::Warns | Key::Given | Key::Program => json_schema!({"type": "string", "minLength": 1}),
        Key::Each => json_schema!({
            "type": "object",
            "minProperties": 1,
            "additionalProperties": {"type": "array", "minItems": 1},
        }),
        Key::Raises => {
            let classes = generator.subschema_for::<ErrorClass>();
            let mut detailed = json_schema!({
                "type": "object",
                "properties": {"type": classes, "match": {"type": "string", "minLength": 1}},
                "required": ["type"],
                "additionalProperties": false,
            });
            allow_variables_inside(&mut detailed);
            json_schema!({"anyOf": [classes, detailed]})
        }
        Key::Expect | Key::Input | Key::GpuElapsedMs => generator.subschema_for::<Value>(),
        Key::Machine => generator.subschema_for::<Machine>(),
        Key::Tolerance => generator.subschema_for::<Tolerance>(),
        Key::Steps => generator.subschema_for::<Vec<placement::Step>>(),
        Key::Apply => generator.subschema_for::<containers::Apply>(),
        Key::SameObject => generator.subschema_for::<bool>(),
        Key::Clock => generator.subschema_for::<Vec<f64>>(),
        Key::Repeat => generator.subschema_for::<timing::Repeat>(),
        Key::Format => generator.subschema_for::<timing::Format>(),
    }
}

/// Lets `$name` stand for each property or item.
fn allow_variables_inside(schema: &mut Schema) {
    if let Some(Json::Object(properties)) = schema.get_mut("properties") {
        properties.values_mut().for_each(allow_variable);
    }
    schema.get_mut("items").into_iter().for_each(allow_variable);
}

fn allow_variable(schema: &mut Json) {
    let description = schema.as_object_mut().and_then(|schema| schema.remove("description"));
    *schema = json!({"anyOf": [schema.take(), {"$ref": "#/definitions/Variable"}]});
    if let Some(description) = description {
        schema["description"] = description;
    }
}

impl JsonSchema for Value {
    fn schema_name() -> Cow<'static, str> {
        "Value".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let value = generator.subschema_for::<Value>();
        let plain = [
            json!({"type": ["null", "boolean", "number", "string"]}),
            json!({"type": "array", "items": value}),
            json!({"type": "object", "propertyNames": {"not": {"enum": Form::VARIANTS}}, "additionalProperties": value}),
        ];
        let forms = Form::iter().map(|form| {
            let name: &str = form.into();
            let options = form.options().iter().map(|&option| (option.to_owned(), form_option(option, generator)));
            let properties: Map<String, Json> = options.chain([(name.to_owned(), json!(value))]).collect();
            json!({"type": "object", "properties": properties, "required": [name], "additionalProperties": false})
        });
        json_schema!({"anyOf": plain.into_iter().chain(forms).collect::<Vec<_>>()})
    }
}

fn form_option(option: &str, generator: &mut SchemaGenerator) -> Json {
    match option {
        "dtype" => generator.subschema_for::<DType>().into(),
        "shape" => generator.subschema_for::<Vec<usize>>().into(),
        "no_init" => generator.subschema_for::<Vec<String>>().into(),
        "scalar" | "frozen" => json!({"type": "boolean"}),
        "to" => json!({"enum": ToMethod::VARIANTS}),
        _ => json!({"type": "string"}),
    }
}
