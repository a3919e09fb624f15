//! Tells a slip of the hand from another word.

/// The candidate from which `word` differs by its case, its separators, or a letter or two.
pub fn slip_of<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    const MAX_SLIPS: usize = 2;
    const LETTERS_PER_SLIP: usize = 4;
    let word = letters(word);
    let close = candidates.into_iter().filter_map(|candidate| {
        let meant = letters(candidate);
        let most = (meant.len() / LETTERS_PER_SLIP).min(MAX_SLIPS);
        // The distance is slow to compute, and never less than this.
        if meant.len().abs_diff(word.len()) > most {
            return None;
        }
        let distance = strsim::osa_distance(&word, &meant);
        (distance <= most).then_some((distance, candidate))
    });
    close.min().map(|(_, candidate)| candidate)
}

fn letters(word: &str) -> String {
    word.chars().filter(|c| !"-_ ".contains(*c)).map(|c| c.to_ascii_lowercase()).collect()
}
