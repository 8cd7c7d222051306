//! The processes that make up each deployment.

use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use crate::app::Builder;
use crate::port::Port;
use crate::process::{Process, Ready, with_binary_in};
use crate::relay::Relay;

const NGINX_CONF: &str = include_str!("../../../nginx/nginx.conf");
const NGINX_PROBLEMS: &str = include_str!("../../../nginx/problems.conf");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deployment {
    /// `madang serve` on an empty data folder.
    Embedded,
    /// Three services on a new database and their own Redis, behind nginx.
    Scaled,
}

impl Deployment {
    /// The one that this run tests.
    pub fn current() -> Self {
        match env::var("MADANG_TEST_DEPLOYMENT").as_deref() {
            Err(_) | Ok("embedded") => Self::Embedded,
            Ok("scaled") => Self::Scaled,
            Ok(other) => panic!("MADANG_TEST_DEPLOYMENT is `{other}`, not `embedded` or `scaled`"),
        }
    }
}

/// A part of a deployment. When embedded, the first three are the same process, and the others
/// don't exist.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Service {
    Room,
    Game,
    Ranking,
    Redis,
    Nginx,
    /// Only with [`Builder::own_sql`].
    Sql,
}

impl Service {
    /// Madang's own services.
    pub const MADANG: [Self; 3] = [Self::Room, Self::Game, Self::Ranking];

    fn program(self) -> &'static str {
        match self {
            Self::Room => "room-svc",
            Self::Game => "game-svc",
            Self::Ranking => "ranking-svc",
            Self::Redis => "redis-server",
            Self::Nginx => "nginx",
            Self::Sql => "sql",
        }
    }
}

/// A process, and the services that it is.
pub struct Node {
    pub services: Vec<Service>,
    pub process: Process,
}

pub fn embedded(options: &Builder, folder: &Path) -> Vec<Node> {
    let port = Port::reserve();
    let mut command = madang_command("madang", &["serve"], &port, options);
    command.arg("--data-dir").arg(folder.join("data"));
    let process = Process::spawn("madang", command, port, Ready::Readyz, folder);
    vec![Node { services: Service::MADANG.to_vec(), process }]
}

/// The last node has the public address. The relays lead to Redis: one for each game node, and a
/// last one for the other services.
pub async fn scaled(
    options: &Builder,
    folder: &Path,
    database_url: &str,
) -> (Vec<Node>, Vec<Relay>) {
    let (mut nodes, mut links) = (vec![redis(folder)], Vec::new());
    let count = |service| options.nodes.get(&service).copied().unwrap_or(1);
    for _ in (0..=count(Service::Game)).filter(|_| options.stallable_redis) {
        links.push(Relay::to(nodes[0].process.address().to_string()).await);
    }
    for service in Service::MADANG {
        for index in 0..count(service) {
            let link = if service == Service::Game { links.get(index) } else { links.last() };
            let redis = link.map_or(nodes[0].process.address(), Relay::address);
            let redis_url = format!("redis://{redis}");
            let mut flags = vec!["--database-url", database_url, "--redis-url", &redis_url];
            if !options.trusts_no_proxy {
                flags.extend(["--trusted-proxies", "127.0.0.1/32"]);
            }
            let port = Port::reserve();
            let command = madang_command(service.program(), &flags, &port, options);
            let name = format!("{}-{index}", service.program());
            let process = Process::spawn(&name, command, port, Ready::Readyz, folder);
            nodes.push(Node { services: vec![service], process });
        }
    }
    let nginx = nginx(&nodes, options.media_upstream, folder);
    nodes.push(nginx);
    (nodes, links)
}

/// The SQL server that `scripts/test` has prepared and not started, and the URL of its database.
/// Its account is the server's administrator.
pub fn sql(folder: &Path) -> (Node, String) {
    let [words, url] = ["MADANG_TEST_OWN_SQL_COMMAND", "MADANG_TEST_OWN_SQL_URL"].map(|name| {
        env::var(name).unwrap_or_else(|_| panic!("{name} is not set: run `scripts/test faults`"))
    });
    let (port, mut words) = (Port::reserve(), words.lines());
    let url = format!("{url}:{}/madang", port.address.port());
    let mut command = Command::new(words.next().expect("a program"));
    command.args(words).arg(format!("--port={}", port.address.port()));
    let process = Process::spawn(Service::Sql.program(), command, port, Ready::Listening, folder);
    (Node { services: vec![Service::Sql], process }, url)
}

/// A command for [`binary`], with none of the developer's settings, and its relay on loopback.
pub fn program(name: &str) -> Command {
    without_settings(Command::new(binary(name)))
}

fn without_settings(mut command: Command) -> Command {
    // A developer's own settings must not point a test at their real database.
    for (name, _) in env::vars_os() {
        if name.to_string_lossy().starts_with("MADANG_") {
            command.env_remove(name);
        }
    }
    command.env("MADANG_MEDIA_IP", "127.0.0.1").env("MADANG_MEDIA_PORT", "0");
    command
}

fn madang_command(name: &str, arguments: &[&str], port: &Port, options: &Builder) -> Command {
    let mut command = match &options.server {
        Some(server) => without_settings(Command::new(server)),
        None => program(name),
    };
    if let Some(service) = options.server.as_ref().and(name.strip_suffix("-svc")) {
        command.args(["serve", "--service", service]);
    }
    if let Some(folder) = &options.binaries {
        command = with_binary_in(folder, &command);
    }
    command.args(arguments).args(&options.flags);
    command.env("MADANG_LISTEN", port.address.to_string());
    command.env("MADANG_RATE_LIMIT_SCALE", "1000").env("NO_COLOR", "1");
    command.envs(options.variables.iter().cloned());
    command
}

/// The path of a program that cargo built, such as `madang` or `examples/play`.
pub fn binary(name: &str) -> PathBuf {
    let folder = env::var_os("MADANG_TEST_BIN_DIR").map(PathBuf::from).unwrap_or_else(|| {
        let test = env::current_exe().expect("the test's own path");
        test.ancestors().nth(2).expect("a test in target/<profile>/deps").to_owned()
    });
    let path = folder.join(format!("{name}{}", env::consts::EXE_SUFFIX));
    assert!(
        path.is_file(),
        "{} is missing: run `cargo build --workspace --bins --examples`, or set MADANG_TEST_BIN_DIR",
        path.display()
    );
    path
}

pub fn redis(folder: &Path) -> Node {
    let port = Port::reserve();
    let mut command = Command::new(Service::Redis.program());
    command.args(["--bind", "127.0.0.1", "--port", &port.address.port().to_string()]);
    command.args(["--appendonly", "yes", "--appendfsync", "always", "--save", ""]);
    command
        .args(["--maxmemory-policy", "noeviction", "--repl-diskless-sync-delay", "0", "--dir"])
        .arg(folder);
    let process = Process::spawn("redis", command, port, Ready::Listening, folder);
    Node { services: vec![Service::Redis], process }
}

fn nginx(nodes: &[Node], media: Option<SocketAddr>, folder: &Path) -> Node {
    let port = Port::reserve();
    let mut conf = replace_once(NGINX_CONF, "listen 8080;", &format!("listen {};", port.address));
    for service in Service::MADANG {
        let upstreams = nodes.iter().filter(|node| node.services.contains(&service));
        let host = format!("{}:8080", service.program());
        conf = point_upstream(&conf, &host, upstreams.map(|node| node.process.address()));
    }
    // Without a media server, a port where nothing listens.
    let media = media.unwrap_or_else(|| Port::reserve().address);
    conf = point_upstream(&conf, "openvidu:7880", [media].into_iter());

    let prefix = folder.join("nginx");
    fs::create_dir(&prefix).expect("a folder for nginx");
    fs::write(prefix.join("nginx.conf"), conf).expect("nginx.conf");
    fs::write(prefix.join("problems.conf"), NGINX_PROBLEMS).expect("problems.conf");

    let mut command = Command::new(Service::Nginx.program());
    command.arg("-p").arg(&prefix).arg("-c").arg(prefix.join("nginx.conf"));
    // One process, so that killing it leaves no worker behind. `user` matters only to root, for
    // whom nginx would look up an account that this machine may not have.
    command.args(["-e", "stderr", "-g", "daemon off; master_process off; user root;"]);
    let process = Process::spawn("nginx", command, port, Ready::Listening, folder);
    Node { services: vec![Service::Nginx], process }
}

fn point_upstream(conf: &str, host: &str, to: impl Iterator<Item = SocketAddr>) -> String {
    let servers: String = to.map(|address| format!("server {address} max_fails=0;")).collect();
    replace_once(conf, &format!("server {host} resolve max_fails=0;"), &servers)
}

fn replace_once(conf: &str, from: &str, to: &str) -> String {
    assert_eq!(conf.matches(from).count(), 1, "nginx/nginx.conf should have `{from}` once");
    conf.replace(from, to)
}
