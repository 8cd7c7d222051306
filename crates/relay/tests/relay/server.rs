//! A relay behind a real HTTP server, on loopback.

use std::{
    io::{Read, Write},
    net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream},
    thread,
};

use actix_web::{App, HttpServer, rt::System};
use madang_relay::{Config, Permission, Relay, RoomRights};

pub const ROOM: &str = "room";
pub const KEY: &[u8] = &[7; 32];
pub const ALL: Permission = Permission { camera: true, microphone: true, subscribe: true };
pub const LISTEN: Permission = Permission { camera: false, microphone: false, subscribe: true };
pub const SPEAK: Permission = Permission { camera: false, microphone: true, subscribe: false };

pub fn config() -> Config {
    let media_ip = Some(Ipv4Addr::LOCALHOST.into());
    Config { media_ip, port: Some(0), turn_servers: Vec::new(), token_key: KEY.into() }
}

pub struct Server {
    pub relay: Relay,
    pub address: SocketAddr,
}

impl Server {
    pub fn start(config: Config) -> Self {
        let relay = Relay::start(config).unwrap();
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let server = Self { relay: relay.clone(), address: listener.local_addr().unwrap() };
        let app = move || App::new().configure(|config| relay.mount(config));
        let serve = || async {
            HttpServer::new(app).workers(1).disable_signals().listen(listener)?.run().await
        };
        thread::spawn(|| System::new().block_on(serve()));
        server
    }

    pub fn with(members: &[(&str, Permission)]) -> Self {
        let server = Self::start(config());
        server.set(false, members);
        server
    }

    pub fn set(&self, anonymous: bool, members: &[(&str, Permission)]) {
        let members = members.iter().map(|(name, it)| (name.to_string(), *it)).collect();
        self.relay.set_room(ROOM, RoomRights { anonymous, members, ..RoomRights::default() });
    }

    /// The status and the whole response, as a page of another origin gets them.
    pub fn get(&self, path: &str) -> (u16, String) {
        let mut stream = TcpStream::connect(self.address).unwrap();
        let headers = "Host: relay\r\nOrigin: https://app.example\r\nConnection: close";
        write!(stream, "GET {path} HTTP/1.1\r\n{headers}\r\n\r\n").unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        (response[9..12].parse().unwrap(), response)
    }

    pub fn validate(&self, token: &str) -> u16 {
        self.get(&format!("/rtc/validate?access_token={token}")).0
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.relay.shutdown();
    }
}
