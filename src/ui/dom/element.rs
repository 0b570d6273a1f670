use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, Event, HtmlElement, Node};

use super::scope::{effect, listen_at};
use crate::platform::page::document;

/// An element, or a group of siblings. Text and attributes are only ever set as text, never as markup.
#[derive(Clone)]
pub struct El(Node);

/// An element, described as a selector would: `p.prompt.wrong[tabindex=-1][hidden]`. The tag defaults to `div`.
pub fn el(selector: &'static str) -> El {
    let mut parts = selector.split('[');
    let head = parts.next().unwrap_or_default();
    let (tag, classes) = head.split_once('.').unwrap_or((head, ""));
    let created = match tag {
        "svg" | "path" => document().create_element_ns(Some("http://www.w3.org/2000/svg"), tag),
        _ => document().create_element(if tag.is_empty() { "div" } else { tag }),
    };
    let mut element = El(created.unwrap_or_else(|_| panic!("the browser would not make an element")).into());
    if tag == "button" {
        element = element.attr("type", "button");
    }
    for class in classes.split('.') {
        element = element.class(class);
    }
    for attribute in parts.map(|part| part.trim_end_matches(']')) {
        let (name, value) = attribute.split_once('=').unwrap_or((attribute, ""));
        element = element.attr(name, value);
    }
    element
}

pub fn nothing() -> El {
    El(document().create_document_fragment().into())
}

pub fn group(siblings: impl IntoIterator<Item = El>) -> El {
    nothing().children(siblings)
}

impl El {
    pub(super) fn marker() -> El {
        El(document().create_comment("").into())
    }

    pub fn node(&self) -> &Node {
        &self.0
    }

    pub fn element(&self) -> &Element {
        self.0.unchecked_ref()
    }

    #[inline(never)]
    pub fn attr(self, name: &str, value: &str) -> El {
        let _ = self.element().set_attribute(name, value);
        self
    }

    /// Leaves the attribute out when its value is empty.
    pub fn attr_if_any(self, name: &str, value: &str) -> El {
        if value.is_empty() { self } else { self.attr(name, value) }
    }

    pub fn class(self, class: &str) -> El {
        if !class.is_empty() {
            let _ = self.element().class_list().add_1(class);
        }
        self
    }

    pub fn class_if(self, class: &str, on: bool) -> El {
        self.class(if on { class } else { "" })
    }

    /// Not the `style` attribute, which a strict content security policy blocks.
    pub fn style(self, property: &str, value: &str) -> El {
        let _ = self.0.unchecked_ref::<HtmlElement>().style().set_property(property, value);
        self
    }

    #[inline(never)]
    pub fn child(self, child: El) -> El {
        let _ = self.0.append_child(&child.0);
        self
    }

    pub fn children(self, children: impl IntoIterator<Item = El>) -> El {
        children.into_iter().fold(self, El::child)
    }

    #[inline(never)]
    pub fn text(self, text: &str) -> El {
        self.child(El(document().create_text_node(text).into()))
    }

    pub fn on(self, event: &'static str, handler: impl Fn(Event) + 'static) -> El {
        self.listen(event, Box::new(handler))
    }

    pub fn on_click(self, press: impl Fn() + 'static) -> El {
        self.on("click", move |_| press())
    }

    #[inline(never)]
    fn listen(self, event: &'static str, handler: Box<dyn Fn(Event)>) -> El {
        listen_at(self.0.clone().into(), event, false, handler);
        self
    }

    /// Makes its whole content follow `text`.
    pub fn says(self, text: impl Fn() -> String + 'static) -> El {
        self.shows(text, |element, text| drop(element.text(text)))
    }

    /// Empties it and has `draw` fill it, each time that `text` changes.
    pub fn shows(self, text: impl Fn() -> String + 'static, draw: fn(El, &str)) -> El {
        self.follow(Target::Content(draw), "", Box::new(text))
    }

    pub fn bind(self, attribute: &'static str, value: impl Fn() -> String + 'static) -> El {
        self.follow(Target::Attribute, attribute, Box::new(value))
    }

    /// The attribute is left out while its value is empty.
    pub fn bind_if_any(self, attribute: &'static str, value: impl Fn() -> String + 'static) -> El {
        self.follow(Target::AttributeIfAny, attribute, Box::new(value))
    }

    pub fn bind_style(self, property: &'static str, value: impl Fn() -> String + 'static) -> El {
        self.follow(Target::Style, property, Box::new(value))
    }

    /// A field's value. It is set whenever its signals change, so a change that is turned down goes back.
    pub fn bind_value(self, value: impl Fn() -> String + 'static) -> El {
        self.follow(Target::Value, "value", Box::new(value))
    }

    pub fn class_while(self, class: &'static str, on: impl Fn() -> bool + 'static) -> El {
        self.switch(Switch::Class, class, Box::new(on))
    }

    /// An attribute that is there or not, such as `hidden`.
    pub fn flag(self, attribute: &'static str, on: impl Fn() -> bool + 'static) -> El {
        self.switch(Switch::Flag, attribute, Box::new(on))
    }

    /// An attribute that is `true` or `false`, such as `aria-pressed`.
    pub fn state(self, attribute: &'static str, on: impl Fn() -> bool + 'static) -> El {
        self.switch(Switch::State, attribute, Box::new(on))
    }

    pub fn checked(self, on: impl Fn() -> bool + 'static) -> El {
        self.switch(Switch::Property, "checked", Box::new(on))
    }

    #[inline(never)]
    fn follow(self, target: Target, name: &'static str, value: Box<dyn Fn() -> String>) -> El {
        let (element, mut last) = (self.clone(), None);
        effect(move || {
            let value = value();
            match target {
                Target::Value => element.set_property(name, &value.as_str().into()),
                _ if last.as_ref() == Some(&value) => {}
                Target::AttributeIfAny if value.is_empty() => drop(element.element().remove_attribute(name)),
                Target::Attribute | Target::AttributeIfAny => drop(element.clone().attr(name, &value)),
                Target::Style => drop(element.clone().style(name, &value)),
                Target::Content(draw) => {
                    element.0.set_text_content(None);
                    draw(element.clone(), &value);
                }
            }
            last = Some(value);
        });
        self
    }

    #[inline(never)]
    fn switch(self, kind: Switch, name: &'static str, on: Box<dyn Fn() -> bool>) -> El {
        let (element, mut last) = (self.clone(), None);
        effect(move || {
            let on = on();
            match kind {
                Switch::Property => element.set_property(name, &on.into()),
                _ if last.replace(on) == Some(on) => {}
                Switch::Class => drop(element.element().class_list().toggle_with_force(name, on)),
                Switch::Flag => drop(element.element().toggle_attribute_with_force(name, on)),
                Switch::State => drop(element.clone().attr(name, if on { "true" } else { "false" })),
            }
        });
        self
    }

    fn set_property(&self, name: &str, value: &JsValue) {
        let _ = js_sys::Reflect::set(&self.0, &name.into(), value);
    }
}

#[derive(Clone, Copy)]
enum Target {
    Attribute,
    AttributeIfAny,
    Content(fn(El, &str)),
    Style,
    Value,
}

#[derive(Clone, Copy)]
enum Switch {
    Class,
    Flag,
    Property,
    State,
}
