//! The HTTP API, with faults and rate limits to order.

use std::{
    collections::HashMap,
    time::{Duration, Instant},
};

use axum::{
    Json,
    body::Bytes,
    extract::{FromRequest, Multipart, Request, State},
    http::{HeaderMap, StatusCode},
    response::{IntoResponse, Response},
};
use serde_json::{Value, json};

use super::{
    Discord, Message, TOKEN, World, snowflake,
    world::{EPHEMERAL, bot_user},
};

/// Spoils the next requests whose `METHOD /path` begins with `route`.
#[derive(Clone, Copy)]
pub struct Fault {
    pub route: &'static str,
    /// 0 cuts the connection.
    pub status: u16,
    /// The request takes effect, and only its answer is lost.
    pub applied: bool,
    pub times: u32,
}

/// One deletion in each channel in each `window`, told in the headers.
pub struct Limit {
    window: Duration,
    resets: HashMap<String, Instant>,
}

impl Limit {
    pub fn new(window: Duration) -> Self {
        Self {
            window,
            resets: HashMap::new(),
        }
    }

    /// Whether the request is within the limit.
    fn admit(&mut self, channel: &str, headers: &mut HeaderMap) -> bool {
        headers.insert("x-ratelimit-bucket", "messages".parse().unwrap());
        headers.insert("x-ratelimit-limit", 1.into());
        headers.insert("x-ratelimit-remaining", 0.into());
        headers.insert(
            "x-ratelimit-reset-after",
            self.window.as_secs_f64().to_string().parse().unwrap(),
        );
        let now = Instant::now();
        let reset = self.resets.entry(channel.into()).or_insert(now);
        let within = *reset <= now;
        if within {
            *reset = now + self.window;
        }
        within
    }
}

/// The status, and Discord's error code.
type Refusal = (u16, u32);
type Outcome = Result<Option<Value>, Refusal>;

struct Call {
    line: String,
    authorised: bool,
    names_its_agent: bool,
    with_response: bool,
    body: Value,
    upload: Option<Bytes>,
}

impl Call {
    /// `None` if the bot was killed as it sent.
    async fn read(request: Request) -> Option<Self> {
        let headers = request.headers();
        let header = |name| {
            headers
                .get(name)
                .and_then(|value| value.to_str().ok())
                .unwrap_or_default()
        };
        let is_form = header("content-type").starts_with("multipart/");
        let mut call = Self {
            line: format!(
                "{} {}",
                request.method(),
                request.uri().path().trim_start_matches("/api/v10")
            ),
            authorised: header("authorization") == format!("Bot {TOKEN}"),
            names_its_agent: header("user-agent").starts_with("DiscordBot ("),
            with_response: request
                .uri()
                .query()
                .is_some_and(|query| query.contains("with_response=true")),
            body: Value::Null,
            upload: None,
        };
        let mut json = Bytes::new();
        if is_form {
            let mut form = Multipart::from_request(request, &()).await.ok()?;
            while let Some(field) = form.next_field().await.ok()? {
                match field.name()? {
                    "files[0]" => call.upload = Some(field.bytes().await.ok()?),
                    _ => json = field.bytes().await.ok()?,
                }
            }
        } else {
            json = Bytes::from_request(request, &()).await.ok()?;
        }
        call.body = serde_json::from_slice(&json).unwrap_or_default();
        Some(call)
    }
}

pub async fn serve(State(discord): State<Discord>, request: Request) -> Response {
    let Some(call) = Call::read(request).await else {
        return StatusCode::BAD_REQUEST.into_response();
    };
    if !call.names_its_agent {
        let fault = format!("{}: no User-Agent", call.line);
        discord.world().violations.push(fault);
    }
    let upload_time = discord.world().upload_time;
    if call.upload.is_some() && !upload_time.is_zero() {
        tokio::time::sleep(upload_time).await;
    }
    if let Some(file) = call.line.strip_prefix("GET /attachments/") {
        return discord
            .world()
            .uploads
            .get(file)
            .cloned()
            .ok_or(StatusCode::NOT_FOUND)
            .into_response();
    }
    let mut world = discord.world();
    let planned = world
        .faults
        .iter_mut()
        .find(|fault| fault.times > 0 && call.line.starts_with(fault.route));
    let fault = planned.map(|fault| {
        fault.times -= 1;
        *fault
    });
    let mut headers = HeaderMap::new();
    let mut outcome = Ok(None);
    if fault.is_none_or(|fault| fault.applied) {
        outcome = route(&discord, &mut world, &call, &mut headers);
    }
    let (status, body) = match fault.map_or(outcome, |fault| Err((fault.status, 0))) {
        Ok(None) => (204, None),
        Ok(body) => (200, body),
        Err((429, _)) => (
            429,
            Some(json!({"message": "slow down", "retry_after": 0.05, "global": false})),
        ),
        Err((status, code)) => {
            let errors = json!({"data": {"content": {"_errors": [{"code": "NO_GOOD"}]}}});
            let errors = (status == 400 && fault.is_some()).then_some(errors);
            (
                status,
                Some(json!({"message": "refused", "code": code, "errors": errors})),
            )
        }
    };
    world.requests.push((call.line, status));
    // Unwinding ends the connection's task, and so cuts it without an answer.
    let status =
        StatusCode::from_u16(status).unwrap_or_else(|_| std::panic::resume_unwind(Box::new(())));
    match body {
        Some(body) => (status, headers, Json(body)).into_response(),
        None => (status, headers).into_response(),
    }
}

fn route(discord: &Discord, world: &mut World, call: &Call, headers: &mut HeaderMap) -> Outcome {
    let (method, path) = call.line.split_once(" /").unwrap();
    let path: Vec<&str> = path.split('/').collect();
    let number = |text: &str| text.trim_start_matches("token").parse::<u64>().unwrap();
    let (channel, outcome) = match (method, &path[..]) {
        _ if world.refuses_uploads && call.upload.is_some() => return Err((400, 400_001)),
        ("POST", ["interactions", id, _, "callback"]) => (
            world.interactions[&number(id)].channel,
            world.callback(number(id), call),
        ),
        (_, ["webhooks", _, token, rest @ ..]) => {
            let interaction = &world.interactions[&number(token)];
            let (channel, user, original) =
                (interaction.channel, interaction.user, interaction.original);
            let outcome = match (interaction.answered_after, rest) {
                (None, _) => Err((404, 10015)),
                (_, []) => world
                    .create(channel, user, &call.body, call)
                    .map(|id| world.describe(channel, id)),
                _ => world.change(method, channel, original.unwrap_or(0), &call.body, call),
            };
            (channel, outcome)
        }
        _ if !call.authorised => return Err((401, 0)),
        ("GET", ["oauth2", "applications", "@me"]) => return Ok(Some(world.application.clone())),
        ("GET", ["gateway", "bot"]) => {
            let remaining = 1000u64.saturating_sub(world.identifies_used);
            let limit = json!({"total": 1000, "remaining": remaining, "reset_after": 43_200_000, "max_concurrency": 1});
            let path = if world.gateway_down { "/down" } else { "" };
            return Ok(Some(
                json!({"url": discord.url("ws") + path, "shards": 1, "session_start_limit": limit}),
            ));
        }
        (_, ["applications", _, "guilds", guild, _]) if !world.members.contains(&number(guild)) => {
            return Err((403, 50001));
        }
        ("GET", ["applications", .., "commands"]) => return Ok(Some(json!(world.commands))),
        ("PUT", ["applications", .., "commands"]) => {
            let commands = call.body.as_array().unwrap();
            let has_entry_point = |commands: &[Value]| commands.iter().any(|it| it["type"] == 4);
            if has_entry_point(&world.commands) && !has_entry_point(commands) {
                return world.violation(call, "it left out the Entry Point", (400, 50240));
            }
            world.commands.clone_from(commands);
            return Ok(Some(call.body.clone()));
        }
        ("GET", ["users", "@me"]) => return Ok(Some(bot_user())),
        ("GET", ["guilds", guild, what @ ..]) if let Some(found) = world.look_up(guild, what) => {
            return Ok(Some(found));
        }
        (_, ["guilds", _, "members", user, "roles", _]) => {
            match method {
                "PUT" => world.role_holders.insert(number(user)),
                _ => world.role_holders.remove(&number(user)),
            };
            return Ok(None);
        }
        ("POST", ["channels", channel, on @ .., "threads"]) => {
            let (channel, on) = (number(channel), on.last().map(|message| number(message)));
            (channel, world.open_thread(channel, on))
        }
        (_, ["channels", channel, "messages", rest @ ..]) => {
            if method == "DELETE"
                && world
                    .limit
                    .as_mut()
                    .is_some_and(|limit| !limit.admit(channel, headers))
            {
                return world.violation(call, "it ignored the rate-limit headers", (429, 0));
            }
            let channel = number(channel);
            let outcome = match rest {
                _ if !world.channels.contains_key(&channel) => Err((404, 10003)),
                _ if world.forbidden.contains(&channel) => Err((403, 50001)),
                [id] => world.change(method, channel, number(id), &call.body, call),
                _ => world.post(channel, call),
            };
            (channel, outcome)
        }
        _ => return world.violation(call, "the stand-in has no such route", (404, 0)),
    };
    discord.bell(channel).notify_waiters();
    outcome
}

impl World {
    fn violation<T>(&mut self, call: &Call, rule: &str, refusal: Refusal) -> Result<T, Refusal> {
        self.violations.push(format!("{}: {rule}", call.line));
        Err(refusal)
    }

    fn describe(&self, channel: u64, id: u64) -> Option<Value> {
        self.message(channel, id).map(Message::json)
    }

    fn callback(&mut self, id: u64, call: &Call) -> Outcome {
        let interaction = &self.interactions[&id];
        let (channel, user, mut original) =
            (interaction.channel, interaction.user, interaction.original);
        let (waited, data) = (interaction.sent_at.elapsed(), &call.body["data"]);
        if interaction.answered_after.is_some() {
            return Err((400, 40060));
        } else if waited > Duration::from_secs(3) {
            return self.violation(call, "it came after three seconds", (404, 10062));
        }
        match call.body["type"].as_u64() {
            Some(4 | 5) => original = Some(self.create(channel, user, data, call)?),
            Some(7) => drop(self.change("PATCH", channel, original.unwrap_or(0), data, call)?),
            _ => {}
        }
        let interaction = self.interactions.get_mut(&id).unwrap();
        let choices = data["choices"].as_array().into_iter().flatten();
        interaction.suggestions = choices
            .map(|choice| choice["value"].as_str().unwrap().into())
            .collect();
        (interaction.answered_after, interaction.original) = (Some(waited), original);
        Ok(call.with_response.then(|| {
            let message = self.message(channel, original.unwrap_or(0));
            let private = message.map(|message| message.private_to.is_some());
            json!({"interaction": {"response_message_ephemeral": private}, "resource": {"message": message.map(Message::json)}})
        }))
    }

    fn create(
        &mut self,
        channel: u64,
        user: u64,
        body: &Value,
        call: &Call,
    ) -> Result<u64, Refusal> {
        let private = body["flags"].as_u64().unwrap_or(0) & EPHEMERAL != 0
            || (user != 0 && self.hushed.contains(&channel));
        let (id, private_to) = (snowflake(), private.then_some(user));
        let mut message = Message {
            id,
            channel,
            private_to,
            ..Message::default()
        };
        if call.body["type"] == 5 {
            (message.loading, message.written) = (true, id);
        } else if let Err(rule) = message.write(body, call.upload.clone()) {
            return self.violation(call, rule, (400, 50035));
        }
        self.channels
            .get_mut(&channel)
            .ok_or((404, 10003))?
            .push(message);
        Ok(id)
    }

    fn open_thread(&mut self, channel: u64, on: Option<u64>) -> Outcome {
        let id = on.unwrap_or_else(snowflake);
        if !self.channels.contains_key(&channel) {
            return Err((404, 10003));
        } else if self.channels.contains_key(&id) {
            return Err((400, 160_004));
        }
        self.channels.insert(id, Vec::new());
        self.channel_types.insert(id, 11);
        self.threads.entry(channel).or_default().push(id);
        Ok(Some(json!({"id": id.to_string()})))
    }

    fn post(&mut self, channel: u64, call: &Call) -> Outcome {
        let nonce = call.body["nonce"]
            .as_str()
            .filter(|_| call.body["enforce_nonce"] == true);
        let id = match nonce.and_then(|nonce| self.nonces.get(nonce)) {
            Some(&id) => id,
            None => self.create(channel, 0, &call.body, call)?,
        };
        self.nonces.extend(nonce.map(|nonce| (nonce.into(), id)));
        Ok(Some(
            self.describe(channel, id)
                .unwrap_or_else(|| json!({"id": id.to_string()})),
        ))
    }

    fn change(
        &mut self,
        method: &str,
        channel: u64,
        id: u64,
        body: &Value,
        call: &Call,
    ) -> Outcome {
        let messages = self.channels.get_mut(&channel).ok_or((404, 10003))?;
        let index = messages
            .iter()
            .rposition(|message| message.id == id)
            .ok_or((404, 10008))?;
        if method == "DELETE" {
            messages.remove(index);
            return Ok(None);
        } else if method == "PATCH"
            && let Err(rule) = messages[index].write(body, call.upload.clone())
        {
            return self.violation(call, rule, (400, 50035));
        }
        // The answer to an update seldom asks for the message, and describing it would slow the benchmark.
        Ok((call.body["type"] != 7).then(|| messages[index].json()))
    }
}
