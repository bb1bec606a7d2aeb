//! The judge's way to the network from the command line, and its memory of answers.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, Write};
use std::net::IpAddr;
use std::path::Path;
use std::time::Duration;

use entrain_analysis::judge::{Memory, Response};
use entrain_core::error::{Cause, Error, JudgeFault, Result};
use ureq::http::Uri;

use super::hub;

const KEY_VARIABLE: &str = "ENTRAIN_JUDGE_KEY";
/// A line for each answer: `KEY JSON;`. Another layout needs another name.
const JOURNAL: &str = "judge-1.txt";

#[derive(Clone)]
pub struct Client {
    agent: ureq::Agent,
    url: String,
    key: String,
}

impl Client {
    pub fn new(url: String, timeout_seconds: u32) -> Result<Self> {
        let uri: Uri = url.parse().map_err(|_| Cause::JudgeAddress)?;
        // A redirect would send the dialogue somewhere that the user did not name.
        let mut config = hub::connection()
            .http_status_as_error(false)
            .max_redirects(0)
            .timeout_global(Some(Duration::from_secs(timeout_seconds.into())));
        // Text that is meant for this machine must not leave it through a proxy.
        if is_this_machine(uri.host().unwrap_or_default()) {
            config = config.proxy(None);
        }
        let key = std::env::var(KEY_VARIABLE).unwrap_or_default().trim().to_owned();
        Ok(Client { agent: config.build().new_agent(), url, key })
    }

    pub fn post(&self, body: &str) -> std::result::Result<Response, JudgeFault> {
        match self.exchange(body) {
            Ok(response) => Ok(response.without_key(&self.key)),
            Err(ureq::Error::Timeout(stage)) if stage != ureq::Timeout::Connect => Err(JudgeFault::NoAnswer),
            Err(ureq::Error::Http(_)) => Err(JudgeFault::UnsendableKey),
            Err(error) => Err(JudgeFault::NoConnection { reported: error.to_string() }),
        }
    }

    fn exchange(&self, body: &str) -> std::result::Result<Response, ureq::Error> {
        let mut request = self.agent.post(&self.url).content_type("application/json");
        if !self.key.is_empty() {
            request = request.header("authorization", format!("Bearer {}", self.key));
        }
        let mut response = request.send(body)?;
        let retry_after = response.headers().get("retry-after").and_then(|value| value.to_str().ok());
        Ok(Response {
            status: response.status().as_u16(),
            retry_after: retry_after.map(str::to_owned),
            body: response.body_mut().read_to_string()?,
        })
    }
}

fn is_this_machine(host: &str) -> bool {
    match host.trim_matches(['[', ']']).parse::<IpAddr>() {
        Ok(address) => address.is_loopback() || address.is_unspecified(),
        Err(_) => host.eq_ignore_ascii_case("localhost") || host.ends_with(".localhost"),
    }
}

/// Each answer is written as it comes, so that a run that is killed loses none.
pub struct Journal {
    known: HashMap<String, String>,
    file: File,
}

impl Journal {
    pub fn open() -> Result<Self> {
        let folder = hub::cache()?;
        Journal::open_in(&folder).map_err(|error| Error::from(error).in_file(folder.join(JOURNAL).display()))
    }

    fn open_in(folder: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let file = File::options().create(true).append(true).open(folder.join(JOURNAL))?;
        let mut known = HashMap::new();
        for line in String::from_utf8_lossy(&fs::read(folder.join(JOURNAL))?).lines() {
            // A run that was killed may have cut its last line short, so a whole one ends in a mark.
            if let Some((key, json)) = line.strip_suffix(';').and_then(|line| line.split_once(' ')) {
                known.insert(key.to_owned(), json.to_owned());
            }
        }
        Ok(Journal { known, file })
    }
}

impl Memory for Journal {
    fn get(&self, key: &str) -> Option<String> {
        self.known.get(key).cloned()
    }

    fn set(&mut self, key: &str, json: &str) -> Result<()> {
        self.known.insert(key.to_owned(), json.to_owned());
        Ok(self.file.write_all(format!("\n{key} {json};").as_bytes())?)
    }
}
