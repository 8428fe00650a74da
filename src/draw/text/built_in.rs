//! The built-in font: Spleen 6x12, by Frederic Cambus.

use crate::base::Color;
use crate::draw::Image;
use spleen_font::FONT_6X12;

/// The width and height of every letter.
pub(super) const CELL: [u32; 2] = [6, 12];

/// A letter's pixels: a byte for each row, with the leftmost pixel in the top bit.
type Rows = [u8; CELL[1] as usize];

/// The box that stands in for a letter that the font lacks.
const UNKNOWN: Rows = [0, 0xf8, 0x88, 0x88, 0x88, 0x88, 0x88, 0x88, 0xf8, 0, 0, 0];

/// The picture of `letter`, in white.
pub(super) fn picture(letter: char) -> Image {
    let rows = rows(letter).unwrap_or(UNKNOWN);
    let lit = |i: u32| rows[(i / CELL[0]) as usize] & (0x80 >> (i % CELL[0])) != 0;
    let pixels = (0..CELL[0] * CELL[1]).map(|i| if lit(i) { Color::WHITE } else { Color::TRANSPARENT });
    Image::from_pixels(CELL[0], CELL[1], pixels)
}

/// Whether it has `letter`.
pub(super) fn has(letter: char) -> bool {
    rows(letter).is_some()
}

/// An accent: the character that stands for it alone, its top row and pixels, and the letters that
/// have it which Spleen lacks, each followed by its plain letter.
type Accent = (char, usize, [u8; 2], &'static str);

#[rustfmt::skip]
const ACCENTS: [Accent; 14] = [
    ('\u{300}', 0, [0x40, 0x20], "ЀЕѐеЍИѝи"),
    ('\u{301}', 0, [0x10, 0x20], "ĆCćcĹLĺlŃNńnŔRŕrŚSśsŹZźzЃГѓгЌКќк"),
    ('\u{302}', 0, [0x20, 0x50], "ĈCĉcĜGĝgĤHĥhĴJĵjŜSŝsŴWŵwŶYŷy"),
    ('\u{303}', 0, [0x48, 0xb0], "ĨIĩıŨUũu"),
    ('\u{304}', 0, [0x70, 0x00], "ĀAāaĒEēeĪIīıŌOōoŪUūu"),
    ('\u{306}', 0, [0x88, 0x70], "ĂAăaĞGğgŬUŭu"),
    ('\u{307}', 0, [0x20, 0x00], "ĊCċcĖEėeĠGġgİIŻZżz"),
    ('\u{308}', 0, [0x50, 0x00], "ŸY"),
    ('\u{30a}', 0, [0x70, 0x50], "ŮUůu"),
    ('\u{30b}', 0, [0x28, 0x50], "ŐOőoŰUűu"),
    ('\u{30c}', 0, [0x50, 0x20], "ČCčcĎDĚEěeŇNňnŘRřrŠSšsŤTŽZžz"),
    ('\u{315}', 1, [0x04, 0x04], "ďdťtľlĽL"),
    ('\u{327}', 10, [0x20, 0x40], "ŞSşsŢTţtȘSșsȚTțtĢGĶKķkĻLļlŅNņn"),
    ('\u{328}', 9, [0x10, 0x18], "ĄAąaĘEęeĮIįiŲUųu"),
];

/// The pixels of `letter`: Spleen's own, or else made here.
fn rows(letter: char) -> Option<Rows> {
    spleen(letter).or_else(|| accented(letter)).or(match letter {
        '‘' | '’' | 'ʼ' => spleen('\''),
        '“' | '”' | '„' => spleen('"'),
        '•' => spleen('·'),
        '—' => Some([0, 0, 0, 0, 0, 0xfc, 0, 0, 0, 0, 0, 0]),
        '…' => Some([0, 0, 0, 0, 0, 0, 0, 0, 0xa8, 0, 0, 0]),
        '€' => Some([0, 0x38, 0x40, 0x40, 0xf0, 0x40, 0xf0, 0x40, 0x38, 0, 0, 0]),
        '←' => Some([0, 0, 0, 0x20, 0x40, 0xf8, 0x40, 0x20, 0, 0, 0, 0]),
        '→' => Some([0, 0, 0, 0x20, 0x10, 0xf8, 0x10, 0x20, 0, 0, 0, 0]),
        '↑' => Some([0, 0, 0x20, 0x70, 0xa8, 0x20, 0x20, 0x20, 0x20, 0, 0, 0]),
        '↓' => Some([0, 0, 0x20, 0x20, 0x20, 0x20, 0xa8, 0x70, 0x20, 0, 0, 0]),
        '▶' | '►' => Some([0, 0, 0x80, 0xc0, 0xe0, 0xf0, 0xe0, 0xc0, 0x80, 0, 0, 0]),
        '◀' | '◄' => Some([0, 0, 0x08, 0x18, 0x38, 0x78, 0x38, 0x18, 0x08, 0, 0, 0]),
        '▲' => Some([0, 0, 0, 0, 0x20, 0x70, 0xf8, 0, 0, 0, 0, 0]),
        '▼' => Some([0, 0, 0, 0, 0xf8, 0x70, 0x20, 0, 0, 0, 0, 0]),
        'ı' => Some([0, 0, 0, 0x60, 0x20, 0x20, 0x20, 0x20, 0x30, 0, 0, 0]),
        'ł' => Some([0, 0x40, 0x40, 0x50, 0x60, 0xc0, 0x40, 0x40, 0x30, 0, 0, 0]),
        'Ł' => Some([0, 0x40, 0x40, 0x50, 0x60, 0xc0, 0x40, 0x40, 0x38, 0, 0, 0]),
        'đ' => Some([0, 0x08, 0x1c, 0x08, 0x78, 0x88, 0x88, 0x88, 0x78, 0, 0, 0]),
        'œ' => Some([0, 0, 0, 0x50, 0xa8, 0xa8, 0xb8, 0xa0, 0x58, 0, 0, 0]),
        'Œ' => Some([0, 0x78, 0xa0, 0xa0, 0xb8, 0xa0, 0xa0, 0xa0, 0x78, 0, 0, 0]),
        'є' => Some([0, 0, 0, 0x78, 0x80, 0xf0, 0x80, 0x80, 0x78, 0, 0, 0]),
        'Є' => Some([0, 0x78, 0x80, 0x80, 0xf0, 0x80, 0x80, 0x80, 0x78, 0, 0, 0]),
        _ => None,
    })
}

/// A plain letter with an accent put on it, or an accent alone.
fn accented(letter: char) -> Option<Rows> {
    ACCENTS.iter().find_map(|&(alone, top, marks, pairs)| {
        let plain = pairs.chars().step_by(2).zip(pairs.chars().skip(1).step_by(2)).find(|pair| pair.0 == letter);
        let mut rows = if letter == alone { Rows::default() } else { rows(plain?.1)? };
        if top == 0 && rows[1] != 0 {
            // A tall letter makes room by losing a row that repeats the one above it.
            let spare = (2..9).find(|&row| rows[row] == rows[row - 1]).unwrap_or(4);
            rows.copy_within(..spare, 1);
        }
        let top = top + usize::from(top == 0 && rows[2] == 0 && marks[1] == 0);
        rows[top..].iter_mut().zip(marks).for_each(|(row, mark)| *row |= mark);
        Some(rows)
    })
}

/// The font's own pixels for `letter`, if it has any.
fn spleen(letter: char) -> Option<Rows> {
    // After its header, the file has each shape, and then the letters that have each, ended by 0xff.
    // The crate's own look-up misses letters that share a shape, such as the Latin and Cyrillic e.
    const HEADER: usize = 32;
    const SHAPES: usize = 512;
    let (shapes, letters) = FONT_6X12[HEADER..].split_at(SHAPES * size_of::<Rows>());
    let has_letter = |letters: &[u8]| letters.utf8_chunks().any(|chunk| chunk.valid().contains(letter));
    shapes.as_chunks().0.get(letters.split(|&byte| byte == 0xff).position(has_letter)?).copied()
}
