//! The listening fake, and a test's handle on it.

use std::{
    collections::VecDeque,
    net::{Ipv4Addr, SocketAddr, TcpListener},
    sync::Arc,
    thread::{self, JoinHandle},
};

use actix_web::{App, HttpRequest, HttpResponse, HttpServer, rt::System, web};
use parking_lot::Mutex;
use tokio::sync::{oneshot, watch};

use crate::{Call, KEY, Member, Refusal, SECRET, exchange::Answer, rooms::Rooms, v2, v3};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Version {
    Three = 3,
    Two = 2,
}

impl Version {
    pub const ALL: [Self; 2] = [Self::Three, Self::Two];
}

/// What happens to a call in place of its proper answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fault {
    /// This status, with a body that quotes the call's credentials, as a careless proxy's might.
    Status(u16),
    /// This status and no body.
    Bare(u16),
}

#[derive(Default)]
struct State {
    rooms: Rooms,
    calls: Vec<Call>,
    next_faults: VecDeque<Fault>,
    outage: Option<Fault>,
}

struct Shared {
    version: Version,
    address: SocketAddr,
    state: Mutex<State>,
    frozen: watch::Sender<bool>,
}

/// A running fake, on a thread of its own. Dropping it closes its port.
pub struct FakeOpenVidu {
    shared: Arc<Shared>,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl FakeOpenVidu {
    pub fn start(version: Version) -> Self {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).expect("a free port");
        let address = listener.local_addr().expect("a bound address");
        let frozen = watch::Sender::new(false);
        let shared = Arc::new(Shared { version, address, state: Mutex::default(), frozen });
        let data = web::Data::from(Arc::clone(&shared));
        let (stop, stopped) = oneshot::channel();
        let thread = thread::spawn(move || System::new().block_on(serve(listener, data, stopped)));
        Self { shared, running: Some((stop, thread)) }
    }

    pub fn version(&self) -> Version {
        self.shared.version
    }

    pub fn address(&self) -> SocketAddr {
        self.shared.address
    }

    pub fn url(&self) -> String {
        format!("http://{}", self.address())
    }

    /// The flags that point Madang at this fake.
    pub fn flags(&self) -> Vec<(&'static str, String)> {
        let mut flags = vec![
            ("--openvidu-url", self.url()),
            ("--openvidu-version", (self.version() as u8).to_string()),
            ("--openvidu-secret", SECRET.to_owned()),
        ];
        if self.version() == Version::Three {
            flags.push(("--openvidu-key", KEY.to_owned()));
        }
        flags
    }

    /// Does what a browser does with a token.
    pub fn join(&self, token: &str) -> Result<Member, Refusal> {
        let rooms = &mut self.shared.state.lock().rooms;
        match self.version() {
            Version::Three => v3::join(rooms, token, None),
            Version::Two => v2::join(rooms, token),
        }
    }

    /// Who a token would make of its holder, without using it.
    pub fn read(&self, token: &str) -> Result<Member, Refusal> {
        let state = self.shared.state.lock();
        let mut pending = state.rooms.by_name.values().filter_map(|room| room.pending.get(token));
        match self.version() {
            Version::Three => v3::read(token),
            Version::Two => pending.next().cloned().ok_or(Refusal::BadToken),
        }
    }

    /// Opens version 3's second connection, `identity#suffix`.
    pub fn join_again(&self, token: &str, suffix: &str) -> Result<Member, Refusal> {
        v3::join(&mut self.shared.state.lock().rooms, token, Some(suffix))
    }

    /// Has a member with a camera send sound under that label.
    pub fn smuggle_sound(&self, member: &Member) {
        let rooms = &mut self.shared.state.lock().rooms.by_name;
        let all = rooms.values_mut().flat_map(|room| &mut room.members);
        all.filter(|it| it.connection == member.connection)
            .for_each(|it| it.smuggles_sound = it.camera);
    }

    /// Version 3's `room.auto_create`, which is off at first.
    pub fn set_auto_create(&self, auto_create: bool) {
        self.shared.state.lock().rooms.auto_create = auto_create;
    }

    /// A version 2 session closes with its last member, and its unused tokens go with it.
    pub fn leave(&self, member: &Member) {
        let rooms = &mut self.shared.state.lock().rooms.by_name;
        let Some(room) = rooms.get_mut(&member.room) else { return };
        let was_in = room.members.iter().any(|it| it.connection == member.connection);
        room.members.retain(|other| other.connection != member.connection);
        if was_in && room.members.is_empty() && self.version() == Version::Two {
            rooms.remove(&member.room);
        }
    }

    /// Lets as much time pass as it takes for rooms without members to close.
    pub fn expire_empty_rooms(&self) {
        self.shared.state.lock().rooms.by_name.retain(|_, room| !room.members.is_empty());
    }

    pub fn rooms(&self) -> Vec<String> {
        self.shared.state.lock().rooms.by_name.keys().cloned().collect()
    }

    pub fn members(&self, room: &str) -> Vec<Member> {
        let state = self.shared.state.lock();
        state.rooms.by_name.get(room).map(|room| room.members.clone()).unwrap_or_default()
    }

    /// The same connection as it is now, if it still is.
    pub fn now(&self, member: &Member) -> Option<Member> {
        self.members(&member.room).into_iter().find(|it| it.connection == member.connection)
    }

    pub fn is_connected(&self, member: &Member) -> bool {
        self.now(member).is_some()
    }

    /// Every request so far, answered or not.
    pub fn calls(&self) -> Vec<Call> {
        self.shared.state.lock().calls.clone()
    }

    /// Spoils the next calls, one for each fault.
    pub fn fail_next(&self, faults: impl IntoIterator<Item = Fault>) {
        self.shared.state.lock().next_faults.extend(faults);
    }

    /// Spoils every call, until it is given `None`.
    pub fn set_outage(&self, outage: Option<Fault>) {
        self.shared.state.lock().outage = outage;
    }

    /// While frozen, it takes calls and holds back their answers and effects.
    pub fn set_frozen(&self, frozen: bool) {
        self.shared.frozen.send_replace(frozen);
    }

    /// Closes the port for good.
    pub fn stop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            // A panic of that thread has been printed, and has failed the calls that needed it.
            let _ = thread.join();
        }
    }
}

impl Drop for FakeOpenVidu {
    fn drop(&mut self) {
        self.stop();
    }
}

async fn serve(listener: TcpListener, shared: web::Data<Shared>, stopped: oneshot::Receiver<()>) {
    let app = move || App::new().app_data(shared.clone()).default_service(web::to(handle));
    let server = HttpServer::new(app).workers(1).disable_signals().listen(listener);
    let server = server.expect("a listening socket").run();
    let handle = server.handle();
    actix_web::rt::spawn(server);
    let _ = stopped.await;
    handle.stop(false).await;
}

async fn handle(request: HttpRequest, body: web::Bytes, shared: web::Data<Shared>) -> HttpResponse {
    let call = Call::new(&request, &body);
    shared.state.lock().calls.push(call.clone());
    let _ = shared.frozen.subscribe().wait_for(|frozen| !frozen).await;

    let mut state = shared.state.lock();
    let answer = match (state.next_faults.pop_front().or(state.outage), shared.version) {
        (Some(Fault::Status(status)), _) => Err(Answer::text(status, &call.authorization)),
        (Some(Fault::Bare(status)), _) => Err(Answer::bare(status)),
        (None, Version::Three) => v3::answer(&mut state.rooms, &call),
        (None, Version::Two) => v2::answer(&mut state.rooms, &call, shared.address),
    };
    answer.unwrap_or_else(|refusal| refusal).into_response()
}
