//! Counting a game from a photo of its board, and keeping the position and the picture as evidence.

use std::net::IpAddr;

use super::records::{self, CheckedRecord};
use super::results;
use crate::app::change::{Note, PhotoAction};
use crate::app::transaction::Transaction;
use crate::app::{Actor, App, Error, GameAddress, GameView, Result, ResultEntry, ResultInput, Role};
use crate::photo::{self, Corners, Photo, PhotoError, Reading};
use crate::record::{CountedPosition, OpenDoubts, Position, PositionCheck, Prisoners};
use crate::rules::{Side, Size};
use crate::store::games::StoredGame;
use crate::store::photos::StoredPhoto;
use crate::store::{Conn, GameId, photos};
use crate::text::{Message, msg};

/// A picture of the board alone is far smaller than this, so a larger one is not decoded.
const MOST_PICTURE_PIXELS: u32 = 1_000;

pub struct CheckedPhoto {
    pub photo: StoredPhoto,
    pub check: PositionCheck,
}

/// A position that a person has checked against its photo.
pub struct PhotoCount {
    pub position: Position,
    pub prisoners: Option<Prisoners>,
    pub doubts: OpenDoubts,
    pub picture: Option<PictureSource>,
    /// The version of the game that the sender saw.
    pub version: Option<i64>,
}

pub enum PictureSource {
    /// The picture of the board, as `read_photo` gave it.
    Sent(Vec<u8>),
    /// That of one of the game's photos, unless it has been erased.
    Photo(i64),
}

/// Why a photo cannot be read, and what to do about it. `size` is the size that was asked for.
pub fn photo_refusal(error: PhotoError, size: Option<Size>) -> Message {
    match error {
        PhotoError::TooManyBytes => msg!("error-request-too-large", megabytes = photo::MAX_BYTES >> 20),
        PhotoError::TooManyPixels => msg!("photo-too-many-pixels", most = (photo::MAX_PIXELS / 1_000_000) as usize),
        PhotoError::NotAPicture => msg!("photo-not-a-picture"),
        PhotoError::BadCorners => msg!("photo-bad-corners"),
        PhotoError::NoBoard => msg!("photo-no-board"),
        PhotoError::CutOff => msg!("photo-cut-off"),
        PhotoError::Blurred => msg!("photo-blurred"),
        PhotoError::Covered => msg!("photo-covered"),
        PhotoError::Unclear => msg!("photo-unclear"),
        PhotoError::OtherSize(found) => {
            msg!("position-other-size", found = found.to_string(), agreed = size.unwrap_or(found).to_string())
        }
    }
}

/// Reads `x,y,x,y,x,y,x,y`.
pub fn parse_corners(text: &str) -> Option<Corners> {
    let numbers = text.split(',').map(|number| number.trim().parse().ok()).collect::<Option<Vec<f32>>>()?;
    let (corners, []) = numbers.as_chunks() else { return None };
    corners.try_into().ok()
}

/// Whether a board of this size can be counted from a photo.
pub fn can_read_photo_of(size: Size) -> bool {
    Size::USUAL.contains(&size)
}

/// The game's photos, the latest first, each checked against its result and its record.
pub(super) fn check(conn: &mut Conn, stored: &StoredGame, record: Option<&CheckedRecord>) -> Result<Vec<CheckedPhoto>> {
    let found = if stored.photo_verdict.is_some() { photos::of(conn, stored.id)? } else { Vec::new() };
    Ok(check_each(found, stored, record))
}

fn check_each(photos: Vec<StoredPhoto>, stored: &StoredGame, record: Option<&CheckedRecord>) -> Vec<CheckedPhoto> {
    let game = &stored.game;
    let result = game.outcome().and_then(|outcome| outcome.try_map(|side| game.colour(side)));
    let record = record.map(|checked| &checked.report);
    let check = |photo: StoredPhoto| CheckedPhoto { check: photo.counted.check(stored.terms(), result, record), photo };
    photos.into_iter().map(check).collect()
}

/// The staff's count overrules the players'. Without one, the worse of the players' verdicts stands.
fn set_verdict(conn: &mut Conn, game: GameId, checked: &[CheckedPhoto]) -> Result<()> {
    let weightiest = checked.iter().max_by_key(|checked| (checked.photo.sender.is_none(), checked.check.verdict()));
    Ok(photos::set_verdict(conn, game, weightiest.map(|checked| checked.check.verdict()))?)
}

/// Brings the verdict on a game's photos up to date, after a change to the game or to its record.
pub(in crate::app) fn store_verdict(
    conn: &mut Conn,
    stored: &StoredGame,
    record: Option<&CheckedRecord>,
) -> Result<()> {
    match &check(conn, stored, record)?[..] {
        [] => Ok(()),
        checked => set_verdict(conn, stored.id, checked),
    }
}

/// Journals a change to a game's photos, and brings their verdict up to date.
fn note(tx: &mut Transaction, stored: &StoredGame, step: PhotoAction) -> Result<()> {
    let record = records::check(tx.conn, stored, None)?;
    let checked = check_each(photos::of(tx.conn, stored.id)?, stored, record.as_ref());
    set_verdict(tx.conn, stored.id, &checked)?;
    tx.note(Note::Photo { game: stored.into(), step })
}

/// Encodes a picture afresh, since it has been through a browser and could hold anything.
fn clean_picture(bytes: &[u8]) -> Result<Vec<u8>> {
    let is_small = photo::dimensions_of(bytes).is_some_and(|sides| sides.iter().all(|&n| n <= MOST_PICTURE_PIXELS));
    let picture = is_small.then(|| Photo::decode(bytes).ok()).flatten();
    Ok(picture.ok_or_else(|| Error::invalid("photo", msg!("photo-not-a-picture")))?.to_jpeg())
}

/// Erases a picture, and the copies that were kept with later photos when others confirmed it.
fn erase_with_copies(tx: &mut Transaction, game: GameId, photo: i64) -> Result<()> {
    let erased = photos::picture(tx.conn, photo)?;
    for later in photos::of(tx.conn, game)?.iter().filter(|own| own.id >= photo) {
        if photos::picture(tx.conn, later.id)? == erased {
            photos::erase_picture(tx.conn, later.id)?;
        }
    }
    tx.scrub_afterwards();
    Ok(())
}

/// For a game that is being removed, since nobody could erase its pictures afterwards. The positions stay, for an undo.
pub(in crate::app) fn erase_all_pictures(tx: &mut Transaction, stored: &StoredGame) -> Result<()> {
    let mut all = if stored.photo_verdict.is_some() { photos::of(tx.conn, stored.id)? } else { Vec::new() };
    all.retain(|photo| photo.has_picture);
    if !all.is_empty() {
        tx.warn(msg!("warning-erases-its-pictures"));
    }
    all.iter().try_for_each(|photo| erase_with_copies(tx, stored.id, photo.id))
}

/// For a side that goes to another player, who never sent its photo.
pub(in crate::app) fn remove_photo_of(tx: &mut Transaction, stored: &StoredGame, side: Side) -> Result<()> {
    let own = photos::of(tx.conn, stored.id)?.into_iter().find(|photo| photo.sender == Some(side));
    own.map_or(Ok(()), |photo| remove(tx, stored, photo.id))
}

fn remove(tx: &mut Transaction, stored: &StoredGame, photo: i64) -> Result<()> {
    tx.warn(msg!("warning-removes-photo"));
    erase_with_copies(tx, stored.id, photo)?;
    photos::delete(tx.conn, photo)?;
    note(tx, stored, PhotoAction::Removed)
}

impl GameView {
    /// The actor's side, unless they are staff.
    pub fn photo_sender(&self) -> Option<Side> {
        let player = self.access.player.filter(|_| self.access.role.is_none());
        Side::BOTH.into_iter().find(|&side| Some(self.stored.game.player(side)) == player)
    }

    fn require_to_see_pictures(&self) -> Result<()> {
        self.photo_sender().map_or_else(|| self.access.require(Role::Referee), |_| Ok(()))
    }

    pub fn can_see_pictures(&self) -> bool {
        self.require_to_see_pictures().is_ok()
    }

    pub fn can_count_from_photo(&self) -> bool {
        let is_possible = self.stored.game.black.is_some() && can_read_photo_of(self.stored.conditions.size);
        is_possible && self.can_act_at_board() && self.can_change_record()
    }

    /// Makes room for the actor's new photo. A player cannot replace the evidence in a game that is in question.
    fn drop_own_photo(&self, tx: &mut Transaction, new: &Position) -> Result<()> {
        let sender = self.photo_sender();
        for earlier in photos::of(tx.conn, self.stored.id)?.iter().filter(|earlier| earlier.sender == sender) {
            if sender.is_some() && self.stored.game.result.is_some() && self.stored.question().is_some() {
                return Err(Error::Conflict(msg!("error-ask-the-desk")));
            }
            if earlier.counted.position != *new {
                tx.warn(msg!("warning-replaces-photo"));
            }
            photos::delete(tx.conn, earlier.id)?;
        }
        Ok(())
    }

    /// Whether a count from the actor is entered as the result or as a report. If not, it is only kept as evidence.
    pub fn takes_photo_as_result(&self) -> bool {
        self.stored.game.result.is_none() || self.reporter().is_none()
    }

    /// A player cannot erase someone else's evidence while the game is open or in question.
    pub fn can_erase(&self, photo: &StoredPhoto) -> bool {
        let is_settled = self.stored.game.result.is_some() && self.stored.question().is_none();
        let sender = self.photo_sender();
        self.can_see_pictures() && photo.has_picture && (is_settled || sender.is_none() || sender == photo.sender)
    }
}

impl App {
    /// Reads a photo, and gives a picture of the board alone with the reading. It keeps neither.
    pub fn read_photo(
        &self,
        actor: &Actor,
        from: Option<IpAddr>,
        bytes: &[u8],
        corners: Option<Corners>,
        size: Size,
    ) -> Result<(Reading, Vec<u8>)> {
        self.count_photo(actor, from)?;
        let refuse = |error| Error::invalid("photo", photo_refusal(error, Some(size)));
        let photo = Photo::decode(bytes).map_err(refuse)?;
        let reading = photo.read(corners, Some(size)).map_err(refuse)?;
        let picture = photo.board_picture(&reading);
        Ok((reading, picture))
    }

    /// A game with its photos, the latest first. Only for its players and the staff.
    pub fn photos(&self, actor: &Actor, slug: &str, id: GameId) -> Result<(GameView, Vec<StoredPhoto>)> {
        self.view(actor, slug, |conn, access| {
            let view = GameView::load(conn, access, GameAddress::Id(id))?;
            view.require_to_see_pictures()?;
            Ok((view, photos::of(conn, id)?))
        })
    }

    /// The picture of one of a game's photos, as a JPEG, unless it has been erased.
    pub fn picture(&self, actor: &Actor, slug: &str, id: GameId, photo: i64) -> Result<Option<Vec<u8>>> {
        self.photos(actor, slug, id)?.1.iter().find(|own| own.id == photo).ok_or(Error::NotFound)?;
        Ok(self.store.read(|conn| photos::picture(conn, photo))?)
    }

    /// Enters the position's count as a result or a report, and keeps the photo in place of the sender's last.
    pub fn send_photo_count(&self, actor: &Actor, slug: &str, id: GameId, sent: PhotoCount) -> Result<GameView> {
        let PhotoCount { position, prisoners, doubts, picture, version } = sent;
        // The slow work is done before the write begins, so that no other write waits for it.
        let (view, _) = self.photos(actor, slug, id)?;
        let picture = match picture {
            Some(PictureSource::Sent(bytes)) => Some(PictureSource::Sent(clean_picture(&bytes)?)),
            other => other,
        };
        let counted = match view.photo_sender() {
            Some(_) => CountedPosition::judged(position, prisoners, view.stored.conditions.rules),
            None => CountedPosition::trusted(position, prisoners),
        };
        let counted = CountedPosition { doubts, ..counted };
        self.change_at_board(actor, slug, GameAddress::Id(id), |tx, view| {
            if !view.can_change_record() {
                return Err(Error::Conflict(msg!("error-ask-the-desk")));
            }
            let count = counted.position.count(view.stored.terms(), prisoners);
            let count = count.map_err(|cause| Error::Conflict(cause.describe()))?.score.count;
            let picture = match picture {
                Some(PictureSource::Sent(jpeg)) => Some(jpeg),
                Some(PictureSource::Photo(photo)) if photos::of(tx.conn, id)?.iter().any(|own| own.id == photo) => {
                    photos::picture(tx.conn, photo)?
                }
                Some(PictureSource::Photo(_)) => return Err(Error::Conflict(msg!("error-photo-gone"))),
                None => None,
            };
            view.drop_own_photo(tx, &counted.position)?;
            if view.takes_photo_as_result() {
                let entry = ResultEntry { version, confirmed: true, ..ResultInput::Count(count).into() };
                results::record(tx, view, entry)?;
            }
            photos::insert(tx.conn, id, view.photo_sender(), &counted, picture.as_deref())?;
            note(tx, &view.stored, PhotoAction::Counted)
        })
    }

    /// Erases every picture of a game that the actor may erase. The positions stay. This works in a finalised event too.
    pub fn erase_pictures(&self, actor: &Actor, slug: &str, id: GameId) -> Result<()> {
        self.change_as_participant(actor, slug, |tx, access| {
            let view = GameView::load(tx.conn, access, GameAddress::Id(id))?;
            view.require_to_see_pictures()?;
            let mut erasable = photos::of(tx.conn, id)?;
            erasable.retain(|photo| view.can_erase(photo));
            if erasable.is_empty() {
                return Err(Error::Conflict(msg!("error-no-picture-to-erase")));
            }
            tx.warn(msg!("warning-erases-pictures", n = erasable.len()));
            erasable.iter().try_for_each(|photo| erase_with_copies(tx, id, photo.id))?;
            tx.note(Note::Photo { game: (&view.stored).into(), step: PhotoAction::Erased })
        })
    }

    /// Takes away a photo that is not of this game, with its position. The result stays.
    pub fn remove_photo(&self, actor: &Actor, slug: &str, id: GameId, photo: i64) -> Result<GameView> {
        self.change_at_board(actor, slug, GameAddress::Id(id), |tx, view| {
            view.access.require(Role::Referee)?;
            if photos::of(tx.conn, id)?.iter().all(|own| own.id != photo) {
                return Err(Error::Conflict(msg!("error-page-outdated")));
            }
            remove(tx, &view.stored, photo)
        })
    }
}
