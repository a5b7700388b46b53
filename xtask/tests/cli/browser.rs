//! Just enough of the WebDriver protocol to work a page in headless Chromium.

use std::{
    io::{self, BufRead, BufReader},
    os::unix::fs::MetadataExt,
    path::Path,
    process::{Child, Command, Stdio},
    thread,
};

use serde_json::{Value, json};
use tempfile::TempDir;

pub(crate) const TOOLS: &[&str] = &["chromium", "chromedriver"];

pub(crate) struct Browser {
    driver: Child,
    agent: ureq::Agent,
    url: String,
    _profile: TempDir,
}

impl Browser {
    pub(crate) fn open(page: &Path) -> Self {
        let mut driver =
            Command::new("chromedriver").arg("--port=0").stdout(Stdio::piped()).spawn().unwrap();
        let mut output = BufReader::new(driver.stdout.take().unwrap());
        let port_in = |line: String| {
            Some(line.split_once("successfully on port ")?.1.trim_end_matches('.').to_owned())
        };
        let port = (&mut output).lines().find_map(|line| port_in(line.unwrap())).unwrap();
        thread::spawn(move || io::copy(&mut output, &mut io::sink()));

        let profile = TempDir::new().unwrap();
        let flags = "--headless --disable-gpu --disable-quic --no-first-run \
                     --disable-background-networking --disable-component-update --disable-sync";
        let mut arguments: Vec<String> = flags.split(' ').map(String::from).collect();
        arguments.push(format!("--user-data-dir={}", profile.path().display()));
        // Chromium does not start as root with its sandbox on.
        arguments
            .extend((profile.path().metadata().unwrap().uid() == 0).then(|| "--no-sandbox".into()));

        let agent =
            ureq::Agent::config_builder().proxy(None).http_status_as_error(false).build().into();
        let mut browser = Self {
            driver,
            agent,
            url: format!("http://127.0.0.1:{port}/session"),
            _profile: profile,
        };
        let options = json!({"binary": which::which("chromium").unwrap(), "args": arguments});
        let session = browser
            .post("", json!({"capabilities": {"alwaysMatch": {"goog:chromeOptions": options}}}));
        browser.url += &format!("/{}", session["sessionId"].as_str().unwrap());
        browser.post("/url", json!({"url": format!("file://{}", page.display())}));
        browser
    }

    pub(crate) fn evaluate(&self, expression: &str) -> Value {
        self.post("/execute/sync", json!({"script": format!("return {expression}"), "args": []}))
    }

    pub(crate) fn click(&self, selector: &str) {
        let found = self.post("/element", json!({"using": "css selector", "value": selector}));
        let id = found.as_object().unwrap().values().next().unwrap().as_str().unwrap();
        self.post(&format!("/element/{id}/click"), json!({}));
    }

    pub(crate) fn press(&self, key: char) {
        let actions = json!([{"type": "keyDown", "value": key}, {"type": "keyUp", "value": key}]);
        self.post(
            "/actions",
            json!({"actions": [{"type": "key", "id": "keyboard", "actions": actions}]}),
        );
    }

    /// Sends a command of Chromium's own protocol.
    pub(crate) fn devtools(&self, command: &str, parameters: Value) {
        self.post("/goog/cdp/execute", json!({"cmd": command, "params": parameters}));
    }

    fn post(&self, path: &str, body: Value) -> Value {
        let mut response = self.agent.post(format!("{}{path}", self.url)).send_json(body).unwrap();
        let reply: Value = response.body_mut().read_json().unwrap();
        assert!(response.status().is_success(), "{path}: {reply}");
        reply["value"].clone()
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        let _ = self.agent.delete(&self.url).call();
        let _ = self.driver.kill();
        let _ = self.driver.wait();
    }
}
