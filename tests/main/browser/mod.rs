//! Whole jobs, done in Chromium at the width of a phone.

mod access;
mod clock;
mod club_night;
mod congress;
mod day;
mod first_event;
mod grading_day;
mod keying;
mod phone;
mod photo;
mod recorder;
mod referee;
mod rivals;
mod season;
mod slow_hall;
mod weekend;
