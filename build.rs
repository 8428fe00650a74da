//! Has cargo notice a new file among the embedded assets, and not only a changed one.

fn main() {
    println!("cargo::rerun-if-changed=assets");
}
