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

/// Runs one hash at a time: each takes 19 MB, and a crowd signing in must not multiply that.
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

/// With no hash it takes as long to say no, so that the time does not tell which accounts exist.
pub fn matches(password: &str, hash: Option<&str>) -> bool {
    with_argon2(password, |argon2, password| match hash.and_then(|hash| PasswordHash::new(hash).ok()) {
        Some(hash) => argon2.verify_password(password, &hash).is_ok(),
        None => {
            std::hint::black_box(argon2.hash_password(password).is_ok());
            false
        }
    })
}
