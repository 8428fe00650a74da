//! The part of a piece of music that repeats, as an Ogg file's comments or a WAV file's `smpl` chunk give it.

use crate::base::loose_name;
use std::ops::Range;

/// What a file says of its loop.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Looping {
    /// The samples that repeat, if the file says how long it is. It is never empty.
    pub samples: Option<Range<u64>>,
    /// What is wrong with the loop points, and what is played for that.
    pub fault: Option<String>,
}

/// The numbers in a file, in samples.
#[derive(Default)]
struct Stated {
    length: u64,
    start: Option<u64>,
    /// The first sample after the loop.
    end: Option<u64>,
    fault: Option<String>,
}

/// The loop of the file `bytes`. With no loop points, or none that make sense, it is the whole file.
pub(crate) fn read(bytes: &[u8]) -> Looping {
    let stated = if bytes.starts_with(b"OggS") { ogg(bytes) } else { wav(bytes) };
    let Some(Stated { length, start, end, fault }) = stated.filter(|it| it.length > 0) else {
        return Looping::default();
    };
    let (start, end) = (start.unwrap_or(0), end.unwrap_or(length));
    let whole = |cause: String| (0..length, Some(format!("{cause}, so all of it loops")));
    let (samples, fault) = match fault {
        Some(fault) => whole(fault),
        None if start >= length => whole(format!("its loop starts at sample {start}, but it has only {length}")),
        None if end <= start => {
            whole(format!("its loop ends at sample {end}, which is not after its start at {start}"))
        }
        None if end > length => {
            (start..length, Some(format!("its loop ends at sample {end}, but it has only {length}, so it loops there")))
        }
        None => (start..end, None),
    };
    Looping { samples: Some(samples), fault }
}

/// The little-endian number that is `at` that byte.
fn number(bytes: &[u8], at: usize) -> Option<u32> {
    bytes.get(at..)?.first_chunk().copied().map(u32::from_le_bytes)
}

/// What a WAV file states.
fn wav(bytes: &[u8]) -> Option<Stated> {
    let (mut rest, mut stated) = (bytes.strip_prefix(b"RIFF")?.get(8..)?, Stated::default());
    let (mut data, mut block) = (0, 0);
    while let Some(size) = number(rest, 4).map(|size| size as usize) {
        let body = &rest[8..][..size.min(rest.len() - 8)];
        match &rest[..4] {
            b"fmt " => block = number(body, 12)? & 0xffff,
            b"data" => data = body.len() as u64,
            b"smpl" if number(body, 28).is_some_and(|loops| loops > 0) => {
                // Its end is the last sample that is played.
                (stated.start, stated.end) =
                    (number(body, 44).map(u64::from), number(body, 48).map(|it| u64::from(it) + 1));
                stated.fault = match number(body, 40).filter(|_| stated.end.is_some()) {
                    Some(0) => None,
                    Some(_) => Some("its loop runs backward or to and fro, which cannot be played".to_owned()),
                    None => Some("its smpl chunk is cut short".to_owned()),
                };
            }
            _ => {}
        }
        rest = rest.get(8 + body.len() + body.len() % 2..).unwrap_or_default();
    }
    Some(Stated { length: data.checked_div(block.into())?, ..stated })
}

/// What an Ogg Vorbis file states.
fn ogg(mut bytes: &[u8]) -> Option<Stated> {
    let (stream, mut length, mut packets) = (number(bytes, 14)?, 0, vec![Vec::new()]);
    while let Some((header, rest)) = bytes.split_first_chunk::<27>().filter(|(header, _)| header.starts_with(b"OggS")) {
        let Some((sizes, mut rest)) = rest.split_at_checked(header[26].into()) else { break };
        let is_ours = number(header, 14) == Some(stream);
        for &size in sizes {
            let piece = rest.split_off(..rest.len().min(size.into()))?;
            // The first packet has the sample rate, and the second the comments.
            if is_ours && packets.len() <= 2 {
                packets.last_mut()?.extend_from_slice(piece);
                packets.extend((size < 255).then(Vec::new));
            }
        }
        let position = u64::from(number(header, 10)?) << 32 | u64::from(number(header, 6)?);
        (length, bytes) = (if is_ours && position != u64::MAX { position } else { length }, rest);
    }
    let (rate, comments) = (number(&packets[0], 12)?, packets.get(1)?.strip_prefix(b"\x03vorbis")?);
    let mut rest = comments.get(4..)?.get(number(comments, 0)? as usize..)?.get(4..)?;
    let (mut stated, mut span) = (Stated { length, ..Stated::default() }, None);
    while let Some((comment, after)) = number(rest, 0).and_then(|size| rest[4..].split_at_checked(size as usize)) {
        rest = after;
        let comment = String::from_utf8_lossy(&comment[..comment.len().min(64)]);
        let Some((key, value)) = comment.split_once('=') else { continue };
        let place = match &*loose_name(key) {
            "loopstart" => &mut stated.start,
            "loopend" => &mut stated.end,
            "looplength" => &mut span,
            _ => continue,
        };
        *place = samples(value.trim(), rate);
        if place.is_none() {
            stated.fault =
                Some(format!("{key} is {value:?}, which is no whole number of samples or time such as 1:02.5"));
        }
    }
    // Tools write a 0 for a loop that runs to the end.
    let end = span.filter(|&span| span > 0).map(|span| span.saturating_add(stated.start.unwrap_or(0)));
    Some(Stated { end: end.or(stated.end.filter(|&end| end > 0)), ..stated })
}

/// A count of samples, or a time in minutes and seconds at `rate` samples a second.
fn samples(text: &str, rate: u32) -> Option<u64> {
    let part = |part: &str| part.parse::<f64>().ok().filter(|part| (0.0..1e6).contains(part));
    let seconds = || text.split(':').try_fold(0.0, |sum, next| Some(sum * 60.0 + part(next)?));
    if text.contains(':') { Some((seconds()? * f64::from(rate)).round() as u64) } else { text.parse().ok() }
}
