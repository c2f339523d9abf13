//! Whole jobs, done in Chromium at the width of a phone.

mod club_night;
mod congress;
mod phone;
mod recorder;
mod referee;
mod rivals;
mod weekend;
