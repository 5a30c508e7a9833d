//! Headless Chromium, driven over WebDriver.

use std::{
    env,
    io::{self, Write},
    path::PathBuf,
    process::Command,
    time::{Duration, Instant},
};

use serde_json::{Value, json};

use super::{Running, http, playground::GUARD};

const ELEMENT: &str = "element-6066-11e4-a52e-4f735466cecf";
pub const ENTER: char = '\u{e007}';
pub const TAB: char = '\u{e004}';

/// Stops the page's clock but for a `pause` before each tap, so that no test depends on the machine's speed, and notes
/// the presses and lines that the page `sent`.
const INSTRUMENTS: &str = "{
    let now = 0;
    Object.assign(window, {pause: 400, sent: []});
    performance.now = () => now;
    addEventListener('pointerdown', () => (now += pause), {capture: true});
    const send = fetch;
    window.fetch = (url, init) => (/press|type/.test(url) && sent.push(init.body), send(url, init));
}";

pub struct Browser {
    _driver: Running,
    client: reqwest::Client,
    session: String,
}

fn on_path(names: &[&str]) -> Option<PathBuf> {
    let folders: Vec<PathBuf> = env::split_paths(&env::var_os("PATH")?).collect();
    let mut paths = names
        .iter()
        .flat_map(|name| folders.iter().map(move |folder| folder.join(name)));
    paths.find(|path| path.is_file())
}

/// Chromium and its driver. Without them a test skips and says so, except with `CI=true`, where it fails.
fn programs() -> Option<(PathBuf, PathBuf)> {
    let chromium = on_path(&["chromium", "chromium-browser", "google-chrome"]);
    let both = chromium.zip(on_path(&["chromedriver"]));
    if both.is_none() {
        let cause = "chromium and chromedriver are not both on PATH";
        assert!(
            env::var("CI").as_deref() != Ok("true"),
            "CI=true, and {cause}"
        );
        // Unlike `eprintln!`, this is not hidden by the test harness.
        let _ = writeln!(io::stderr(), "skipped the browser test: {cause}");
    }
    both
}

fn is_root() -> bool {
    let id = Command::new("id").arg("-u").output();
    id.is_ok_and(|id| id.stdout == b"0\n")
}

impl Browser {
    /// A window the size of a phone, or `None` if the test is to skip.
    pub async fn open() -> Option<Self> {
        let (chromium, driver) = programs()?;
        let mut driver = Running::start(Command::new(driver).arg("--port=0"));
        let port = driver.port_after("successfully on port ");
        let mut args = vec![
            "--headless",
            "--disable-gpu",
            "--disable-quic",
            "--no-first-run",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--no-proxy-server",
            // The browser then ends with its driver, even after a failed test.
            "--remote-debugging-pipe",
        ];
        args.extend(is_root().then_some("--no-sandbox"));
        let phone = json!({"deviceMetrics": {"width": 360, "height": 740, "touch": false}});
        let capabilities = json!({
            "goog:chromeOptions": {"binary": chromium, "args": args, "mobileEmulation": phone},
            "goog:loggingPrefs": {"browser": "SEVERE"},
        });
        let mut browser = Self {
            _driver: driver,
            client: http(),
            session: format!("http://127.0.0.1:{port}/session"),
        };
        let started = browser
            .post("", json!({"capabilities": {"alwaysMatch": capabilities}}))
            .await;
        browser.session += &format!("/{}", started.unwrap()["sessionId"].as_str().unwrap());
        Some(browser)
    }

    async fn post(&self, path: &str, body: Value) -> Result<Value, Value> {
        let request = self
            .client
            .post(format!("{}{path}", self.session))
            .json(&body);
        let response = request.send().await.unwrap();
        let worked = response.status().is_success();
        let value = response.json::<Value>().await.unwrap()["value"].take();
        if worked { Ok(value) } else { Err(value) }
    }

    pub async fn visit(&self, url: &str) {
        let script = json!({"source": INSTRUMENTS});
        self.devtools("Page.addScriptToEvaluateOnNewDocument", script)
            .await;
        self.post("/url", json!({"url": url})).await.unwrap();
    }

    /// Visits a page with its own clock, as someone who has asked for less motion.
    pub async fn visit_calmly(&self, url: &str) {
        let calm = json!({"features": [{"name": "prefers-reduced-motion", "value": "reduce"}]});
        self.devtools("Emulation.setEmulatedMedia", calm).await;
        self.post("/url", json!({"url": url})).await.unwrap();
    }

    async fn devtools(&self, command: &str, params: Value) {
        let call = json!({"cmd": command, "params": params});
        self.post("/goog/cdp/execute", call).await.unwrap();
    }

    /// Turns to the page's first frame, or with `false` back to the page.
    pub async fn enter_frame(&self, inside: bool) {
        let frame = json!({"id": inside.then_some(0)});
        self.post("/frame", frame).await.unwrap();
    }

    /// Puts a finger down at the first point, and lifts it at the last.
    pub async fn stroke(&self, points: &[[f64; 2]]) {
        let finger = async |kind: &str, at: Option<&[f64; 2]>| {
            let touches = Vec::from_iter(at.map(|[x, y]| json!({"x": x, "y": y})));
            let event = json!({"type": kind, "touchPoints": touches});
            self.devtools("Input.dispatchTouchEvent", event).await;
        };
        finger("touchStart", points.first()).await;
        for point in &points[1..] {
            finger("touchMove", Some(point)).await;
        }
        finger("touchEnd", None).await;
    }

    /// Presses keys, wherever the focus is.
    pub async fn press_keys(&self, keys: &[char]) {
        let press =
            |key: &char| ["keyDown", "keyUp"].map(|kind| json!({"type": kind, "value": key}));
        let steps = Vec::from_iter(keys.iter().flat_map(press));
        let keyboard = json!({"type": "key", "id": "keyboard", "actions": steps});
        self.post("/actions", json!({"actions": [keyboard]}))
            .await
            .unwrap();
    }

    pub async fn evaluate(&self, expression: &str) -> Value {
        let script = json!({"script": format!("return {expression}"), "args": []});
        self.post("/execute/sync", script).await.unwrap()
    }

    /// Sets how many milliseconds the page takes to have passed before each tap.
    pub async fn pause_before_taps(&self, ms: u32) {
        self.evaluate(&format!("pause = {ms}")).await;
    }

    /// How many presses and lines the page has sent.
    pub async fn sent(&self) -> u64 {
        self.evaluate("sent.length").await.as_u64().unwrap()
    }

    /// Taps the same spot as the last time, whatever is there now.
    pub async fn tap_again(&self) {
        let steps =
            json!([{"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}]);
        self.point(steps).await;
    }

    /// Taps the middle of an element, which must be in view, and leaves the finger over it.
    pub async fn tap(&self, xpath: &str) {
        let [left, top, right, bottom] = self.edges(xpath).await;
        let (x, y) = ((left + right) / 2, (top + bottom) / 2);
        self.point(json!([{"type": "pointerMove", "x": x, "y": y}]))
            .await;
        self.tap_again().await;
    }

    async fn point(&self, steps: Value) {
        let finger = json!({"type": "pointer", "id": "finger", "actions": steps});
        self.post("/actions", json!({"actions": [finger]}))
            .await
            .unwrap();
    }

    /// The left, top, right and bottom of an element on the screen.
    pub async fn edges(&self, xpath: &str) -> [i64; 4] {
        self.see(xpath).await;
        let found =
            format!("document.evaluate({xpath:?}, document).iterateNext().getBoundingClientRect()");
        let edges = format!(
            "(({{left, top, right, bottom}}) => [left, top, right, bottom].map(Math.round))({found})"
        );
        serde_json::from_value(self.evaluate(&edges).await).unwrap()
    }

    /// Tries until an element is there and takes the action: the page may still be changing.
    async fn act(&self, xpath: &str, action: Option<(&str, Value)>) {
        let attempt = async || {
            let found = self
                .post("/element", json!({"using": "xpath", "value": xpath}))
                .await?;
            let Some((action, body)) = &action else {
                return Ok(found);
            };
            let element = found[ELEMENT].as_str().unwrap();
            self.post(&format!("/element/{element}/{action}"), body.clone())
                .await
        };
        let started = Instant::now();
        while let Err(error) = attempt().await {
            let page = self.evaluate("document.body.innerText").await;
            assert!(
                started.elapsed() < GUARD,
                "{xpath}: {}\n{page}",
                error["error"]
            );
            tokio::time::sleep(Duration::from_millis(30)).await;
        }
    }

    pub async fn see(&self, xpath: &str) {
        self.act(xpath, None).await;
    }

    pub async fn click(&self, xpath: &str) {
        self.act(xpath, Some(("click", json!({})))).await;
    }

    pub async fn type_into(&self, xpath: &str, keys: &str) {
        self.act(xpath, Some(("value", json!({"text": keys}))))
            .await;
    }

    /// Closes the window, and gives the errors that its scripts and its security policy raised.
    pub async fn close(self) -> Vec<Value> {
        let log = self
            .post("/se/log", json!({"type": "browser"}))
            .await
            .unwrap();
        self.client.delete(&self.session).send().await.unwrap();
        let entries = log.as_array().unwrap().iter();
        entries
            .filter(|entry| entry["source"] != "network")
            .cloned()
            .collect()
    }
}
