//! ICE over TCP, where each datagram follows its length in two bytes (RFC 4571).

use std::{
    io::{self, ErrorKind, Read, Write},
    net::SocketAddr,
    time::Instant,
};

use mio::net::TcpStream;
use socket2::SockRef;

use crate::limits::MAX_DATAGRAM_BYTES;

/// The system's buffer is the only queue, so this bounds the delay of a slow viewer's media.
const SEND_BUFFER_BYTES: usize = 128 * 1024;
const READ_BYTES: usize = 4096;

pub struct Connection {
    pub stream: TcpStream,
    pub address: SocketAddr,
    pub opened: Instant,
    /// Whether it has shown a member's ICE password.
    pub is_known: bool,
    received: Vec<u8>,
    /// The rest of a datagram that the system took only a part of.
    unsent: Vec<u8>,
}

impl Connection {
    pub fn new(stream: TcpStream, address: SocketAddr) -> io::Result<Self> {
        stream.set_nodelay(true)?;
        SockRef::from(&stream).set_send_buffer_size(SEND_BUFFER_BYTES)?;
        let (received, unsent) = (Vec::new(), Vec::new());
        Ok(Self { stream, address, opened: Instant::now(), is_known: false, received, unsent })
    }

    /// Reads one datagram, and returns its length. Any error but `WouldBlock` ends the connection.
    pub fn receive(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            if let Some((length, rest)) = self.received.split_first_chunk() {
                let length = usize::from(u16::from_be_bytes(*length));
                if length > MAX_DATAGRAM_BYTES {
                    return Err(ErrorKind::InvalidData.into());
                }
                if let Some(datagram) = rest.get(..length) {
                    buffer[..length].copy_from_slice(datagram);
                    self.received.drain(..2 + length);
                    return Ok(length);
                }
            }
            let mut chunk = [0; READ_BYTES];
            match self.stream.read(&mut chunk)? {
                0 => return Err(ErrorKind::UnexpectedEof.into()),
                read => self.received.extend_from_slice(&chunk[..read]),
            }
        }
    }

    /// Drops the datagram if there is no room for it, as UDP would.
    pub fn send(&mut self, datagram: &[u8]) -> bool {
        self.flush();
        if !self.unsent.is_empty() {
            return false;
        }
        self.unsent.extend((datagram.len() as u16).to_be_bytes());
        self.unsent.extend(datagram);
        self.flush();
        // Unless it has begun, it must not wait here: the rights may change meanwhile.
        let has_begun = self.unsent.len() < 2 + datagram.len();
        if !has_begun {
            self.unsent.clear();
        }
        has_begun
    }

    pub fn flush(&mut self) {
        if !self.unsent.is_empty()
            && let Ok(written) = self.stream.write(&self.unsent)
        {
            self.unsent.drain(..written);
        }
    }
}
