//! HTTP by hand, since the tests also send what no library would.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::sync::Arc;

use rustls::{ClientConfig, ClientConnection, StreamOwned};
use serde_json::Value;

use crate::fixture::DEADLINE;

pub struct Connection<S = StreamOwned<ClientConnection, TcpStream>>(BufReader<S>);

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    /// In lower case.
    pub headers: String,
    pub body: String,
}

impl Reply {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap_or_else(|_| panic!("not JSON: {self:?}"))
    }
}

fn socket(addr: SocketAddr) -> io::Result<TcpStream> {
    let socket = TcpStream::connect(addr)?;
    socket.set_read_timeout(Some(DEADLINE))?;
    socket.set_nodelay(true)?;
    Ok(socket)
}

impl Connection {
    pub fn tls(addr: SocketAddr, config: &Arc<ClientConfig>) -> io::Result<Self> {
        let tls = ClientConnection::new(config.clone(), addr.ip().into()).unwrap();
        Ok(Self(BufReader::new(StreamOwned::new(tls, socket(addr)?))))
    }
}

impl Connection<TcpStream> {
    pub fn plain(addr: SocketAddr) -> io::Result<Self> {
        Ok(Self(BufReader::new(socket(addr)?)))
    }
}

pub fn head(path: &str, length: usize) -> String {
    format!("POST {path} HTTP/1.1\r\nHost: test\r\nContent-Length: {length}\r\n\r\n")
}

impl<S: Read + Write> Connection<S> {
    pub fn get(&mut self, path: &str) -> io::Result<Reply> {
        self.send(format!("GET {path} HTTP/1.1\r\nHost: test\r\n\r\n"))?.reply()
    }

    pub fn post(&mut self, path: &str, body: &str) -> io::Result<Reply> {
        self.send(head(path, body.len()) + body)?.reply()
    }

    pub fn send(&mut self, bytes: impl AsRef<[u8]>) -> io::Result<&mut Self> {
        self.0.get_mut().write_all(bytes.as_ref())?;
        self.0.get_mut().flush()?;
        Ok(self)
    }

    pub fn reply(&mut self) -> io::Result<Reply> {
        let mut headers = String::new();
        while !headers.ends_with("\r\n\r\n") {
            if self.0.read_line(&mut headers)? == 0 {
                return Err(io::ErrorKind::UnexpectedEof.into());
            }
        }
        headers.make_ascii_lowercase();
        let length = headers.lines().find_map(|line| line.strip_prefix("content-length: "));
        let mut body = vec![0; length.map_or(0, |length| length.parse().unwrap())];
        self.0.read_exact(&mut body)?;
        let status = headers[9..12].parse().unwrap();
        Ok(Reply { status, headers, body: String::from_utf8(body).unwrap() })
    }

    /// Whether the server hangs up, as opposed to answering or letting the client wait.
    pub fn is_hung_up_on(&mut self) -> bool {
        use io::ErrorKind::{ConnectionReset, UnexpectedEof};
        self.reply().is_err_and(|error| matches!(error.kind(), UnexpectedEof | ConnectionReset))
    }
}
