//! Values that are signed with the console's key, and good for one purpose until a time.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use jiff::{SignedDuration, Timestamp};
use ring::hmac;
use serde::Serialize;
use serde::de::DeserializeOwned;

#[derive(Debug, PartialEq)]
pub enum Broken {
    Expired,
    /// Or signed with an earlier key.
    Forged,
}

/// Whoever holds one can read it.
pub trait Sealed: Serialize + DeserializeOwned {
    const PURPOSE: &str;

    fn seal(&self, key: &[u8], lifetime: SignedDuration) -> String {
        let until = Timestamp::now().as_second().saturating_add(lifetime.as_secs());
        let body = BASE64.encode(serde_json::json!([until, self]).to_string());
        format!("{body}.{}", BASE64.encode(hmac::sign(&key_for::<Self>(key), body.as_bytes())))
    }

    fn open(key: &[u8], sealed: &str) -> Result<Self, Broken> {
        let read = || {
            let (body, tag) = sealed.split_once('.').filter(|_| !key.is_empty())?;
            hmac::verify(&key_for::<Self>(key), body.as_bytes(), &BASE64.decode(tag).ok()?).ok()?;
            serde_json::from_slice::<(i64, Self)>(&BASE64.decode(body).ok()?).ok()
        };
        let (until, value) = read().ok_or(Broken::Forged)?;
        (Timestamp::now().as_second() < until).then_some(value).ok_or(Broken::Expired)
    }
}

fn key_for<T: Sealed>(key: &[u8]) -> hmac::Key {
    let derived = hmac::sign(&hmac::Key::new(hmac::HMAC_SHA256, key), T::PURPOSE.as_bytes());
    hmac::Key::new(hmac::HMAC_SHA256, derived.as_ref())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::{Order, Ticket};

    #[test]
    fn it_opens_only_with_its_key_for_its_purpose_and_in_its_time() {
        let (ticket, hour) = (Ticket { user: Some("ada".into()) }, SignedDuration::from_hours(1));
        let sealed = ticket.seal(b"key", hour);
        assert_eq!(Ticket::open(b"key", &sealed).unwrap().user, ticket.user);
        assert_eq!(Ticket::open(b"other", &sealed).err(), Some(Broken::Forged));
        assert_eq!(Order::open(b"key", &sealed).err(), Some(Broken::Forged));
        assert_eq!(Ticket::open(b"key", &ticket.seal(b"key", -hour)).err(), Some(Broken::Expired));
        assert_eq!(Ticket::open(b"", &ticket.seal(b"", hour)).err(), Some(Broken::Forged));
    }
}
