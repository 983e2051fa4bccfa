//! A file's text, compressed in blocks.
//!
//! A finding quotes its line, so the text is kept beside the tree that is parsed from it. As it is,
//! it would take over a third of the memory. Places in it count characters, as the parser does.

use std::ops::Range;

/// In bytes. Each quotation unpacks one.
const BLOCK: usize = 32 << 10;

#[derive(Debug)]
pub struct PackedText(Vec<Block>);

#[derive(Debug)]
struct Block {
    start: Place,
    packed: Box<[u8]>,
}

/// All count from 0.
#[derive(Clone, Copy, Debug, Default)]
struct Place {
    at: usize,
    line: usize,
    column: usize,
}

impl Place {
    fn after(self, text: &str) -> Self {
        let length = text.chars().count();
        let last_line = text.rsplit_once('\n').map(|(_, last)| last.chars().count());
        Self {
            at: self.at + length,
            line: self.line + text.bytes().filter(|byte| *byte == b'\n').count(),
            column: last_line.unwrap_or(self.column + length),
        }
    }
}

impl Block {
    fn text(&self) -> String {
        let bytes =
            lz4_flex::block::decompress_size_prepended(&self.packed).expect("what was packed");
        String::from_utf8(bytes).expect("a block to end between two characters")
    }
}

impl PackedText {
    pub fn new(mut text: &str) -> Self {
        let (mut blocks, mut start) = (Vec::new(), Place::default());
        while !text.is_empty() {
            let (part, rest) = text.split_at(text.floor_char_boundary(BLOCK));
            let packed = lz4_flex::block::compress_prepend_size(part.as_bytes()).as_slice().into();
            blocks.push(Block { start, packed });
            (text, start) = (rest, start.after(part));
        }
        Self(blocks)
    }

    /// The block that has this character, and those after it. Its text comes unpacked, with the
    /// byte at which the character begins.
    fn open(&self, at: usize) -> (Place, String, usize, &[Block]) {
        let first = self.0.partition_point(|block| block.start.at <= at).saturating_sub(1);
        let Some((block, later)) = self.0[first..].split_first() else { return Default::default() };
        let text = block.text();
        let mut rest = text.chars();
        if let Some(last) = (at - block.start.at).checked_sub(1) {
            rest.nth(last);
        }
        let byte = text.len() - rest.as_str().len();
        (block.start, text, byte, later)
    }

    /// Both count from 0.
    pub fn line_and_column(&self, at: usize) -> (usize, usize) {
        let (start, text, byte, _) = self.open(at);
        let Place { line, column, .. } = start.after(&text[..byte]);
        (line, column)
    }

    pub fn chars(&self, range: Range<usize>) -> impl Iterator<Item = char> {
        let (_, mut text, mut byte, later) = self.open(range.start);
        let mut later = later.iter();
        let next = move || {
            if byte == text.len() {
                (text, byte) = (later.next()?.text(), 0);
            }
            text[byte..].chars().next().inspect(|it| byte += it.len_utf8())
        };
        std::iter::from_fn(next).take(range.len())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn places_are_the_same_on_both_sides_of_a_blocks_end() {
        let text = format!("a\n{}\n\nend", "é😀x".repeat(BLOCK / 3));
        let (packed, all) = (PackedText::new(&text), Vec::from_iter(text.chars()));
        let ends = packed.0.iter().skip(1).map(|block| block.start.at).chain([2, all.len() - 1]);
        assert_eq!(packed.0.len(), 3);
        for at in ends.flat_map(|end| end - 2..end + 2) {
            let lines = Vec::from_iter(all[..at].split(|it| *it == '\n'));
            assert_eq!(packed.line_and_column(at), (lines.len() - 1, lines[lines.len() - 1].len()));
            assert!(packed.chars(at..at + 5).eq(all[at..].iter().copied().take(5)), "{at}");
        }
        assert_eq!(String::from_iter(packed.chars(0..usize::MAX)), text);
        assert_eq!(PackedText::new("").line_and_column(3), (0, 0));
    }
}
