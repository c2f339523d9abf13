//! A children's grading day in Chinese, from six schools' workbooks to the list of promotions.

use std::path::{Path, PathBuf};

use super::phone::with_phone;
use crate::support::grading::{child, entered_first_wins, rows};
use crate::support::*;

const SCHOOLS: usize = 6;
const ROUNDS: usize = 3;

/// An entry form as a school fills it in, with a title above the header and columns that Teai does not know.
fn workbook(folder: &Path, school: usize) -> PathBuf {
    let name = format!("第{school}小学");
    let mut book = rust_xlsxwriter::Workbook::new();
    let sheet = book.add_worksheet();
    sheet.write(0, 0, "少儿围棋段级位赛报名表").unwrap();
    sheet.write_row(1, 0, ["姓名", "现有级位", "参赛组别", "学校", "家长电话"]).unwrap();
    for (line, row) in (2..).zip(rows(3, 12, SCHOOLS).into_iter().filter(|row| row[3] == name)) {
        sheet.write_row(line, 0, row.into_iter().chain([format!("1380000{school}{line:03}")])).unwrap();
    }
    let path = folder.join(format!("{name}.xlsx"));
    book.save(&path).unwrap();
    path
}

#[test]
#[ignore = "needs Chromium"]
fn an_organiser_runs_the_day_with_two_presses_a_round() {
    let folder = tempfile::tempdir().unwrap();
    let files: Vec<_> = (1..=SCHOOLS).map(|school| workbook(folder.path(), school).display().to_string()).collect();
    let event = Event::chinese_swiss(Database::sqlite(), ROUNDS);
    with_phone(&event.server, async |phone| {
        phone.sign_in("dora", PASSWORD).await;
        phone.open("/language?to=zh-Hans&next=/events/cup/players").await;
        phone.tap("details:has(#sheet_file) summary").await;
        phone.find("#sheet_file").await.send_keys(&files.join("\n")).await.unwrap();
        phone.tap("form:has(#sheet_file) button").await;
        phone.press("将未使用的列保存为保密信息").await;
        phone.press("3级组：新组别，12人").await;
        phone.sees("家长电话 13800001").await;
        phone.tap(".sticky .primary").await;

        for round in 1..=ROUNDS {
            phone.press(&format!("编排第{round}轮（3个组）")).await;
            phone.press("发布（3个组）").await;
            phone.sees(&format!("3级组：第{round}轮")).await;
            phone.fill("keyed", "201b").await;
            phone.find("#keyed-game .won").await;
            event.finish_round(round, entered_first_wins);
        }

        phone.sees("所有轮次均已结束").await;
        phone.press("晋级名单").await;
        phone.fill("least_wins", "3").await;
        phone.fill("grades", "2").await;
        phone.tap("form.prize button").await;
        phone.sees("胜3局及以上：升2级").await;
        phone.sees(&child(0)).await;
        phone.sees("2段").await;

        phone.open("/events/cup").await;
        phone.fill("q", &child(30)).await;
        phone.press("查找").await;
        phone.sees("3级组").await;
        phone.sees("第3轮").await;

        phone.open("/events/cup/screen").await;
        let shown = "return Math.round(document.querySelector('.screens').scrollTop / innerHeight)";
        assert_eq!(phone.run(shown).await, 0);
        tokio::time::sleep(std::time::Duration::from_secs(9)).await;
        assert_eq!(phone.run(shown).await, 1);
    });
}
