//! Reading WebAssembly's binary format, as far as is needed to find where functions are referred to.

use std::ops::Range;

/// A place in some bytes that holds the index of a function.
pub(super) struct Reference {
    pub at: Range<usize>,
    pub function: usize,
}

/// Goes through some bytes and notes their references. Each method gives `None` for what it does not know.
pub(super) struct Reader<'a> {
    bytes: &'a [u8],
    at: usize,
    pub references: Vec<Reference>,
}

const END: u8 = 0x0b;

impl<'a> Reader<'a> {
    /// A reader at the start of `bytes`.
    pub fn new(bytes: &'a [u8]) -> Self {
        Reader { bytes, at: 0, references: Vec::new() }
    }

    /// Whether it has read everything.
    pub fn is_done(&self) -> bool {
        self.at == self.bytes.len()
    }

    /// The next byte.
    pub fn byte(&mut self) -> Option<u8> {
        Some(self.take(1)?[0])
    }

    /// The next `count` bytes.
    pub fn take(&mut self, count: usize) -> Option<&'a [u8]> {
        let taken = self.bytes[self.at..].get(..count)?;
        self.at += count;
        Some(taken)
    }

    /// A number in LEB128. A signed one is passed correctly, but its value is of no use.
    pub fn number(&mut self) -> Option<usize> {
        let mut value = 0;
        for shift in (0..64).step_by(7) {
            let byte = self.byte()?;
            value |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Some(value as usize);
            }
        }
        None
    }

    /// Bytes that follow their count.
    pub fn sized(&mut self) -> Option<&'a [u8]> {
        let count = self.number()?;
        self.take(count)
    }

    /// A list, each of whose items is read by `item`.
    pub fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        (0..self.number()?).map(|_| item(self)).collect()
    }

    /// Notes the index of a function.
    pub fn function(&mut self) -> Option<()> {
        let (start, function) = (self.at, self.number()?);
        self.references.push(Reference { at: start..self.at, function });
        Some(())
    }

    /// Passes `count` numbers.
    pub fn numbers(&mut self, count: usize) -> Option<()> {
        (0..count).try_for_each(|_| self.number().map(drop))
    }

    /// Passes the type of a value, or of a block.
    pub fn value_type(&mut self) -> Option<()> {
        let names_heap_type = matches!(self.bytes.get(self.at), Some(0x63 | 0x64));
        self.numbers(1 + usize::from(names_heap_type))
    }

    /// Passes a constant expression.
    pub fn expression(&mut self) -> Option<()> {
        while self.instruction()? != END {}
        Some(())
    }

    /// Passes the locals and the instructions of a function, which are all that is left.
    pub fn body(&mut self) -> Option<()> {
        self.list(|reader| reader.number().and_then(|_| reader.value_type()))?;
        while !self.is_done() {
            self.instruction()?;
        }
        Some(())
    }

    /// Passes an instruction of WebAssembly 2.0 or a tail call, and gives its first byte.
    fn instruction(&mut self) -> Option<u8> {
        let opcode = self.byte()?;
        match opcode {
            // call, return_call, ref.func
            0x10 | 0x12 | 0xd2 => self.function()?,
            // Those without immediates: else, end, return, drop, select, arithmetic and the like.
            0x00 | 0x01 | 0x05 | END | 0x0f | 0x1a | 0x1b | 0x45..=0xc4 | 0xd1 => {}
            // block, loop, if
            0x02..=0x04 => self.value_type()?,
            // Branches, variables, table.get and .set, memory.size and .grow, whole constants, ref.null
            0x0c | 0x0d | 0x20..=0x26 | 0x3f..=0x42 | 0xd0 => self.numbers(1)?,
            // br_table
            0x0e => self.list(Self::number).and_then(|_| self.numbers(1))?,
            // call_indirect, return_call_indirect
            0x11 | 0x13 => self.numbers(2)?,
            // select, with types
            0x1c => drop(self.list(Self::value_type)?),
            // Loads and stores
            0x28..=0x3e => self.address(0)?,
            // f32.const, f64.const
            0x43 => drop(self.take(4)?),
            0x44 => drop(self.take(8)?),
            // Saturating conversions, then what works on a whole memory or table
            0xfc => match self.number()? {
                0..=7 => {}
                9 | 11 | 13 | 15..=17 => self.numbers(1)?,
                8 | 10 | 12 | 14 => self.numbers(2)?,
                _ => return None,
            },
            0xfd => self.vector_instruction()?,
            _ => return None,
        }
        Some(opcode)
    }

    /// Passes what follows the prefix of a vector instruction.
    fn vector_instruction(&mut self) -> Option<()> {
        match self.number()? {
            // Loads and stores, of all lanes or of one
            0..=11 | 92 | 93 => self.address(0),
            84..=91 => self.address(1),
            // v128.const, i8x16.shuffle
            12 | 13 => self.take(16).map(drop),
            // extract_lane, replace_lane
            21..=34 => self.take(1).map(drop),
            14..=20 | 35..=83 | 94..=255 => Some(()),
            _ => None,
        }
    }

    /// Passes an alignment, an offset and `lanes` bytes. A larger alignment would say that a memory's index follows.
    fn address(&mut self, lanes: usize) -> Option<()> {
        self.number().filter(|&alignment| alignment < 64)?;
        self.number()?;
        self.take(lanes).map(drop)
    }
}
