//! The store's ids and rows that use cases take and give. The web layer knows them only from here.

pub use crate::store::accounts::Account;
pub use crate::store::announcements::Announcement;
pub use crate::store::clocks::StoredClock;
pub use crate::store::competitions::{Competition, Kind, Listing, Visibility};
pub use crate::store::draws::{State as DrawState, StoredDraw};
pub use crate::store::entries::Attendance;
pub use crate::store::games::{GameFilter, StoredGame};
pub use crate::store::links::Holders as LinkHolders;
pub use crate::store::mailboxes::Mailbox;
pub use crate::store::outbox::{Delivery, Receiver};
pub use crate::store::people::Entry as PersonEntry;
pub use crate::store::photos::StoredPhoto;
pub use crate::store::players::StoredPlayer;
pub use crate::store::rating_lists::StoredList;
pub use crate::store::reports::PlayerReport;
pub use crate::store::rounds::StoredRound;
pub use crate::store::secrets::{Kind as SecretKind, Token};
pub use crate::store::site::SignUp;
pub use crate::store::site_look::SiteLook;
pub use crate::store::staff::{Duty, Role};
pub use crate::store::stages::{Qualification, StageInfo};
pub use crate::store::watcher::{Revisions, Watcher};
pub use crate::store::webhooks::Webhook;
pub use crate::store::{
    AccountId, CompetitionId, GameId, PersonId, PlayerId, SecretId, SectionId, StageId, TeamId, WebhookId, now,
    now_in_milliseconds, queries_run,
};
