//! A whole Madang for one test.

use std::collections::HashMap;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::ExitStatus;

use serde_json::json;
use tempfile::TempDir;

use crate::client::{Client, Player};
use crate::clock;
use crate::database::{self, Database};
use crate::deployment::{self, Deployment, Node, Service};
use crate::process::Process;
use crate::relay::Relay;
use crate::wait::PATIENCE;

/// How much of each server's log a failing test prints.
const LOG_LINES_ON_FAILURE: usize = 60;

/// Settings for one test's servers.
#[derive(Default)]
pub struct Builder {
    pub(crate) flags: Vec<String>,
    pub(crate) variables: Vec<(String, String)>,
    pub(crate) nodes: HashMap<Service, usize>,
    pub(crate) media_upstream: Option<SocketAddr>,
    pub(crate) stallable_redis: bool,
    pub(crate) trusts_no_proxy: bool,
    pub(crate) server: Option<PathBuf>,
    allows_panics: bool,
    pub(crate) binaries: Option<PathBuf>,
    cuttable_sql: bool,
    own_sql: bool,
    settable_clock: bool,
    embedded: bool,
}

impl Builder {
    /// Gives every Madang process a flag, as in `.flag("--idle-seconds", 2)`.
    pub fn flag(mut self, name: &str, value: impl ToString) -> Self {
        self.flags.extend([name.to_owned(), value.to_string()]);
        self
    }

    /// Gives every Madang process an environment variable.
    pub fn env(mut self, name: &str, value: impl ToString) -> Self {
        self.variables.push((name.to_owned(), value.to_string()));
        self
    }

    /// Starts with the binaries in `folder`, such as an earlier release's.
    pub fn binaries(mut self, folder: PathBuf) -> Self {
        self.binaries = Some(folder);
        self
    }

    /// Runs `count` copies of a service when scaled. Embedded is always one process.
    pub fn nodes(mut self, service: Service, count: usize) -> Self {
        self.nodes.insert(service, count);
        self
    }

    /// Where nginx forwards media signalling when scaled.
    pub fn media_upstream(mut self, address: SocketAddr) -> Self {
        self.media_upstream = Some(address);
        self
    }

    /// Allows [`TestApp::cut_sql`] when scaled.
    pub fn cuttable_sql(mut self) -> Self {
        self.cuttable_sql = true;
        self
    }

    /// Allows [`TestApp::stall_redis`] and the other faults of the way to Redis, when scaled.
    pub fn stallable_redis(mut self) -> Self {
        self.stallable_redis = true;
        self
    }

    /// Does not list nginx in `--trusted-proxies` when scaled.
    pub fn trust_no_proxy(mut self) -> Self {
        self.trusts_no_proxy = true;
        self
    }

    /// Allows [`TestApp::set_clock_back`], on Linux.
    pub fn settable_clock(mut self) -> Self {
        self.settable_clock = true;
        self
    }

    /// Runs an SQL server that the test may kill or cut off. One test of a run can have it.
    pub fn own_sql(mut self) -> Self {
        self.own_sql = true;
        self
    }

    /// Runs `madang serve`, whichever deployment this run tests.
    pub fn embedded(mut self) -> Self {
        self.embedded = true;
        self
    }

    /// Runs another build of the `madang` command, with `--service` when scaled.
    pub fn server(mut self, path: PathBuf) -> Self {
        self.server = Some(path);
        self
    }

    /// A panic in a server's log does not fail the test.
    pub fn allow_panics(mut self) -> Self {
        self.allows_panics = true;
        self
    }

    pub async fn start(mut self) -> TestApp {
        let folder = TempDir::with_prefix("madang-test-").expect("a temporary folder");
        if self.settable_clock {
            self.variables.extend(clock::prepare(folder.path()));
        }
        let (mut own_sql_url, mut own_sql_link) = (None, None);
        let kind = if self.embedded { Deployment::Embedded } else { Deployment::current() };
        let ((nodes, redis_links), database) = match kind {
            Deployment::Embedded => {
                ((deployment::embedded(&self, folder.path()), Vec::new()), None)
            }
            Deployment::Scaled if self.own_sql => {
                let (sql, url) = deployment::sql(folder.path());
                let (link, mut relayed) = database::relayed(&url).await;
                // An administrator could write to a server that is read-only.
                relayed.set_username("services").expect("a URL with an account");
                let (mut nodes, links) =
                    deployment::scaled(&self, folder.path(), relayed.as_str()).await;
                nodes.insert(0, sql);
                (own_sql_url, own_sql_link) = (Some(url), Some(link));
                ((nodes, links), None)
            }
            Deployment::Scaled => {
                let mut database = Database::create().await;
                if self.cuttable_sql {
                    database.add_relay().await;
                }
                (deployment::scaled(&self, folder.path(), &database.url).await, Some(database))
            }
        };
        // No idle connections: one to a killed server would fail the first call after a restart.
        let http = reqwest::Client::builder().no_proxy().pool_max_idle_per_host(0);
        let http = http.timeout(PATIENCE).build().expect("an HTTP client");
        let allows_panics = self.allows_panics;
        let mut app = TestApp {
            allows_panics,
            nodes,
            former_redis: None,
            redis_links,
            database,
            own_sql_url,
            own_sql_link,
            folder,
            http,
        };
        for node in &mut app.nodes {
            node.process.wait_until_ready(&app.http).await;
        }
        app
    }
}

/// Running servers with no data, in the deployment that `MADANG_TEST_DEPLOYMENT` names.
///
/// Dropping it ends them. It prints their logs if the test failed, and fails the test if one of
/// them panicked.
pub struct TestApp {
    // Dropped in this order: the processes, then what they write to.
    nodes: Vec<Node>,
    pub(crate) former_redis: Option<Process>,
    pub(crate) redis_links: Vec<Relay>,
    database: Option<Database>,
    own_sql_url: Option<String>,
    own_sql_link: Option<Relay>,
    folder: TempDir,
    pub(crate) http: reqwest::Client,
    allows_panics: bool,
}

impl TestApp {
    pub async fn start() -> Self {
        Self::builder().start().await
    }

    pub fn builder() -> Builder {
        Builder::default()
    }

    /// The public address, as `http://127.0.0.1:PORT`.
    pub fn url(&self) -> String {
        format!("http://{}", self.public_address())
    }

    /// This test's MySQL database, when scaled.
    pub fn database_url(&self) -> Option<&str> {
        self.database.as_ref().map(|database| database.url.as_str()).or(self.own_sql_url.as_deref())
    }

    /// Holds the logs, and the embedded deployment's `data` folder.
    pub fn folder(&self) -> &std::path::Path {
        self.folder.path()
    }

    /// A client without a token, at the public address.
    pub fn anonymous(&self) -> Client {
        Client::new(self.http.clone(), self.public_address())
    }

    /// A client without a token for each node of a service, which goes around nginx.
    pub fn direct(&self, service: Service) -> Vec<Client> {
        let nodes = self.nodes.iter().filter(|node| node.services.contains(&service));
        let client = |Node { process, .. }: &Node| {
            Client::new(self.http.clone(), process.address())
                .with_metrics_at(process.metrics_address())
        };
        nodes.map(client).collect()
    }

    pub async fn guest(&self, nickname: &str) -> Player {
        let client = self.anonymous();
        let session = client.post("/auth/guest", json!({"nickname": nickname})).await.expect_ok();
        client.signed_in(&session)
    }

    /// Guests named `player 1`, `player 2` and so on.
    pub async fn guests(&self, count: usize) -> Vec<Player> {
        let mut guests = Vec::new();
        for number in 1..=count {
            guests.push(self.guest(&format!("player {number}")).await);
        }
        guests
    }

    /// [`Self::guests`], to take apart: `let [host, guest] = app.players().await;`.
    pub async fn players<const N: usize>(&self) -> [Player; N] {
        self.guests(N).await.try_into().expect("as many as were asked for")
    }

    /// `kill -9` for every node of a service.
    pub fn kill(&mut self, service: Service) {
        self.processes(service).into_iter().for_each(Process::kill);
    }

    /// One node of a service, counted as in [`Self::direct`].
    pub fn node(&mut self, service: Service, index: usize) -> &mut Process {
        self.processes(service).swap_remove(index)
    }

    /// Stops every node of a service with SIGTERM, and tells how each ended.
    pub async fn terminate(&mut self, service: Service) -> Vec<ExitStatus> {
        let mut statuses = Vec::new();
        for process in self.processes(service) {
            statuses.push(process.terminate().await);
        }
        statuses
    }

    /// Sends a signal to every node of a service: `STOP` makes it hang, and `CONT` ends that.
    pub fn signal(&mut self, service: Service, signal: &str) {
        self.processes(service).into_iter().for_each(|process| process.signal(signal));
    }

    pub fn redis_address(&self) -> Option<SocketAddr> {
        let node = self.nodes.iter().find(|node| node.services.contains(&Service::Redis));
        node.map(|node| node.process.address())
    }

    /// Ends every fault, and starts whatever is down on its old port and data. It waits for the
    /// stores and nginx, and not for Madang.
    pub async fn mend(&mut self) {
        let links = self.database.iter_mut().flat_map(|database| &mut database.relay);
        for link in links.chain(&mut self.own_sql_link).chain(&mut self.redis_links) {
            link.mend().await;
        }
        self.nodes.iter_mut().for_each(|node| node.process.start());
        for node in self.nodes.iter_mut().filter(|it| !Service::MADANG.contains(&it.services[0])) {
            node.process.wait_until_ready(&self.http).await;
        }
    }

    /// [`Self::mend`], and waits until everything is ready.
    pub async fn revive(&mut self) {
        self.mend().await;
        for node in &mut self.nodes {
            node.process.wait_until_ready(&self.http).await;
        }
    }

    /// [`Self::kill`], then [`Self::revive`].
    pub async fn restart(&mut self, service: Service) {
        self.kill(service);
        self.revive().await;
    }

    /// All that every server has printed.
    pub fn logs(&self) -> String {
        self.nodes.iter().map(|node| node.process.log()).collect()
    }

    fn public_address(&self) -> SocketAddr {
        self.nodes.last().expect("a running server").process.address()
    }

    pub(crate) fn sql_link(&mut self) -> &mut Relay {
        let link = self.database.as_mut().and_then(|database| database.relay.as_mut());
        link.or(self.own_sql_link.as_mut()).expect("the scaled deployment, with `cuttable_sql`")
    }

    fn processes(&mut self, service: Service) -> Vec<&mut Process> {
        let nodes = self.nodes.iter_mut().filter(|node| node.services.contains(&service));
        let processes: Vec<_> = nodes.map(|node| &mut node.process).collect();
        assert!(!processes.is_empty(), "this deployment has no {service:?}");
        processes
    }
}

impl Drop for TestApp {
    fn drop(&mut self) {
        let failed = std::thread::panicking();
        let server_panicked = !self.allows_panics && self.logs().contains("panicked at");
        if failed || server_panicked {
            for Node { process, .. } in &self.nodes {
                let log = process.log();
                let lines: Vec<_> = log.lines().collect();
                let tail = &lines[lines.len().saturating_sub(LOG_LINES_ON_FAILURE)..];
                eprintln!("---- log of {} ----\n{}", process.name, tail.join("\n"));
            }
        }
        assert!(failed || !server_panicked, "a server panicked");
    }
}
