//! The headers that player lists have.

use super::columns::Column;
use super::typed;
use crate::exchange::sheet::cells::{Row, by_heading, heading};
use crate::rating::Rank;
use crate::text::fold;

/// The known headers of each column, as `heading` gives them.
const KNOWN: [(Column, &str); 15] = [
    (
        Column::LastName,
        "lastname surname familyname last nachname familienname nomdefamille soyad soyadi soyisim 姓 姓氏 name fullname \
         player playername participant nom nomprenom nometprenom nomcomplet joueur spieler teilnehmer adsoyad \
         adisoyadi adsoyadi isimsoyisim oyuncu sporcu 姓名 选手 選手 棋手 选手姓名 氏名 名前 選手名 이름 성명 names players",
    ),
    (Column::FirstName, "firstname givenname forename first vorname prenom ad adi isim 名 名字"),
    (
        Column::Rank,
        "grade rank level strength niveau rang grad spielstarke seviye derece seviyesi 段位 级别 級別 段级位 段級位 级位 \
         級位 段级 段級 等级 棋力 等級 기력 급수 단급",
    ),
    (
        Column::Rating,
        "gor egfrating egdrating rating elo classement echelle wertung puan reyting 等级分 等級分 積分 レーティング 레이팅 积分",
    ),
    (Column::FfgRating, "ffgrating ratingffg echelleffg classementffg"),
    (Column::AgaRating, "agarating ratingaga"),
    (
        Column::Club,
        "club school chapter ecole verein klub schule kulup kulubu okul 俱乐部 俱樂部 棋會 \
         クラブ 클럽 单位 單位 学校 學校 道场 道場 棋院 所属 所屬 소속",
    ),
    (Column::Country, "country nation nationality pays land ulke 国家 國家 国籍 國籍 国家地区 국가"),
    (Column::Team, "team pair teamorpair equipe mannschaft takim 队 队伍 隊伍 队名 隊 隊名 チーム 팀"),
    (Column::Board, "board boardno boardnumber brett echiquier 台次 台序 臺次"),
    (
        Column::Born,
        "born yearofbirth birthyear dateofbirth birthdate birthday dob anneedenaissance datedenaissance geburtsjahr \
         geburtsdatum jahrgang dogumyili dogumtarihi 出生年份 出生日期 出生年月 生日 生年月日 생년월일",
    ),
    (Column::EgfPin, "egfpin egdpin pin egfid egd"),
    (Column::FfgLicence, "ffglicence licenceffg licence"),
    (Column::AgaId, "agaid aganumber"),
    (
        Column::Handle,
        "handle servername kgs kgsname kgsnick kgshandle kgsusername ogs ogsname ogsnick ogshandle ogsusername \
         pandanet pandanetname igs igsname fox foxname tygem 网名 網名 网络id 对局名",
    ),
];

/// A header with one of these words is about something other than the player's own name.
const OTHERS_NAMES: [&str; 12] =
    ["user", "nick", "kgs", "ogs", "parent", "guardian", "contact", "coach", "teacher", "event", "middle", "chinese"];

/// Whether a longer header, such as “Your rank (e.g. 5k)” or “参赛选手姓名”, has one of these words in it.
fn mentions(cell: &str, words: &str) -> bool {
    let (folded, joined) = (fold(cell), heading(cell));
    let is_in_it = |word: &str| match word.is_ascii() {
        true if word.len() > 4 && joined.ends_with(word) => true,
        true => word.len() > 3 && folded.split(|c: char| !c.is_alphabetic()).any(|own| own == word),
        false => word.chars().count() > 1 && joined.contains(word),
    };
    cell.len() < 200 && words.split(' ').any(is_in_it)
}

/// Whether a header calls a column a name, which may be the player's.
pub fn is_own_name(cell: &str) -> bool {
    mentions(cell, "name") && !OTHERS_NAMES.iter().any(|word| fold(cell).contains(word))
}

/// Whether a header says that its ratings are the EGF's.
pub fn names_the_egf(cell: &str) -> bool {
    ["gor", "egf", "egd"].iter().any(|word| heading(cell).contains(word))
}

/// The columns whose headers are known word for word.
pub fn exact(row: &Row) -> Vec<Column> {
    by_heading(row, &KNOWN, Column::Other)
}

/// What each column means, if this row is a header.
pub fn header(rows: &[Row], at: usize) -> Option<Vec<Column>> {
    let row = &rows[at];
    let mut columns = exact(row);
    let exact: Vec<_> = row.cells.iter().zip(&columns).filter(|(_, column)| **column != Column::Other).collect();
    let is_player = row.cells.iter().any(|cell| Rank::is_meant(cell))
        || exact.iter().any(|(cell, _)| typed::around_rank(cell).is_some());
    // With one known word it could be a player such as “Berg, Adi”, unless it stands alone or above columns.
    let has_ranks_below = rows[at + 1..].iter().take(20).any(|row| row.cells.iter().any(|cell| Rank::is_meant(cell)));
    let may_stand_alone = at == 0
        && exact.first().is_some_and(|(cell, column)| {
            (row.cells.len() == 1 || has_ranks_below || heading(cell) == "name") && **column == Column::LastName
        });
    let exact = exact.len();

    // Names are tried last, since “Club name” is a club.
    for (column, words) in KNOWN.into_iter().rev() {
        let is_name = matches!(column, Column::LastName | Column::FirstName);
        let is_meant = |cell: &str| {
            mentions(cell, words) && !(is_name && OTHERS_NAMES.iter().any(|word| fold(cell).contains(word)))
        };
        let found = row.cells.iter().zip(&columns).position(|(cell, &known)| known == Column::Other && is_meant(cell));
        let is_taken = columns.iter().any(|own| *own == column || (own.scale().is_some() && column.scale().is_some()));
        if let Some(at) = found.filter(|_| !is_taken) {
            columns[at] = column;
        }
    }
    // Beside a surname, a plain “Name” is the given name.
    if let Some(at) =
        row.cells.iter().position(|cell| heading(cell) == "name").filter(|&at| columns[at] == Column::Other)
        && !columns.contains(&Column::FirstName)
    {
        columns[at] = Column::FirstName;
    }
    // Of several ratings, the EGF's is read.
    if let Some(kept) = [Column::Rating, Column::FfgRating].into_iter().find(|column| columns.contains(column)) {
        columns
            .iter_mut()
            .filter(|column| column.scale().is_some() && **column != kept)
            .for_each(|column| *column = Column::Other);
    }
    let known = columns.iter().filter(|&&column| column != Column::Other).count();
    let is_named = columns.contains(&Column::LastName) || columns.contains(&Column::FirstName);
    let is_typed_player = exact == 0 && row.cells.len() == 2 && typed::has_rank(row);
    (is_named && !is_player && !is_typed_player && (known >= 2 || may_stand_alone)).then_some(columns)
}
