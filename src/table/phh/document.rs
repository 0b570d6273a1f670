//! One hand's TOML, as the little that a hand needs of it: its own fields, and the lists among them.

use toml_parser::decoder::{Encoding, IntegerRadix, ScalarKind};
use toml_parser::parser::{EventReceiver, parse_document};
use toml_parser::{ErrorSink, ParseError, Raw, Source, Span};

use super::bundle::Section;

/// A hand is parsed in one go, into many times its own size.
const LONGEST: usize = 1_000_000;
/// The parser recurses into lists and inline tables.
const DEEPEST: usize = 64;

#[derive(Debug, PartialEq)]
pub enum Value {
    Text(String),
    Bool(bool),
    /// In decimal, without underscores; or `inf` or `nan`.
    Number(String),
    List(Vec<Value>),
    Other,
}

impl Value {
    pub fn text(&self) -> Option<&str> {
        if let Value::Text(text) = self { Some(text) } else { None }
    }
}

/// The values of the fields with these names.
pub fn read(section: &Section, names: &'static [&'static str]) -> Result<Vec<Option<Value>>, String> {
    if section.text.len() > LONGEST {
        return Err("The hand is over 1 MB, which no real hand is".into());
    }
    let mut reader = Reader {
        source: section.text,
        names,
        values: names.iter().map(|_| None).collect(),
        headers_to_come: section.name.is_some().into(),
        key: None,
        field: None,
        depth: 0,
    };
    let mut error: Option<ParseError> = None;
    parse_document(&Source::new(section.text).lex().into_vec(), &mut reader, &mut error);
    let Some(error) = error else { return Ok(reader.values) };
    let before =
        section.text.bytes().take(error.unexpected().or(error.context()).map_or(0, |span| span.start()));
    let line = section.first_line + before.filter(|&byte| byte == b'\n').count();
    Err(format!("Line {line} is not valid TOML: {}", error.description()))
}

struct Reader<'a> {
    source: &'a str,
    names: &'static [&'static str],
    values: Vec<Option<Value>>,
    /// 1 before a hand's own header, 0 among its fields, and less in any table below them.
    headers_to_come: isize,
    /// This line's key, so far. A dotted one is kept as empty, since it names no field.
    key: Option<String>,
    /// Which of the names the value now being read belongs to.
    field: Option<usize>,
    depth: usize,
}

impl<'a> Reader<'a> {
    fn raw(&self, span: Span, encoding: Option<Encoding>) -> Raw<'a> {
        Raw::new_unchecked(self.source.get(span.start()..span.end()).unwrap_or_default(), encoding, span)
    }

    fn add(&mut self, value: Value) {
        match (self.field.map(|field| &mut self.values[field]), self.depth) {
            (Some(empty), 0) => *empty = Some(value),
            (Some(Some(Value::List(items))), 1) => items.push(value),
            _ => {}
        }
    }

    fn open(&mut self, value: Value, span: Span, error: &mut dyn ErrorSink) -> bool {
        self.add(value);
        self.depth += 1;
        if self.depth > DEEPEST {
            error.report_error(ParseError::new("it nests too deeply").with_unexpected(span));
        }
        self.depth <= DEEPEST
    }
}

impl EventReceiver for Reader<'_> {
    fn std_table_open(&mut self, _: Span, _: &mut dyn ErrorSink) {
        self.headers_to_come -= 1;
    }

    fn array_table_open(&mut self, _: Span, _: &mut dyn ErrorSink) {
        self.headers_to_come -= 1;
    }

    fn inline_table_open(&mut self, span: Span, error: &mut dyn ErrorSink) -> bool {
        self.open(Value::Other, span, error)
    }

    fn array_open(&mut self, span: Span, error: &mut dyn ErrorSink) -> bool {
        self.open(Value::List(Vec::new()), span, error)
    }

    fn inline_table_close(&mut self, _: Span, _: &mut dyn ErrorSink) {
        self.depth = self.depth.saturating_sub(1);
    }

    fn array_close(&mut self, _: Span, _: &mut dyn ErrorSink) {
        self.depth = self.depth.saturating_sub(1);
    }

    fn simple_key(&mut self, span: Span, encoding: Option<Encoding>, error: &mut dyn ErrorSink) {
        let mut key = String::new();
        self.raw(span, encoding).decode_key(&mut key, error);
        self.key = Some(if self.key.is_none() { key } else { String::new() });
    }

    fn key_val_sep(&mut self, span: Span, error: &mut dyn ErrorSink) {
        if self.depth == 0 {
            let is_own = self.headers_to_come == 0;
            self.field = self.names.iter().position(|&name| is_own && self.key.as_deref() == Some(name));
            if self.field.is_some_and(|field| self.values[field].is_some()) {
                error.report_error(ParseError::new("duplicate key").with_unexpected(span));
            }
        }
    }

    fn newline(&mut self, _: Span, _: &mut dyn ErrorSink) {
        self.key = None;
    }

    fn scalar(&mut self, span: Span, encoding: Option<Encoding>, error: &mut dyn ErrorSink) {
        let mut text = String::new();
        let value = match self.raw(span, encoding).decode_scalar(&mut text, error) {
            ScalarKind::String => Value::Text(text),
            ScalarKind::Boolean(truth) => Value::Bool(truth),
            ScalarKind::Float | ScalarKind::Integer(IntegerRadix::Dec) => Value::Number(text),
            _ => Value::Other,
        };
        self.add(value);
    }
}
