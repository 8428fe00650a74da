//! Ordering texts so that each repeats as much as it can of those just before it.

use crate::base::scramble;

/// How many bytes back a repeat counts: a little less than gzip can see.
const WINDOW: usize = 28_000;
/// A phrase that is in more texts than this is in any window, and so says nothing.
const COMMON: usize = 300;
/// What is added to a text's length when its share is reckoned, so that a tiny one does not win by one phrase.
const HANDICAP: usize = 300;

/// Eight bytes that are in several texts.
struct Phrase {
    texts: Vec<usize>,
    /// The rarer it is, the more it is worth.
    worth: usize,
    /// How many texts in the window have it.
    in_window: usize,
}

/// The indices of `texts`. Each is the one with the largest share of its phrases in the window, or the first of those.
pub(super) fn order(texts: &[&[u8]]) -> Vec<usize> {
    let mut phrases = shared_phrases(texts);
    let mut phrases_of = vec![Vec::new(); texts.len()];
    for (index, phrase) in phrases.iter().enumerate() {
        phrase.texts.iter().for_each(|&text| phrases_of[text].push(index));
    }
    // For each text, the worth of its phrases that are in the window.
    let mut scores = vec![0; texts.len()];
    let (mut left, mut order) = (Vec::from_iter((0..texts.len()).rev()), Vec::<usize>::new());
    let (mut oldest, mut window) = (0, 0);
    while let Some(best) = (0..left.len()).max_by_key(|&at| scores[left[at]] / (texts[left[at]].len() + HANDICAP)) {
        let entering = left.remove(best);
        order.push(entering);
        window += texts[entering].len();
        for &index in &phrases_of[entering] {
            let phrase = &mut phrases[index];
            phrase.in_window += 1;
            if phrase.in_window == 1 {
                phrase.texts.iter().for_each(|&text| scores[text] += phrase.worth);
            }
        }
        while window > WINDOW && order[oldest] != entering {
            for &index in &phrases_of[order[oldest]] {
                let phrase = &mut phrases[index];
                phrase.in_window -= 1;
                if phrase.in_window == 0 {
                    phrase.texts.iter().for_each(|&text| scores[text] -= phrase.worth);
                }
            }
            window -= texts[order[oldest]].len();
            oldest += 1;
        }
    }
    order
}

/// A sample of the phrases that `texts` share. Half of them tell nearly as much as all.
fn shared_phrases(texts: &[&[u8]]) -> Vec<Phrase> {
    let mut found = Vec::new();
    for (index, text) in texts.iter().enumerate() {
        let hashes = text.array_windows().map(|&bytes| scramble(u64::from_le_bytes(bytes)));
        found.extend(hashes.filter(|hash| hash.is_multiple_of(2)).map(|hash| (hash, index)));
    }
    found.sort_unstable();
    found.dedup();
    let shared = found.chunk_by(|a, b| a.0 == b.0).filter(|places| (2..=COMMON).contains(&places.len()));
    let phrase = |places: &[(u64, usize)]| Phrase {
        texts: places.iter().map(|&(_, text)| text).collect(),
        worth: (1_000_000_000 / places.len()).isqrt(),
        in_window: 0,
    };
    shared.map(phrase).collect()
}
