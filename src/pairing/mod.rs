//! Who plays whom in a McMahon or Swiss round, at which table and on what terms.

mod criteria;
mod edit;
mod field;
mod geography;
mod round;

pub use edit::Edit;
pub use field::Field;
pub use round::pair;
