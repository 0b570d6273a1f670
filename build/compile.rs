//! Turns a Fluent message into the compact text that `src/text/render.rs` describes and reads.

use std::collections::BTreeSet;

use fluent_syntax::ast::{Expression, InlineExpression, Message, Pattern, PatternElement, VariantKey};
use fluent_syntax::unicode::unescape_unicode_to_string;

use crate::locale::Locale;

/// Any other function asks for an attribute.
const BUILT_IN: [&str; 5] = ["capital", "upper", "lower", "starts", "number"];
/// References that go deeper than this must go round in a circle.
const DEEPEST: usize = 16;

#[derive(Default)]
pub struct Compiled {
    pub code: String,
    /// Every variable, in the order of the arguments.
    pub variables: Vec<String>,
    /// The variables that its value shows, and does not only choose by.
    pub shown: BTreeSet<String>,
    /// The messages that have been copied into it.
    pub references: BTreeSet<String>,
}

/// `variables` have their places already. Any others come after them.
pub fn message(
    locale: &Locale,
    file: &str,
    message: &Message<String>,
    variables: Vec<String>,
) -> Result<Compiled, String> {
    let mut compiler =
        Compiler { locale, file, depth: 0, result: Compiled { variables, ..Compiled::default() } };
    let mut code = compiler.pattern(message.value.as_ref().ok_or("has no value")?)?;
    let shown = compiler.result.shown.clone();
    for attribute in &message.attributes {
        code += &placeable(&format!(".{}{}", field(&attribute.id.name), compiler.pattern(&attribute.value)?));
    }
    Ok(Compiled { code, shown, ..compiler.result })
}

/// Text with its length in front.
pub fn field(text: &str) -> String {
    format!("{}{text}", number(text.len()))
}

pub fn number(number: usize) -> char {
    char::from_u32(number as u32).expect("no count here reaches the surrogates")
}

fn placeable(expression: &str) -> String {
    format!("\u{1}{}", field(expression))
}

struct Compiler<'a> {
    locale: &'a Locale,
    file: &'a str,
    depth: usize,
    result: Compiled,
}

impl Compiler<'_> {
    fn pattern(&mut self, pattern: &Pattern<String>) -> Result<String, String> {
        let element = |element: &PatternElement<String>| match element {
            PatternElement::TextElement { value } => Ok(value.clone()),
            PatternElement::Placeable { expression } => self.expression(expression),
        };
        pattern.elements.iter().map(element).collect()
    }

    fn expression(&mut self, expression: &Expression<String>) -> Result<String, String> {
        match expression {
            Expression::Inline(InlineExpression::StringLiteral { value }) => {
                Ok(unescape_unicode_to_string(value).into())
            }
            Expression::Inline(InlineExpression::NumberLiteral { value }) => Ok(value.clone()),
            Expression::Inline(InlineExpression::Placeable { expression }) => self.expression(expression),
            Expression::Inline(InlineExpression::MessageReference { id, attribute: None }) => {
                self.copy(&id.name)
            }
            Expression::Inline(InlineExpression::TermReference { id, attribute: None, arguments: None }) => {
                self.copy(&format!("-{}", id.name))
            }
            Expression::Inline(inline) => Ok(placeable(&self.value(inline, true)?)),
            Expression::Select { selector, variants } => {
                let mut code = format!("?{}", field(&self.value(selector, false)?));
                let mut variants: Vec<_> = variants.iter().collect();
                variants.sort_by_key(|variant| variant.default);
                for variant in variants {
                    let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
                        &variant.key;
                    code += &(field(key) + &field(&self.pattern(&variant.value)?));
                }
                Ok(placeable(&code))
            }
        }
    }

    fn copy(&mut self, id: &str) -> Result<String, String> {
        let pattern = self.locale.find(self.file, id).ok_or(format!("refers to `{id}`, which is missing"))?;
        self.result.references.insert(id.into());
        self.depth += 1;
        let code = if self.depth > DEEPEST { Err("refers to itself".into()) } else { self.pattern(pattern) };
        self.depth -= 1;
        code
    }

    /// A variable, or a function of one.
    fn value(&mut self, value: &InlineExpression<String>, is_shown: bool) -> Result<String, String> {
        match value {
            InlineExpression::VariableReference { id } => {
                let variables = &mut self.result.variables;
                let place = variables.iter().position(|name| *name == id.name).unwrap_or_else(|| {
                    variables.push(id.name.clone());
                    variables.len() - 1
                });
                self.result.shown.extend(is_shown.then(|| id.name.clone()));
                Ok(format!("${}", number(place)))
            }
            InlineExpression::FunctionReference { id, arguments } => {
                let name = id.name.to_lowercase();
                if !BUILT_IN.contains(&&*name) && !self.locale.has_attribute(&name) {
                    return Err(format!("calls {}, and no message has a .{name} attribute", id.name));
                }
                match (&arguments.positional[..], &arguments.named[..]) {
                    ([argument], []) => Ok(format!("({}{}", field(&name), self.value(argument, is_shown)?)),
                    _ => Err(format!("must give {} one variable, and no option", id.name)),
                }
            }
            _ => Err("uses a part of Fluent that docs/architecture.md does not list".into()),
        }
    }
}
