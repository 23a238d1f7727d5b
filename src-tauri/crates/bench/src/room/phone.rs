//! A phone without its page: it polls on one connection and taps on another.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use thread_priority::ThreadPriority;

use super::ThreadResult;

const TIMEOUT: Duration = Duration::from_secs(5);

pub struct Connection(BufReader<TcpStream>);

impl Connection {
    pub fn to(at: SocketAddr) -> ThreadResult<Self> {
        let stream = TcpStream::connect(at)?;
        stream.set_nodelay(true)?;
        stream.set_read_timeout(Some(TIMEOUT))?;
        Ok(Self(BufReader::new(stream)))
    }

    pub fn request(
        &mut self,
        method: &str,
        path: &str,
        header: &str,
        body: &str,
    ) -> ThreadResult<Vec<u8>> {
        let (at, length) = (self.0.get_ref().peer_addr()?, body.len());
        let request = format!(
            "{method} {path} HTTP/1.1\r\nhost: {at}\r\n{header}\r\n\
             content-length: {length}\r\n\r\n{body}"
        );
        self.0.get_mut().write_all(request.as_bytes())?;
        let lines = self.0.by_ref().lines();
        let head = lines.take_while(|line| !line.as_ref().is_ok_and(String::is_empty));
        let head = head.collect::<Result<Vec<_>, _>>()?;
        let length = head
            .iter()
            .find_map(|it| it.strip_prefix("content-length: "));
        let mut answer = vec![0; length.ok_or("the laptop hung up")?.parse()?];
        self.0.read_exact(&mut answer)?;
        match head[0].contains(" 200 ") {
            true => Ok(answer),
            false => Err(format!("{path}: {}", String::from_utf8_lossy(&answer)).into()),
        }
    }

    pub fn post(&mut self, path: &str, token: &str, body: &Value) -> ThreadResult<Value> {
        let bearer = format!("authorization: Bearer {token}");
        let answer = self.request("POST", path, &bearer, &body.to_string())?;
        Ok(serde_json::from_slice(&answer)?)
    }
}

pub struct Phone {
    at: SocketAddr,
    pub token: String,
    heard: Mutex<Heard>,
    news: Condvar,
}

#[derive(Default)]
struct Heard {
    /// The last that held a snapshot.
    update: Value,
    /// The glass's turn and state, and when they first came.
    glass: Option<(Value, Instant)>,
    trouble: Option<String>,
}

fn random_id() -> String {
    format!("{:032x}", rand::random::<u128>())
}

fn glass_in(update: &Value) -> Value {
    let glass = &update["snapshot"]["view"]["table"]["glass"];
    json!([glass["turn"], glass["state"]])
}

impl Phone {
    pub fn join(at: SocketAddr, invitation: &str, place: &Value) -> ThreadResult<Self> {
        let join = json!({ "id": random_id(), "invitation": invitation, "place": place });
        let joined = Connection::to(at)?.post("/api/join", "", &join)?;
        Ok(Self {
            at,
            token: joined["token"].as_str().ok_or("no token")?.to_owned(),
            heard: Mutex::default(),
            news: Condvar::new(),
        })
    }

    fn heard(&self) -> MutexGuard<'_, Heard> {
        self.heard.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn poll_until(&self, over: &AtomicBool) {
        let polling = || -> ThreadResult<()> {
            // A real phone reads its views on a processor of its own.
            ThreadPriority::Min.set_for_current()?;
            let (mut connection, mut poll) = (Connection::to(self.at)?, json!({}));
            while !over.load(Ordering::Relaxed) {
                let update = connection.post("/api/view", &self.token, &poll)?;
                if update["snapshot"].is_null() {
                    self.heard().update["clock"] = update["clock"].clone();
                    continue;
                }
                poll = json!({ "run": update["snapshot"]["run"], "serial": update["snapshot"]["serial"] });
                let (mut heard, glass) = (self.heard(), glass_in(&update));
                heard.glass.take_if(|(last, _)| *last != glass);
                heard.glass.get_or_insert((glass, Instant::now()));
                heard.update = update;
                self.news.notify_all();
            }
            Ok(())
        };
        let trouble = polling().err().map(|cause| cause.to_string());
        self.heard().trouble = trouble;
    }

    pub fn may_pass(&self) -> bool {
        let heard = self.heard();
        let choices = heard.update["snapshot"]["view"]["table"]["prompt"]["choices"].as_array();
        choices.is_some_and(|all| all.iter().any(|it| it["key"] == "space"))
    }

    /// Taps Done, and gives the glass that follows.
    pub fn pass(&self) -> ThreadResult<Value> {
        let tap = {
            let update = &self.heard().update;
            let tap = json!({ "key": "space", "seen": update["snapshot"]["view"]["moves"] });
            json!({ "id": random_id(), "run": update["snapshot"]["run"], "made": update["clock"], "tap": tap })
        };
        let tapped = Connection::to(self.at)?.post("/api/tap", &self.token, &tap)?;
        match tapped["taken"] == "yes" {
            true => Ok(glass_in(&tapped["update"])),
            false => Err(format!("a tap was {}", tapped["taken"]).into()),
        }
    }

    /// When its own polling brought this glass.
    pub fn arrival_of(&self, glass: &Value) -> ThreadResult<Instant> {
        let arrival = |heard: &Heard| Some(heard.glass.as_ref().filter(|it| it.0 == *glass)?.1);
        let waited =
            (self.news).wait_timeout_while(self.heard(), TIMEOUT, |it| arrival(it).is_none());
        let heard = waited.unwrap_or_else(PoisonError::into_inner).0;
        arrival(&heard).ok_or_else(|| format!("a view never came: {:?}", heard.trouble).into())
    }
}
