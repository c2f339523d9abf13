//! Competitions: what they are called, who may see them, and their revisions.

use chrono::NaiveDate;
use diesel::prelude::*;
use serde::{Deserialize, Serialize};

use super::schema::competitions;
use super::watcher::{self, Revisions};
use super::{CompetitionId, Conn, Error, Result, codec, now};
use crate::text::{Keyword, Message, Tint, fold, keywords};
use crate::tournament::{CertificateDesign, Details, EntryRules};

keywords! {
    Kind, "kind" {
        Event = "event",
        Match = "match",
        Club = "club",
        Circuit = "circuit",
    }
}

keywords! {
    Visibility, "visibility" {
        Public = "public",
        /// Open to anyone who has the address.
        Unlisted = "unlisted",
        Private = "private",
    }
}

/// What a director can edit about a competition, apart from its rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Listing {
    pub slug: String,
    pub details: Details,
    pub visibility: Visibility,
    pub archived: bool,
    /// The club whose roster an event draws on.
    pub club: Option<CompetitionId>,
    pub counts_for_club: bool,
    /// Whether anyone at a board may tap in its moves.
    pub recorder: bool,
    /// Its standings and prizes are final, and nothing can change until it is reopened.
    pub finalised: bool,
    pub entry: EntryRules,
    #[serde(default)]
    pub certificate: CertificateDesign,
}

impl Details {
    /// In the competition's own time zone.
    pub fn today(&self) -> NaiveDate {
        self.local(now()).date()
    }
}

impl Listing {
    /// A listing with no slug yet.
    pub fn new(details: Details, visibility: Visibility) -> Self {
        Self {
            slug: String::new(),
            details,
            visibility,
            archived: false,
            club: None,
            counts_for_club: false,
            recorder: false,
            finalised: false,
            entry: EntryRules::default(),
            certificate: CertificateDesign::default(),
        }
    }

    /// Whether entry has been opened, and its last day has not passed.
    pub fn is_open_for_entry(&self) -> bool {
        self.entry.open && self.entry.closes_on.is_none_or(|last| self.details.today() <= last)
    }
}

#[derive(Clone, Debug)]
pub struct Competition {
    pub id: CompetitionId,
    pub kind: Kind,
    pub listing: Listing,
    /// Raised by every write.
    pub revision: i64,
    /// The last revision that changed what the public sees.
    pub public_revision: i64,
    /// Its first day, or without one the day on which it was made.
    pub listed_on: NaiveDate,
    /// The revision at which the listing or the settings last changed.
    pub version: i64,
    /// The position of the stage that it was asked for by: `cup.2` names the second of `cup`.
    pub stage_position: usize,
    /// Whether it was asked for with a stage's number. `cup.1` is the first stage alone, while `cup` is the whole event
    /// where a page or a change can cover that, and else its first stage.
    pub names_stage: bool,
    /// That stage's name, where the event has several.
    pub stage_name: Option<Message>,
}

impl Competition {
    /// The address that it was asked for by, or that of the stage which has been loaded since.
    pub fn address(&self) -> String {
        if self.names_stage { self.slug_of_only(self.stage_position) } else { self.slug_of(self.stage_position) }
    }

    /// The address of one stage and no other, such as `cup.1`.
    pub fn slug_of_only(&self, stage_position: usize) -> String {
        format!("{}.{}", self.listing.slug, stage_position + 1)
    }

    /// The address of one of the competition's stages, which is accepted wherever a slug is.
    pub fn slug_of(&self, stage_position: usize) -> String {
        if stage_position == 0 { self.listing.slug.clone() } else { self.slug_of_only(stage_position) }
    }
}

#[derive(Queryable, Selectable, Insertable, AsChangeset)]
#[diesel(table_name = competitions, treat_none_as_null = true, treat_none_as_default_value = false)]
pub(super) struct ListingRow {
    slug: String,
    name: String,
    place: String,
    venue: String,
    description: String,
    starts_on: Option<NaiveDate>,
    ends_on: Option<NaiveDate>,
    time_zone: String,
    visibility: String,
    archived: bool,
    club_id: Option<CompetitionId>,
    counts_for_club: bool,
    recorder: bool,
    finalised: bool,
    entry_json: Option<String>,
    certificate_json: Option<String>,
    tint: Option<String>,
    sponsors: String,
    search: String,
    listed_on: NaiveDate,
    version: i64,
}

#[derive(Queryable, Selectable)]
#[diesel(table_name = competitions)]
pub(super) struct Row {
    id: CompetitionId,
    kind: String,
    revision: i64,
    public_revision: i64,
    #[diesel(embed)]
    listing: ListingRow,
}

impl ListingRow {
    fn new(listing: &Listing, version: i64) -> Result<Self> {
        let Listing {
            slug,
            details,
            visibility,
            archived,
            club,
            counts_for_club,
            recorder,
            finalised,
            entry,
            certificate,
        } = listing.clone();
        let Details { name, place, venue, description, starts_on, ends_on, time_zone, tint, sponsors } = details;
        let dated = starts_on.map(|date| date.to_string()).unwrap_or_default();
        Ok(Self {
            entry_json: Some(codec::to_json(&entry)?),
            certificate_json: (certificate != CertificateDesign::default())
                .then(|| codec::to_json(&certificate))
                .transpose()?,
            finalised,
            tint: tint.map(String::from),
            sponsors,
            search: fold(&format!("{name} {place} {slug} {dated}")),
            listed_on: starts_on.unwrap_or(now().date()),
            visibility: visibility.key().to_owned(),
            slug,
            name,
            place,
            venue,
            description,
            starts_on,
            ends_on,
            time_zone,
            archived,
            club_id: club,
            counts_for_club,
            recorder,
            version,
        })
    }
}

impl TryFrom<Row> for Competition {
    type Error = Error;

    fn try_from(Row { id, kind, revision, public_revision, listing: row }: Row) -> Result<Self> {
        let ListingRow {
            slug, name, place, venue, description, starts_on, ends_on, time_zone, archived, version, ..
        } = row;
        let (tint, sponsors) = (row.tint.and_then(|text| Tint::parse(&text).ok()), row.sponsors);
        let details = Details { name, place, venue, description, starts_on, ends_on, time_zone, tint, sponsors };
        let listing = Listing {
            slug,
            details,
            visibility: codec::keyword(&row.visibility)?,
            archived,
            club: row.club_id,
            counts_for_club: row.counts_for_club,
            recorder: row.recorder,
            finalised: row.finalised,
            entry: row.entry_json.as_deref().map(codec::from_json).transpose()?.unwrap_or_default(),
            certificate: row.certificate_json.as_deref().map(codec::from_json).transpose()?.unwrap_or_default(),
        };
        Ok(Self {
            id,
            kind: codec::keyword(&kind)?,
            listing,
            revision,
            public_revision,
            listed_on: row.listed_on,
            version,
            stage_position: 0,
            names_stage: false,
            stage_name: None,
        })
    }
}

#[diesel::dsl::auto_type(no_type_alias)]
fn at(slug: &str) -> _ {
    // PostgreSQL refuses a NUL in text, and no slug holds one.
    let slug: String = slug.replace('\0', " ");
    competitions::table.filter(competitions::slug.eq(slug)).filter(competitions::removed.eq(false))
}

pub fn insert(conn: &mut Conn, kind: Kind, listing: &Listing) -> Result<CompetitionId> {
    let row = (competitions::kind.eq(kind.key()), ListingRow::new(listing, 0)?);
    Ok(diesel::insert_into(competitions::table).values(row).returning(competitions::id).get_result(conn)?)
}

pub fn find(conn: &mut Conn, slug: &str) -> Result<Option<Competition>> {
    at(slug).select(Row::as_select()).first(conn).optional()?.map(Competition::try_from).transpose()
}

/// Waits for the competition's other writers, and holds them off until the transaction ends.
/// Says whether there is such a competition.
pub fn raise_revision(conn: &mut Conn, slug: &str) -> Result<bool> {
    Ok(diesel::update(at(slug)).set(competitions::revision.eq(competitions::revision + 1)).execute(conn)? > 0)
}

/// Sets the revision, to make room for an imported event's history.
pub fn set_revision(conn: &mut Conn, id: CompetitionId, revision: i64) -> Result<()> {
    diesel::update(competitions::table.find(id)).set(competitions::revision.eq(revision)).execute(conn)?;
    Ok(())
}

pub fn get(conn: &mut Conn, id: CompetitionId) -> Result<Option<Competition>> {
    let found = competitions::table.find(id).filter(competitions::removed.eq(false));
    found.select(Row::as_select()).first(conn).optional()?.map(Competition::try_from).transpose()
}

/// Those that have not been deleted, in any order.
pub fn get_all(conn: &mut Conn, ids: &[CompetitionId]) -> Result<Vec<Competition>> {
    let rows = super::in_batches(ids, |ids| {
        let found = competitions::table.filter(competitions::id.eq_any(ids)).filter(competitions::removed.eq(false));
        found.select(Row::as_select()).load(conn)
    })?;
    rows.into_iter().map(Competition::try_from).collect()
}

/// Raises both revisions, for a change in another competition that shows here. An event's writer does this to its club
/// and its circuits, and never the reverse.
pub fn raise_both_revisions(conn: &mut Conn, id: CompetitionId) -> Result<()> {
    let both = (
        competitions::revision.eq(competitions::revision + 1),
        competitions::public_revision.eq(competitions::revision + 1),
    );
    diesel::update(competitions::table.find(id)).set(both).execute(conn)?;
    watcher::notify(conn)
}

/// Marks the present revision as one that the public can see.
pub fn raise_public_revision(conn: &mut Conn, id: CompetitionId) -> Result<()> {
    diesel::update(competitions::table.find(id))
        .set(competitions::public_revision.eq(competitions::revision))
        .execute(conn)?;
    watcher::notify(conn)
}

pub fn update(conn: &mut Conn, id: CompetitionId, listing: &Listing, version: i64) -> Result<()> {
    let listed_on = competitions::table.find(id).select(competitions::listed_on).first(conn)?;
    let row =
        ListingRow { listed_on: listing.details.starts_on.unwrap_or(listed_on), ..ListingRow::new(listing, version)? };
    diesel::update(competitions::table.find(id)).set(row).execute(conn)?;
    Ok(())
}

pub fn remove(conn: &mut Conn, id: CompetitionId) -> Result<()> {
    diesel::update(competitions::table.find(id)).set(competitions::removed.eq(true)).execute(conn)?;
    Ok(())
}

impl From<&Competition> for Revisions {
    fn from(competition: &Competition) -> Self {
        Self {
            any: competition.revision,
            public: competition.public_revision,
            is_open: competition.listing.visibility != Visibility::Private,
        }
    }
}
