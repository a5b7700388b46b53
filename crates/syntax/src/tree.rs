//! A syntax tree in one list, parents first.
//!
//! Tree-sitter finds a node's parent by walking down from the root, which makes a pass over a long
//! or deep source take minutes. Here each step takes constant time.

use std::ops::{ControlFlow, Range};

use judge2048_host::ShouldStop;
use tree_sitter::{ParseOptions, ParseState, Parser, Point};

use crate::dialect::Dialect;

/// A solution has some thousand nodes. The limits keep every pass short, and recursion shallow.
const MOST_BYTES: usize = 1 << 20;
const MOST_NODES: usize = 50_000;
const MOST_LEVELS: usize = 200;

/// Why a source has no outline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unread {
    TooLarge,
    /// As a chain of hundreds of `else if`, or a sum of hundreds of terms.
    TooDeep,
    Stopped,
}

pub struct Tree(Vec<Entry>);

struct Entry {
    kind: String,
    /// What it is to its parent, such as `body`.
    role: Option<String>,
    bytes: Range<usize>,
    points: Range<Point>,
    has_error: bool,
    parent: Option<usize>,
    /// The index after its last descendant.
    end: usize,
}

/// A node that the grammar has a name for. Signs and keywords are left out.
#[derive(Clone, Copy)]
pub struct Node<'t> {
    tree: &'t Tree,
    index: usize,
}

impl Tree {
    pub fn parse(
        dialect: Dialect,
        source: &str,
        should_stop: ShouldStop<'_>,
    ) -> Result<Self, Unread> {
        if source.len() > MOST_BYTES {
            return Err(Unread::TooLarge);
        }
        let mut parser = Parser::new();
        parser.set_language(&dialect.grammar()).expect("each grammar suits this tree-sitter");
        let mut go_on = |_: &ParseState| {
            if should_stop() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let mut read = |offset, _| source.as_bytes().get(offset..).unwrap_or_default();
        let options = ParseOptions::new().progress_callback(&mut go_on);
        let parsed =
            parser.parse_with_options(&mut read, None, Some(options)).ok_or(Unread::Stopped)?;

        let mut tree = Self(Vec::new());
        tree.add(&mut parsed.walk(), None, 1)?;
        Ok(tree)
    }

    /// Adds the node that the cursor is on, and all below it.
    fn add(
        &mut self,
        cursor: &mut tree_sitter::TreeCursor<'_>,
        parent: Option<usize>,
        level: usize,
    ) -> Result<(), Unread> {
        let index = self.0.len();
        if level > MOST_LEVELS {
            return Err(Unread::TooDeep);
        } else if index == MOST_NODES {
            return Err(Unread::TooLarge);
        }
        let node = cursor.node();
        self.0.push(Entry {
            kind: node.kind().into(),
            role: cursor.field_name().map(String::from),
            bytes: node.byte_range(),
            points: node.start_position()..node.end_position(),
            has_error: node.has_error(),
            parent,
            end: index,
        });
        if cursor.goto_first_child() {
            loop {
                if cursor.node().is_named() {
                    self.add(cursor, Some(index), level + 1)?;
                }
                if !cursor.goto_next_sibling() {
                    break;
                }
            }
            cursor.goto_parent();
        }
        self.0[index].end = self.0.len();
        Ok(())
    }

    pub fn top(&self) -> Node<'_> {
        Node { tree: self, index: 0 }
    }
}

impl<'t> Node<'t> {
    pub fn kind(self) -> &'t str {
        &self.entry().kind
    }

    /// Whether it is one of these things to its parent.
    pub fn has_role(self, roles: &[&str]) -> bool {
        self.entry().role.as_deref().is_some_and(|role| roles.contains(&role))
    }

    pub fn bytes(self) -> Range<usize> {
        self.entry().bytes.clone()
    }

    /// The number of its first line, counted from 1.
    pub fn line(self) -> usize {
        self.points().start.row + 1
    }

    /// Rows and columns count from 0.
    pub(crate) fn points(self) -> &'t Range<Point> {
        &self.entry().points
    }

    pub fn has_error(self) -> bool {
        self.entry().has_error
    }

    pub fn parent(self) -> Option<Self> {
        self.entry().parent.map(|index| Self { index, ..self })
    }

    /// The nearest first.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.parent(), |node| node.parent())
    }

    pub fn children(self) -> impl Iterator<Item = Self> {
        let inside = move |index| (index < self.entry().end).then_some(Self { index, ..self });
        std::iter::successors(inside(self.index + 1), move |child| inside(child.entry().end))
    }

    pub fn first_child(self) -> Option<Self> {
        self.children().next()
    }

    /// The node and all below it, parents first.
    pub fn descendants(self) -> impl DoubleEndedIterator<Item = Self> {
        (self.index..self.entry().end).map(move |index| Self { index, ..self })
    }

    fn entry(self) -> &'t Entry {
        &self.tree.0[self.index]
    }
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}
