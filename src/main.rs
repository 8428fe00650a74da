//! The `adventure` command.

fn main() {}
