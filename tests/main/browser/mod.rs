//! Whole jobs, done in Chromium at the width of a phone.

mod congress;
mod phone;
mod weekend;
