//! Serves a site to the browser of this computer, for trying it.

use crate::base::{Error, Result};
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// The port that is tried first. A browser keeps saves by the port, so it should be the same each time.
const USUAL_PORT: u16 = 8000;
/// The most bytes of a request that are read, and how long a browser may keep silent.
const MAX_REQUEST: u64 = 64 << 10;
const PATIENCE: Duration = Duration::from_secs(30);

/// What files' names end in, and their MIME types.
const TYPES: [(&str, &str); 9] = [
    ("html", "text/html; charset=utf-8"),
    ("js", "text/javascript; charset=utf-8"),
    ("css", "text/css; charset=utf-8"),
    ("txt", "text/plain; charset=utf-8"),
    ("wasm", "application/wasm"),
    ("zip", "application/zip"),
    ("json", "application/json"),
    ("png", "image/png"),
    ("svg", "image/svg+xml"),
];

/// Serves the files in a folder, as they are at each request, until it is dropped.
pub(crate) struct Server {
    address: SocketAddr,
    is_stopped: Arc<AtomicBool>,
}

impl Server {
    /// Begins to serve `folder`, on loopback alone.
    pub fn start(folder: &Path) -> Result<Server> {
        let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
        let listener = bind(USUAL_PORT).or_else(|_| bind(0));
        let listener = listener.map_err(|error| Error::new(format!("the page cannot be served: {error}")))?;
        let server = Server { address: listener.local_addr()?, is_stopped: Arc::default() };
        let (folder, is_stopped) = (std::path::absolute(folder)?, server.is_stopped.clone());
        std::thread::Builder::new().spawn(move || {
            for stream in listener.incoming().take_while(|_| !is_stopped.load(Ordering::SeqCst)).flatten() {
                let folder = folder.clone();
                // A browser opens connections before it has a use for them, and drops others halfway.
                std::thread::Builder::new().spawn(move || answer(&stream, &folder)).ok();
            }
        })?;
        Ok(server)
    }

    /// The address of the page.
    pub fn url(&self) -> String {
        format!("http://{}/", self.address)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.is_stopped.store(true, Ordering::SeqCst);
        // This wakes its thread, which then sees that.
        TcpStream::connect_timeout(&self.address, Duration::from_secs(1)).ok();
    }
}

/// Answers one request for a file in `folder`.
fn answer(mut stream: &TcpStream, folder: &Path) -> io::Result<()> {
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.set_write_timeout(Some(PATIENCE))?;
    let lines = BufReader::new(stream.take(MAX_REQUEST)).lines().map_while(Result::ok);
    let lines = Vec::from_iter(lines.take_while(|line| !line.is_empty()));
    let mut words = lines.first().ok_or(io::ErrorKind::UnexpectedEof)?.split(' ');
    let (method, target) = (words.next().unwrap_or_default(), words.next().unwrap_or_default());
    let mut headers = lines.iter().filter_map(|line| line.split_once(':'));
    let host = headers.find(|(name, _)| name.eq_ignore_ascii_case("host")).map(|(_, host)| host.trim());
    // A page from elsewhere can reach this port under a name of its own.
    let is_local = host.is_none_or(|host| matches!(host.split(':').next(), Some("127.0.0.1" | "localhost")));

    let found = match method {
        _ if !is_local => Err("403 Forbidden"),
        "GET" | "HEAD" => {
            locate(folder, target).and_then(|path| Some((File::open(&path).ok()?, path))).ok_or("404 Not Found")
        }
        _ => Err("501 Not Implemented"),
    };
    let (status, kind, length, mut body): (_, _, _, Box<dyn Read>) = match found {
        Ok((file, path)) => {
            let known = TYPES.iter().find(|(end, _)| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(end)));
            (
                "200 OK",
                known.map_or("application/octet-stream", |(_, kind)| kind),
                file.metadata()?.len(),
                Box::new(file),
            )
        }
        Err(status) => (status, "text/plain", status.len() as u64, Box::new(status.as_bytes())),
    };
    let head = format!(
        "HTTP/1.1 {status}\r\nContent-Type: {kind}\r\nContent-Length: {length}\r\nCache-Control: no-store\r\n\
         X-Content-Type-Options: nosniff\r\nConnection: close\r\n\r\n"
    );
    stream.write_all(head.as_bytes())?;
    if method != "HEAD" {
        io::copy(&mut body, &mut stream)?;
    }
    Ok(())
}

/// The file in `folder` that `target` asks for. None is hidden, and none is outside it, even by way of a link.
fn locate(folder: &Path, target: &str) -> Option<PathBuf> {
    let path = decoded(target.split('?').next()?.strip_prefix('/')?)?;
    let (folder, parts) = (folder.canonicalize().ok()?, path.split('/'));
    if parts.clone().any(|part| part.starts_with('.') || part.contains(['\\', ':'])) {
        return None;
    }
    let path = parts.fold(folder.clone(), |path, part| path.join(part));
    let file = if path.is_dir() { path.join("index.html") } else { path };
    file.canonicalize().ok().filter(|file| file.starts_with(&folder) && file.is_file())
}

/// `text` with each `%20` and the like as the byte that it stands for.
fn decoded(text: &str) -> Option<String> {
    let mut parts = text.split('%');
    let mut bytes = parts.next()?.as_bytes().to_vec();
    for part in parts {
        let (code, rest) = part.split_at_checked(2)?;
        bytes.push(u8::from_str_radix(code, 16).ok()?);
        bytes.extend(rest.bytes());
    }
    String::from_utf8(bytes).ok()
}
