//! A language file as its checks see it: what each message names, selects and says.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

pub type Names = BTreeSet<String>;

/// The values and attributes of a file, by names such as `key` and `key.attribute`.
pub struct Outline(pub BTreeMap<String, Needs>);

/// What one value or attribute has in itself, apart from what it refers to.
#[derive(Default)]
pub struct Needs {
    pub variables: Names,
    pub references: Names,
    pub selectors: Vec<Selector>,
    /// The text of all its variants, with `{}` for whatever is filled in.
    pub text: String,
    pieces: Vec<Piece>,
}

pub struct Selector {
    pub variable: String,
    /// Each variant's key, and whether it shows the variable.
    pub variants: BTreeMap<String, bool>,
    pub default: String,
}

enum Piece {
    Text(usize),
    Variable,
    Reference(String),
    OneOf(Vec<Vec<Piece>>),
}

pub fn dotted(key: &str, attribute: Option<&str>) -> String {
    attribute.map_or_else(|| key.to_owned(), |attribute| format!("{key}.{attribute}"))
}

impl Outline {
    /// Fails with what makes `source` no language file.
    pub fn of(source: &str) -> Result<Self, String> {
        let resource = fluent_syntax::parser::parse_runtime(source).map_err(|(_, errors)| {
            let line = source[..errors[0].pos.start].matches('\n').count() + 1;
            format!("line {line}: {}", errors[0])
        })?;
        let mut all = BTreeMap::new();
        for entry in resource.body {
            let Entry::Message(message) = entry else {
                return Err(format!("use a helper message in place of {entry:?}"));
            };
            let value = message.value.iter().map(|value| (None, value));
            let attributes = (message.attributes.iter()).map(|it| (Some(it.id.name), &it.value));
            for (attribute, pattern) in value.chain(attributes) {
                let (name, mut needs) = (dotted(message.id.name, attribute), Needs::default());
                needs.pieces = (needs.pattern(pattern)).map_err(|why| format!("{name}: {why}"))?;
                if all.insert(name.clone(), needs).is_some() {
                    return Err(format!("{name} is there twice"));
                }
            }
        }
        Ok(Self(all))
    }

    /// `name` and all that it refers to, however indirectly, whether the file has them or not.
    pub fn reach(&self, name: &str) -> Names {
        let (mut next, mut seen) = (vec![name], Names::new());
        while let Some(name) = next.pop() {
            if seen.insert(name.to_owned()) {
                let references = self.0.get(name).into_iter().flat_map(|it| &it.references);
                next.extend(references.map(String::as_str));
            }
        }
        seen
    }

    /// What the file has of [`Self::reach`].
    pub fn parts(&self, name: &str) -> impl Iterator<Item = &Needs> {
        (self.reach(name).into_iter()).filter_map(|name| self.0.get(&name))
    }

    pub fn variables(&self, name: &str) -> Names {
        (self.parts(name).flat_map(|it| it.variables.clone())).collect()
    }

    pub fn refers_to_itself(&self, name: &str) -> bool {
        self.parts(name).any(|it| it.references.contains(name))
    }

    /// The most UTF-16 units that `name` can take if each variable takes `filled`. Nothing may refer to itself.
    pub fn longest(&self, name: &str, filled: usize) -> usize {
        (self.0.get(name)).map_or(0, |needs| self.length(&needs.pieces, filled))
    }

    fn length(&self, pieces: &[Piece], filled: usize) -> usize {
        let length = |piece: &Piece| match piece {
            Piece::Text(length) => *length,
            Piece::Variable => filled,
            Piece::Reference(name) => self.longest(name, filled),
            Piece::OneOf(variants) => {
                (variants.iter().map(|it| self.length(it, filled))).fold(0, usize::max)
            }
        };
        pieces.iter().map(length).sum()
    }
}

impl Needs {
    fn pattern(&mut self, pattern: &Pattern<&str>) -> Result<Vec<Piece>, String> {
        let piece = |element: &PatternElement<&str>| match element {
            PatternElement::TextElement { value } => Ok(self.literal(value)),
            PatternElement::Placeable { expression } => self.expression(expression),
        };
        pattern.elements.iter().map(piece).collect()
    }

    fn literal(&mut self, text: &str) -> Piece {
        self.text += text;
        Piece::Text(text.encode_utf16().count())
    }

    fn expression(&mut self, expression: &Expression<&str>) -> Result<Piece, String> {
        let (variable, variants) = match expression {
            Expression::Inline(inline) => return self.inline(inline),
            Expression::Select {
                selector: InlineExpression::VariableReference { id },
                variants,
            } => (id.name.to_owned(), variants),
            Expression::Select { .. } => return Err("select by a variable".into()),
        };
        let (mut keys, mut default, mut pieces) = (BTreeMap::new(), String::new(), Vec::new());
        for variant in variants {
            let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
                variant.key;
            let earlier = std::mem::take(&mut self.variables);
            pieces.push(self.pattern(&variant.value)?);
            self.text.push('\n');
            let shows = self.variables.contains(&variable);
            if keys.insert(key.to_owned(), shows).is_some() {
                return Err(format!("[{key}] is there twice"));
            }
            self.variables.extend(earlier);
            if variant.default {
                default = key.to_owned();
            }
        }
        self.variables.insert(variable.clone());
        self.selectors.push(Selector {
            variable,
            variants: keys,
            default,
        });
        Ok(Piece::OneOf(pieces))
    }

    fn inline(&mut self, inline: &InlineExpression<&str>) -> Result<Piece, String> {
        let piece = match inline {
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name.into());
                Piece::Variable
            }
            InlineExpression::MessageReference { id, attribute } => {
                let name = dotted(id.name, attribute.as_ref().map(|it| it.name));
                self.references.insert(name.clone());
                Piece::Reference(name)
            }
            InlineExpression::Placeable { expression } => return self.expression(expression),
            InlineExpression::StringLiteral { value }
            | InlineExpression::NumberLiteral { value } => return Ok(self.literal(value)),
            other => return Err(format!("use a helper message in place of {other:?}")),
        };
        self.text += "{}";
        Ok(piece)
    }
}
