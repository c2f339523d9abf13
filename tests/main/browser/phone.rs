//! Headless Chromium, 360 px wide unless asked otherwise, driven through `chromedriver`.

use std::io::{BufRead, BufReader};
use std::panic::AssertUnwindSafe;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use fantoccini::actions::{InputSource, MouseActions, PointerAction};
use fantoccini::elements::Element;
use fantoccini::{ClientBuilder, Locator};
use futures_util::FutureExt;
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::json;

use crate::support::Server;

/// Browsers trust localhost as if it were TLS. Under another name, Teai gets the plain HTTP of a hall.
const HOST: &str = "hall.test";
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Phone {
    pub browser: fantoccini::Client,
    screen: Screen,
    site: String,
    loopback: String,
    driver: String,
}

fn is_root() -> bool {
    Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout.trim_ascii() == b"0")
}

/// The kind of screen that a browser has.
#[derive(Clone, Copy, PartialEq)]
pub enum Screen {
    Narrow,
    NarrowAndDark,
    Wide,
}

impl Screen {
    fn width(self) -> u64 {
        if self == Self::Wide { 1280 } else { 360 }
    }

    fn capabilities(self) -> fantoccini::wd::Capabilities {
        let quiet = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update --disable-sync --no-proxy-server";
        let mut arguments: Vec<_> = quiet.split(' ').map(str::to_owned).collect();
        arguments.push(format!("--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND"));
        arguments.extend(is_root().then(|| "--no-sandbox".to_owned()));
        arguments.extend((self == Self::NarrowAndDark).then(|| "--blink-settings=preferredColorScheme=0".to_owned()));
        let screen =
            json!({ "deviceMetrics": { "width": self.width(), "height": 740, "pixelRatio": 1, "touch": false } });
        [("goog:chromeOptions".to_owned(), json!({ "args": arguments, "mobileEmulation": screen }))]
            .into_iter()
            .collect()
    }
}

/// Starts `chromedriver`, and gives its port. It picks one that is free for IPv6, and exits if that is taken for IPv4.
fn start_driver() -> Option<(Child, String)> {
    let mut driver =
        Command::new("chromedriver").arg("--port=0").stdout(Stdio::piped()).spawn().expect("chromedriver on PATH");
    let port = BufReader::new(driver.stdout.as_mut().unwrap())
        .lines()
        .find_map(|line| Some(line.unwrap().split_once("successfully on port ")?.1.trim_end_matches('.').to_owned()));
    if port.is_none() {
        driver.wait().unwrap();
    }
    Some((driver, port?))
}

pub fn with_phone(server: &Server, job: impl AsyncFnOnce(&Phone)) {
    with_screens(server, &[Screen::Narrow], async |phones| job(&phones[0]).await);
}

/// Runs a job in a browser for each screen, and closes them however it ends.
pub fn with_screens(server: &Server, screens: &[Screen], job: impl AsyncFnOnce(&[Phone])) {
    let (mut driver, port) = (0..10).find_map(|_| start_driver()).expect("chromedriver to find a free port");

    let outcome = actix_web::rt::System::new().block_on(async {
        let mut phones = Vec::new();
        for &screen in screens {
            let mut builder = ClientBuilder::new(HttpConnector::new());
            let browser =
                builder.capabilities(screen.capabilities()).connect(&format!("http://127.0.0.1:{port}")).await.unwrap();
            phones.push(Phone {
                browser,
                screen,
                site: server.url.replace("127.0.0.1", HOST),
                loopback: server.url.clone(),
                driver: format!("http://127.0.0.1:{port}"),
            });
        }
        let outcome = AssertUnwindSafe(job(&phones)).catch_unwind().await;
        for phone in phones {
            let _ = phone.browser.close().await;
        }
        outcome
    });
    driver.kill().unwrap();
    driver.wait().unwrap();
    outcome.unwrap_or_else(|panic| std::panic::resume_unwind(panic));
}

impl Phone {
    pub async fn open(&self, path: &str) {
        self.browser.goto(&format!("{}{}", self.site, path.trim_start_matches(&self.loopback))).await.unwrap();
    }

    /// The visible text, once the page has loaded, with one space between words.
    pub async fn text(&self) -> String {
        let text = self
            .browser
            .execute("return document.readyState == 'complete' ? document.body.innerText : ''", vec![])
            .await;
        text.ok()
            .and_then(|text| Some(text.as_str()?.split_whitespace().collect::<Vec<_>>().join(" ")))
            .unwrap_or_default()
    }

    /// Waits for some words, and checks that the page which shows them needs no sideways scrolling.
    pub async fn sees(&self, words: &str) {
        let started = Instant::now();
        while !self.text().await.contains(words) {
            assert!(started.elapsed() < PATIENCE, "“{words}” is not in: {}", self.text().await);
            actix_web::rt::time::sleep(Duration::from_millis(50)).await;
        }
        if let Ok(width) = self.browser.execute("return document.documentElement.scrollWidth", vec![]).await {
            assert!(width.as_u64() <= Some(self.screen.width()), "the page with “{words}” is {width} px wide");
        }
    }

    pub async fn find(&self, css: &str) -> Element {
        let found = self.browser.wait().at_most(PATIENCE).for_element(Locator::Css(css)).await;
        found.unwrap_or_else(|error| panic!("{css}: {error}"))
    }

    pub async fn run(&self, script: &str) -> serde_json::Value {
        self.browser.execute(script, vec![]).await.unwrap()
    }

    /// Every request then takes this many milliseconds longer. With `None` there is no network.
    pub async fn set_delay(&self, milliseconds: Option<u32>) {
        let session = self.browser.session_id().await.unwrap().unwrap();
        let conditions =
            json!({ "offline": milliseconds.is_none(), "latency": milliseconds.unwrap_or(0), "throughput": 50_000 });
        let path = format!("/session/{session}/chromium/network_conditions");
        crate::support::Client::new(&self.driver)
            .json("POST", &path, &json!({ "network_conditions": conditions }))
            .is(200);
    }

    /// Taps one spot twice, as a finger does, whatever is there by the second time.
    pub async fn tap_twice(&self, css: &str, pause: Duration) {
        let element = self.find(css).await;
        self.wait_to_tap(&element).await;

        let taps = MouseActions::new("finger".to_owned())
            .then(PointerAction::MoveToElement { element, duration: None, x: 0.0, y: 0.0 })
            .then(PointerAction::Down { button: 0 })
            .then(PointerAction::Up { button: 0 })
            .pause(pause)
            .then(PointerAction::Down { button: 0 })
            .then(PointerAction::Up { button: 0 });
        self.browser.perform_actions(taps).await.unwrap();
    }

    /// For a moment, a page covers the spot of the last tap, and a button that has moved takes none.
    async fn wait_to_tap(&self, element: &Element) {
        let is_guarded = "return document.querySelector('.shield, form[aria-busy]') !== null \
                          || document.getAnimations().some(({ id }) => id === 'settling')";
        while self.run(is_guarded).await == true {
            actix_web::rt::time::sleep(Duration::from_millis(50)).await;
        }
        self.browser.execute("arguments[0].scrollIntoView({ block: 'center' })", vec![json!(element)]).await.unwrap();
    }

    pub async fn click(&self, element: Element) {
        self.wait_to_tap(&element).await;
        element.click().await.unwrap();
    }

    pub async fn tap(&self, css: &str) {
        self.click(self.find(css).await).await;
    }

    /// Presses the first link, button, fold or choice with exactly these words.
    pub async fn press(&self, words: &str) {
        self.sees(words).await;
        let path = format!("(//a|//button|//summary|//label)[normalize-space()=\"{words}\"]");
        self.click(self.browser.find(Locator::XPath(&path)).await.unwrap()).await;
    }

    pub async fn fill(&self, id: &str, text: &str) {
        let field = self.find(&format!("#{id}")).await;
        field.clear().await.unwrap();
        field.send_keys(text).await.unwrap();
    }

    pub async fn choose(&self, id: &str, value: &str) {
        self.find(&format!("#{id}")).await.select_by_value(value).await.unwrap();
    }

    pub async fn upload(&self, id: &str, file: impl AsRef<std::path::Path>) {
        self.find(&format!("#{id}"))
            .await
            .send_keys(file.as_ref().canonicalize().unwrap().to_str().unwrap())
            .await
            .unwrap();
    }

    pub async fn keys(&self, keys: &str) {
        self.browser.active_element().await.unwrap().send_keys(keys).await.unwrap();
    }

    pub async fn sign_in(&self, name: &str, password: &str) {
        self.open("/sign-in").await;
        self.fill("username", name).await;
        self.fill("password", password).await;
        self.tap("button.primary").await;
        self.sees("Sign out").await;
    }

    /// Makes the first administrator, by the link that the server printed.
    pub async fn set_up(&self, link: &str) {
        self.open(link).await;
        self.fill("username", "Dora").await;
        self.fill("password", crate::support::PASSWORD).await;
        self.press("Create account").await;
        self.sees("Sign out").await;
    }
}
