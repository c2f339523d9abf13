//! Allowances that refill with time, shared by every process.

use diesel::prelude::*;

use super::schema::throttles;
use super::{Conn, Result, now, secrets};

/// How far the clocks of two nodes may differ, in seconds.
const CLOCK_SKEW: i64 = 60;

/// `burst` uses at once, and after that one each `seconds`.
pub struct Allowance {
    pub key: String,
    pub burst: i64,
    pub seconds: i64,
}

/// Uses the allowance once, unless nothing is left.
pub fn take(conn: &mut Conn, Allowance { key, burst, seconds }: &Allowance) -> Result<bool> {
    let hash = secrets::hash(key);
    let now = now().and_utc().timestamp();
    // No use can put off the refill beyond this. If it is later, the clock was set back, and the count starts again.
    let latest = now + burst * seconds + CLOCK_SKEW;
    // One statement, which both back ends read alike. Only numbers and hexadecimal digits go into it.
    let taken = diesel::sql_query(format!(
        "INSERT INTO throttles VALUES ('{hash}', {now} + {seconds}) ON CONFLICT (hash) DO UPDATE SET whole_at = \
         CASE WHEN throttles.whole_at BETWEEN {now} AND {latest} THEN throttles.whole_at ELSE {now} END + {seconds} \
         WHERE throttles.whole_at + {seconds} <= {now} + {burst} * {seconds} OR throttles.whole_at > {latest}"
    ));
    Ok(taken.execute(conn)? > 0)
}

pub fn give_back(conn: &mut Conn, allowance: &Allowance) -> Result<()> {
    let hash = secrets::hash(&allowance.key);
    let own = throttles::table.find(&hash);
    diesel::update(own).set(throttles::whole_at.eq(throttles::whole_at - allowance.seconds)).execute(conn)?;
    // Deletes a refilled allowance, which would count as used if the clock were set back.
    diesel::delete(own.filter(throttles::whole_at.le(now().and_utc().timestamp()))).execute(conn)?;
    Ok(())
}

pub fn delete_refilled(conn: &mut Conn) -> Result<()> {
    diesel::delete(throttles::table.filter(throttles::whole_at.lt(now().and_utc().timestamp()))).execute(conn)?;
    Ok(())
}
