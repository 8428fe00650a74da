//! A file as an item of a browser's `localStorage`: when it was written, in milliseconds since 1970, a colon, and
//! the bytes in Base64. Its key is its path.

use base64::prelude::{BASE64_STANDARD, Engine};
use std::time::Duration;

/// What the keys of all of a game's items begin with.
pub(super) const ROOT: &str = "adventure";

/// The item of a file that holds `bytes`, and was written so long after 1970.
pub(super) fn encode(written: Duration, bytes: &[u8]) -> String {
    format!("{}:{}", written.as_millis(), BASE64_STANDARD.encode(bytes))
}

/// When the file in `item` was written.
pub(super) fn written(item: &str) -> Option<Duration> {
    item.split_once(':')?.0.parse().ok().map(Duration::from_millis)
}

/// The bytes of the file in `item`, unless it is damaged.
pub(super) fn bytes(item: &str) -> Option<Vec<u8>> {
    BASE64_STANDARD.decode(item.split_once(':')?.1).ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::storage::folder_name;
    use std::collections::BTreeMap;

    #[test]
    fn the_frozen_storage_is_read_and_written_as_it_was() {
        let sample = |path: &str| std::fs::read(format!("tests/samples/{path}")).unwrap();
        let items: BTreeMap<String, String> = serde_json::from_slice(&sample("browser_1.json")).unwrap();
        let item = |name: &str| &items[&format!("{ROOT}/{}/{name}", folder_name("Sunstone"))];
        for (name, file, seconds) in [
            ("settings.toml", "settings/format-1.toml", 1_790_000_000),
            ("store.data", "store_1/store.data", 1_790_000_120),
        ] {
            let then = Duration::from_secs(seconds);
            assert_eq!((written(item(name)), bytes(item(name))), (Some(then), Some(sample(file))));
            assert_eq!(encode(then, &sample(file)), *item(name));
        }
        let save = crate::formats::saves::Save::from_bytes(&bytes(item("slot-1.save")).unwrap()).unwrap();
        assert_eq!(crate::SaveInfo::of(&save).place(), "great_hall");
    }
}
