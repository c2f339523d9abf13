//! The mail that is owed. A step owes one row however many players it concerns, and a sender then splits that up.

use std::collections::{BTreeMap, HashSet};

use chrono::Days;
use serde::{Deserialize, Serialize};

use crate::app::change::{Change, ClubNote, Note};
use crate::app::transaction::Transaction;
use crate::app::{Actor, App, Result, random};
use crate::ladder::Fact;
use crate::store::competitions::Kind;
use crate::store::outbox::{self, Receiver};
use crate::store::{CompetitionId, Conn, GameId, MailboxId, PlayerId, competitions, mailboxes, neighbours, rounds};

/// How long before its last day a challenge is said to be about to lapse.
const WARNING_OF_LAPSE: Days = Days::new(2);

/// Something that one player should hear of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Notice {
    Paired(GameId),
    Reported(GameId),
    /// These two name a challenge by the id of its fact.
    Challenged {
        id: i64,
        defender: PlayerId,
    },
    Lapsing {
        id: i64,
        players: [PlayerId; 2],
    },
}

/// A row of the outbox. It holds no secret and no words: a mail is worded as it is sent, from how things then stand.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Owed {
    /// To everyone who follows these notices' players.
    ToFollowers {
        competition: CompetitionId,
        notices: Vec<Notice>,
    },
    Notices {
        mailbox: MailboxId,
        competition: CompetitionId,
        notices: Vec<(PlayerId, Notice)>,
    },
    Confirmation(MailboxId),
    /// Someone has lost the password or the link that goes with this address.
    Lost {
        address: String,
        language: String,
    },
}

pub fn owe(conn: &mut Conn, owed: &Owed) -> Result<()> {
    Ok(outbox::add(conn, Receiver::MailServer, &random::secret()?, "mail", owed)?)
}

fn notices_of(conn: &mut Conn, change: &Change) -> Result<Vec<Notice>> {
    Ok(match change {
        Change::Publication { games, published, .. } if published.after => {
            games.iter().copied().map(Notice::Paired).collect()
        }
        Change::Round { round, seating } if rounds::is_published(conn, round.id)? => {
            seating.altered().after.game_ids().into_iter().map(Notice::Paired).collect()
        }
        Change::Report { game, result, .. } if result.after.is_some() => vec![Notice::Reported(game.id)],
        Change::Note(Note::Club(ClubNote::Fact {
            id, fact: Fact::Challenge { defender, .. }, stands: true, ..
        })) => {
            vec![Notice::Challenged { id: *id, defender: (*defender).into() }]
        }
        _ => Vec::new(),
    })
}

impl Notice {
    fn players(self, conn: &mut Conn) -> Result<Vec<PlayerId>> {
        Ok(match self {
            Self::Paired(game) | Self::Reported(game) => neighbours::in_games(conn, &[game])?,
            Self::Challenged { defender, .. } => vec![defender],
            Self::Lapsing { players, .. } => players.into(),
        })
    }
}

/// Owes each address one mail, however many of its players are concerned. Doing it twice owes nothing more.
pub fn split(conn: &mut Conn, message_id: &str, competition: CompetitionId, notices: &[Notice]) -> Result<()> {
    let mut of_player = BTreeMap::<_, Vec<_>>::new();
    for &notice in notices {
        notice
            .players(conn)?
            .into_iter()
            .for_each(|player| of_player.entry(player).or_default().push((player, notice)));
    }
    let mut of_address = BTreeMap::new();
    for (mailbox, player) in mailboxes::followers(conn, competition, i64::MAX)? {
        let Some(notices) = of_player.get(&player) else { continue };
        let (_, own) = of_address.entry(mailbox.address.to_lowercase()).or_insert((mailbox.id, BTreeMap::new()));
        own.insert(player, notices);
    }
    for (mailbox, own) in of_address.into_values() {
        let owed = Owed::Notices { mailbox, competition, notices: own.into_values().flatten().copied().collect() };
        outbox::add(conn, Receiver::MailServer, &format!("{message_id}-{mailbox}"), "mail", &owed)?;
    }
    Ok(())
}

impl Transaction<'_> {
    pub(super) fn queue_notices(&mut self) -> Result<()> {
        let Some(competition) = self.competition.as_ref().map(|own| own.id) else { return Ok(()) };
        let mut notices = Vec::new();
        for change in &self.changes {
            notices.extend(notices_of(self.conn, change)?);
        }
        // A step that pairs and publishes tells of each game twice.
        let mut told = HashSet::new();
        notices.retain(|&notice| told.insert(notice));
        if notices.is_empty() || mailboxes::followers(self.conn, competition, 1)?.is_empty() {
            return Ok(());
        }
        owe(self.conn, &Owed::ToFollowers { competition, notices })
    }
}

impl App {
    /// A challenge lapses with no step, so this is run from time to time. Each deadline is told of once.
    pub fn warn_of_lapsing_challenges(&self) -> Result<()> {
        let followed = self
            .store
            .read(|conn| mailboxes::followed_by_accounts(conn).and_then(|ids| competitions::get_all(conn, &ids)))?;
        for competition in followed.iter().filter(|own| own.kind == Kind::Club && !own.listing.archived) {
            let club = self.club(&Actor::Operator, &competition.listing.slug)?;
            for challenge in club.state.challenges.iter().filter(|challenge| !challenge.reported) {
                let Some(last_day) = challenge.deadline.filter(|&day| day <= club.now.date() + WARNING_OF_LAPSE) else {
                    continue;
                };
                let players = [challenge.challenger, challenge.defender].map(PlayerId::from);
                let notices = vec![Notice::Lapsing { id: challenge.id, players }];
                let message_id = format!("lapsing-{}-{last_day}", challenge.id);
                let owed = Owed::ToFollowers { competition: competition.id, notices };
                self.store.write(|conn| outbox::add(conn, Receiver::MailServer, &message_id, "mail", &owed))?;
            }
        }
        Ok(())
    }
}
