//! Passwords, hashed with Argon2id.

use std::ops::RangeInclusive;

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use parking_lot::Mutex;
use unicode_normalization::UnicodeNormalization;

use crate::app::{Error, Result};
use crate::text::msg;

const LENGTH: RangeInclusive<usize> = 8..=256;

/// Runs `work` under a global lock. Each hash takes 19 MB, so many sign-ins at once must not run in parallel.
fn with_argon2<T>(password: &str, work: impl FnOnce(Argon2, &[u8]) -> T) -> T {
    static TURN: Mutex<()> = Mutex::new(());
    // Keyboards differ in how they compose accents.
    let password: String = password.nfc().collect();
    let _turn = TURN.lock();
    work(Argon2::default(), password.as_bytes())
}

pub fn hash(password: &str) -> Result<String> {
    if !LENGTH.contains(&password.chars().count()) {
        return Err(Error::invalid(
            "password",
            msg!("error-password-length", least = LENGTH.start(), most = LENGTH.end()),
        ));
    }
    with_argon2(password, |argon2, password| argon2.hash_password(password))
        .map(|hash| hash.to_string())
        .map_err(Error::internal)
}

/// Checks a password. If there is no hash it still does the same work, so that timing does not reveal which accounts
/// exist.
pub fn matches(password: &str, hash: Option<&str>) -> bool {
    with_argon2(password, |argon2, password| match hash.and_then(|hash| PasswordHash::new(hash).ok()) {
        Some(hash) => argon2.verify_password(password, &hash).is_ok(),
        None => {
            std::hint::black_box(argon2.hash_password(password).is_ok());
            false
        }
    })
}
