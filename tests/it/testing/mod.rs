//! `adventure::testing`: each checker passes what is sound and catches a planted fault.

mod determinism;
mod queues;
mod runs;
mod saves;
mod screenshots;

/// Checks that `result` is an error whose message has each of `words`, and returns the message.
#[track_caller]
fn fails_with<T: std::fmt::Debug>(result: adventure::Result<T>, words: &[&str]) -> String {
    let message = result.unwrap_err().to_string();
    words.iter().for_each(|word| assert!(message.contains(word), "{word:?} is not in: {message}"));
    message
}
