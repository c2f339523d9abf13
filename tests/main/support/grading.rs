//! A children's grading day: made-up entry lists, and an event that is loaded from them.

use serde_json::{Value, json};

use super::client::Response;
use super::{Database, Event, Server};

const FAMILY_NAMES: &str = "王李张刘陈杨黄赵吴周徐孙马朱胡郭何林高罗";
const GIVEN_NAMES: &str = "明华安然宇轩涵怡浩晨欣博文雨思嘉";

/// A different name for each number below 5,120.
pub fn child(number: usize) -> String {
    let pick = |letters: &str, at: usize| letters.chars().cycle().nth(at).unwrap();
    [pick(FAMILY_NAMES, number % 20), pick(GIVEN_NAMES, number / 20 % 16), pick(GIVEN_NAMES, number / 320)]
        .iter()
        .collect()
}

/// Each row has a name, a grade, a group and a school. Group 0 is 1级组, and schools take turns within a group.
pub fn rows(groups: usize, size: usize, schools: usize) -> Vec<[String; 4]> {
    let row = |number: usize| {
        let group = number / size;
        let name = if group < 30 { format!("{}级组", group + 1) } else { format!("启蒙{}组", group - 29) };
        [child(number), format!("{}级", group.min(29) + 1), name, format!("第{}小学", number % size % schools + 1)]
    };
    (0..groups * size).map(row).collect()
}

pub fn csv(rows: &[[String; 4]]) -> String {
    rows.iter().fold("姓名,段级位,参赛组别,学校\n".to_owned(), |text, row| text + &row.join(",") + "\n")
}

impl Event {
    /// A Chinese Swiss named Cup, with no players.
    pub fn chinese_swiss(database: Database, rounds: usize) -> Self {
        let server = Server::start(database);
        let director = server.person("dora");
        director.submit("/new/event", &[("name", "Cup"), ("format", "chinese-swiss"), ("rounds", &rounds.to_string())]);
        Self { director, server, path: "/events/cup".to_owned() }
    }

    pub fn load_groups(&self, list: &str) -> Response {
        self.director.send("POST", &self.api("/players/list?sections=true&private=true"), "text/csv", list.as_bytes())
    }

    /// Sends the desk's form with this id, as its button would.
    #[track_caller]
    pub fn press_at_desk(&self, id: &str) -> Response {
        let desk = self.get("/desk");
        let form = desk.between(&format!("id=\"{id}\""), "</form>");
        let inputs = form.split("<input type=\"hidden\" name=\"").skip(1);
        let fields: Vec<_> =
            inputs.map(|input| input.split('"').collect::<Vec<_>>()).map(|parts| (parts[0], parts[2])).collect();
        self.director.post(form.split("action=\"").nth(1).unwrap().split('"').next().unwrap(), &fields)
    }

    /// Enters a result at every table of a round. `black_wins` is given the game.
    pub fn finish_round(&self, round: usize, mut black_wins: impl FnMut(&Value) -> bool) {
        for game in self.round(round)["games"].as_array().unwrap().iter().filter(|game| game["result"].is_null()) {
            let result = json!({ "result": if black_wins(game) { "B+R" } else { "W+R" } });
            self.put_result(round, game["table"].as_u64().unwrap() as usize, &result).is(200);
        }
    }

    /// Each section's name and number of players.
    pub fn sections(&self) -> Vec<(String, u64)> {
        let size = |at: &Value| self.director.get(&self.api(&format!(".{at}"))).json()["players"].as_u64().unwrap();
        let event = self.director.get(&self.api("")).json();
        let sections = event["sections"].as_array().unwrap().iter();
        sections.map(|own| (own["name"].as_str().unwrap().to_owned(), size(&own["section"]))).collect()
    }
}

pub fn entered_first_wins(game: &Value) -> bool {
    game["black"]["id"].as_i64() < game["white"]["id"].as_i64()
}

/// The cells of a workbook's sheet, one row a line.
pub fn sheet(bytes: &[u8], name: &str) -> String {
    use calamine::Reader;
    let mut book = calamine::Xlsx::new(std::io::Cursor::new(bytes)).unwrap();
    let cells = book.worksheet_range(name).unwrap_or_else(|_| panic!("no {name} in {:?}", book.sheet_names()));
    cells.rows().map(|row| row.iter().map(ToString::to_string).collect::<Vec<_>>().join("|") + "\n").collect()
}
