//! Normalises an archive's text as Teai's forms do, since an editor may have changed its accents or spaces.
//!
//! Game records and colour draws are left unchanged, byte for byte.

use super::{Archive, Entry, Round, Stage};
use crate::text::one_line;
use crate::tournament::{PrizeBasis, is_valid_text};

fn lines<'a>(texts: impl IntoIterator<Item = &'a mut String>) {
    texts.into_iter().for_each(|text| *text = one_line(text));
}

fn paragraphs<'a>(texts: impl IntoIterator<Item = &'a mut String>) {
    for text in texts.into_iter().filter(|text| !is_valid_text(text, usize::MAX)) {
        *text = text.lines().map(one_line).collect::<Vec<_>>().join("\n");
    }
}

impl Archive {
    pub(super) fn tidied(mut self) -> Self {
        let Self { details, entry, certificate, announcements, stages, .. } = &mut self;
        lines([&mut details.name, &mut details.place, &mut details.venue, &mut entry.fee]);
        lines(entry.fee_classes.iter_mut().map(|class| &mut class.name).chain([&mut entry.pay_link]));
        lines([&mut certificate.title, &mut certificate.issuer, &mut certificate.first_number]);
        paragraphs([&mut certificate.wording, &mut certificate.promotion_wording]);
        paragraphs(entry.questions.iter_mut().chain([&mut details.description, &mut details.sponsors]));
        paragraphs(announcements.iter_mut().map(|announcement| &mut announcement.words));
        stages.iter_mut().for_each(Stage::tidy);
        self
    }
}

impl Stage {
    fn tidy(&mut self) {
        lines([&mut self.name]);
        lines(self.settings.pairing.club_groups.iter_mut().flatten());
        lines(self.settings.timetable.rooms.values_mut());
        for prize in &mut self.settings.prizes.list {
            lines([&mut prize.name]);
            if let PrizeBasis::Country(country) = &mut prize.merit {
                lines([country]);
            }
        }
        self.players.iter_mut().for_each(Entry::tidy);
        self.rounds.iter_mut().for_each(Round::tidy);
    }
}

impl Entry {
    fn tidy(&mut self) {
        let player = &mut self.player;
        lines([&mut player.last_name, &mut player.first_name, &mut player.alias]);
        lines([&mut player.club, &mut player.country, &mut player.team, &mut player.fee_class]);
        lines(player.federation.values_mut());
        if let Some(contact) = &mut self.contact {
            lines([&mut contact.address]);
            lines(contact.answers.iter_mut().flat_map(|(question, answer)| [question, answer]));
        }
    }
}

impl Round {
    fn tidy(&mut self) {
        lines(self.loose_records.iter_mut().map(|(name, _)| name));
        let rulings = self.games.iter_mut().flat_map(|game| &mut game.more).flat_map(|more| &mut more.rulings);
        lines(rulings.map(|ruling| &mut ruling.reason));
    }
}
