//! Gamepads on Linux, read from `/dev/input` with no system library.

use super::layout::Layout;
use crate::platform::input::PadEvent;
use evdev::{Device, InputEvent};
use std::collections::BTreeMap;
use std::io;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};
use std::time::Duration;

/// How often to look for a pad that has been plugged in.
const RESCAN: Duration = Duration::from_secs(1);

/// Where a pad's events come from.
trait Source: Send {
    /// The events that are waiting. An error other than `WouldBlock` means that the pad is gone.
    fn read(&mut self) -> io::Result<Vec<InputEvent>>;
}

impl Source for Device {
    fn read(&mut self) -> io::Result<Vec<InputEvent>> {
        Ok(self.fetch_events()?.collect())
    }
}

/// An open gamepad.
struct Pad {
    source: Box<dyn Source>,
    layout: Layout,
}

/// A gamepad that has just been opened, and its device file.
type Found = (PathBuf, Pad);

/// Every gamepad that is plugged in, now or later.
pub(crate) struct Gamepads {
    found: Receiver<Found>,
    /// The open pads by device file, each with its number.
    open: BTreeMap<PathBuf, (usize, Pad)>,
    count: usize,
    /// Dropping this ends the thread that looks for pads.
    _alive: Sender<()>,
}

impl Gamepads {
    /// Starts looking. That has a thread of its own, since opening a device can take longer than a frame.
    pub(crate) fn new() -> Self {
        let ((report, found), (alive, ended)) = (channel(), channel());
        let watch = move || {
            let mut scanner = Scanner::default();
            while ended.try_recv() == Err(TryRecvError::Empty) {
                scanner.scan(Path::new("/dev/input"), open).into_iter().for_each(|pad| drop(report.send(pad)));
                std::thread::sleep(RESCAN);
            }
        };
        // With no thread there are no pads, and the keys still work.
        std::thread::Builder::new().name("gamepads".to_owned()).spawn(watch).ok();
        Gamepads { found, open: BTreeMap::new(), count: 0, _alive: alive }
    }

    /// What has happened since the last call, each with the number of its pad.
    pub(crate) fn poll(&mut self) -> Vec<(usize, PadEvent)> {
        let mut events = Vec::new();
        self.open.retain(|_, (id, pad)| match pad.source.read() {
            Ok(read) => {
                events.extend(read.into_iter().flat_map(|event| pad.layout.translate(event)).map(|event| (*id, event)));
                true
            }
            Err(error) if matches!(error.kind(), io::ErrorKind::WouldBlock | io::ErrorKind::Interrupted) => true,
            Err(_) => {
                events.push((*id, PadEvent::Gone));
                false
            }
        });
        for (path, pad) in self.found.try_iter() {
            self.count += 1;
            // A pad is found again when its permissions change.
            self.open.entry(path).or_insert((self.count, pad));
        }
        events
    }
}

/// Opens the device at `path`, if it is a gamepad and may be read.
fn open(path: &Path) -> Option<Pad> {
    let device = Device::open(path).ok()?;
    let keys: Vec<_> = device.supported_keys()?.iter().collect();
    let axes = device.get_absinfo().into_iter().flatten().map(|(axis, info)| (axis, info.minimum(), info.maximum()));
    let layout = Layout::of(device.input_id().vendor(), &keys, axes.collect())?;
    device.set_nonblocking(true).ok()?;
    Some(Pad { source: Box::new(device), layout })
}

/// Notices device files that are new or have changed.
#[derive(Default)]
struct Scanner {
    /// The inode and the time of change that each had when it was last tried.
    tried: BTreeMap<PathBuf, (u64, i64, i64)>,
}

impl Scanner {
    /// Tries `open` on each of them. A new device is often not readable until udev has changed it.
    fn scan(&mut self, folder: &Path, mut open: impl FnMut(&Path) -> Option<Pad>) -> Vec<Found> {
        let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
        let devices = entries.filter(|entry| entry.file_name().as_encoded_bytes().starts_with(b"event"));
        let stamped = devices.filter_map(|entry| {
            entry.metadata().ok().map(|file| (entry.path(), (file.ino(), file.ctime(), file.ctime_nsec())))
        });
        let before = std::mem::replace(&mut self.tried, stamped.collect());
        let changed = self.tried.iter().filter(|(path, stamp)| before.get(*path) != Some(stamp));
        changed.filter_map(|(path, _)| Some((path.clone(), open(path)?))).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::input::PadButton;
    use evdev::{EventType, KeyCode};

    /// A pad that has nothing to say, then presses a button, and then is pulled out.
    struct Scripted(u32);

    impl Source for Scripted {
        fn read(&mut self) -> io::Result<Vec<InputEvent>> {
            const NO_SUCH_DEVICE: i32 = 19;
            self.0 += 1;
            match self.0 {
                1 => Err(io::ErrorKind::WouldBlock.into()),
                2 => Ok(vec![InputEvent::new(EventType::KEY.0, KeyCode::BTN_START.0, 1)]),
                _ => Err(io::Error::from_raw_os_error(NO_SUCH_DEVICE)),
            }
        }
    }

    fn pad() -> Pad {
        Pad { source: Box::new(Scripted(0)), layout: Layout::of(0, &[KeyCode::BTN_SOUTH], Vec::new()).unwrap() }
    }

    #[test]
    fn a_pad_can_be_plugged_in_pulled_out_and_plugged_in_again() {
        let (report, found) = channel();
        let mut pads = Gamepads { found, open: BTreeMap::new(), count: 0, _alive: channel().0 };
        for id in [1, 2] {
            assert_eq!(pads.poll(), []);
            report.send(("event3".into(), pad())).unwrap();
            let events: Vec<_> = (0..9).flat_map(|_| pads.poll()).collect();
            assert_eq!(events, [(id, PadEvent::Button(PadButton::Start, true)), (id, PadEvent::Gone)]);
        }
    }

    #[test]
    fn a_device_is_tried_when_it_appears_or_is_replaced_and_not_in_between() {
        let folder = tempfile::tempdir().unwrap();
        let mut scanner = Scanner::default();
        let mut scan = || scanner.scan(folder.path(), |_| Some(pad())).len();
        assert_eq!(scan(), 0);
        for name in ["event0", "mouse0", "new"] {
            std::fs::write(folder.path().join(name), "").unwrap();
        }
        assert_eq!([scan(), scan()], [1, 0]);
        std::fs::rename(folder.path().join("new"), folder.path().join("event0")).unwrap();
        assert_eq!([scan(), scan()], [1, 0]);
    }
}
