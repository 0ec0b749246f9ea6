//! The bytes of a checkpoint: a checksum of the rest, a [`Header`], and the state of the search.

use postcard::ser_flavors::Size;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

const VERSION: &str = env!("CARGO_PKG_VERSION");
const CHECKSUM: usize = size_of::<u64>();
const IS_PLAIN: &str = "questions and states are plain data";

#[derive(Serialize, Deserialize)]
pub struct Header {
    version: String,
    question: Vec<u8>,
    /// The work that the state has taken, in all runs together.
    pub steps: u64,
    /// How far it has come, in words.
    pub progress: String,
}

/// Why some bytes are no checkpoint of a question.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("it is damaged")]
    Damaged,
    #[error("it is from another version")]
    OtherVersion,
    #[error("it is of another search")]
    OtherQuestion,
}

impl Header {
    /// The header of a search that has done nothing yet.
    pub fn new(question: &impl Serialize) -> Self {
        let question = postcard::to_extend(question, Vec::new()).expect(IS_PLAIN);
        Self { version: VERSION.to_owned(), question, steps: 0, progress: String::new() }
    }

    /// It is the same in every version, so that an old checkpoint is replaced.
    pub fn key(&self) -> String {
        format!("{:016x}", xxh3_64(&self.question))
    }

    /// The length of a checkpoint with this state.
    pub fn size(&self, state: &impl Serialize) -> usize {
        let rest: usize =
            postcard::serialize_with_flavor(&(self, state), Size::default()).expect(IS_PLAIN);
        CHECKSUM + rest
    }

    pub fn encode(&self, state: &impl Serialize, size: usize) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(size);
        bytes.resize(CHECKSUM, 0);
        let mut bytes = postcard::to_extend(&(self, state), bytes).expect(IS_PLAIN);
        let (checksum, rest) = bytes.split_at_mut(CHECKSUM);
        checksum.copy_from_slice(&xxh3_64(rest).to_le_bytes());
        bytes
    }

    /// Reads a checkpoint of the same question.
    pub fn decode<S: DeserializeOwned>(&self, bytes: &[u8]) -> Result<(Self, S), Flaw> {
        let (checksum, rest) = bytes.split_first_chunk().ok_or(Flaw::Damaged)?;
        if u64::from_le_bytes(*checksum) != xxh3_64(rest) {
            return Err(Flaw::Damaged);
        }
        let (header, rest) = self.split(bytes)?;
        match postcard::take_from_bytes(rest) {
            Ok((state, [])) => Ok((header, state)),
            _ => Err(Flaw::OtherVersion),
        }
    }

    /// The header at the start of a checkpoint of the same question, and what follows, unchecked.
    pub fn split<'a>(&self, bytes: &'a [u8]) -> Result<(Self, &'a [u8]), Flaw> {
        let rest = bytes.get(CHECKSUM..).ok_or(Flaw::Damaged)?;
        let (header, rest): (Self, _) =
            postcard::take_from_bytes(rest).or(Err(Flaw::OtherVersion))?;
        if header.version != self.version {
            return Err(Flaw::OtherVersion);
        }
        (header.question == self.question).then_some((header, rest)).ok_or(Flaw::OtherQuestion)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn encoded(header: &Header) -> Vec<u8> {
        let state = vec![3_u64, 1 << 40];
        let bytes = header.encode(&state, header.size(&state));
        assert_eq!(bytes.len(), header.size(&state));
        bytes
    }

    fn decoded(bytes: &[u8]) -> Result<Vec<u64>, Flaw> {
        Header::new(&"question").decode(bytes).map(|(_, state)| state)
    }

    #[test]
    fn any_changed_bit_or_lost_end_is_damage() {
        let bytes = encoded(&Header::new(&"question"));
        assert_eq!(decoded(&bytes), Ok(vec![3, 1 << 40]));
        for bit in 0..8 * bytes.len() {
            let mut changed = bytes.clone();
            changed[bit / 8] ^= 1 << (bit % 8);
            assert_eq!(decoded(&changed), Err(Flaw::Damaged));
            assert_eq!(decoded(&bytes[..bit / 8]), Err(Flaw::Damaged));
        }
    }

    #[test]
    fn a_foreign_checkpoint_is_refused() {
        let own = Header::new(&"question");
        let old = Header { version: "0.1.0".to_owned(), ..Header::new(&"question") };
        assert_eq!(old.key(), own.key());
        assert_eq!(decoded(&encoded(&old)), Err(Flaw::OtherVersion));
        assert_eq!(decoded(&own.encode(&[0_u8; 2], 0)), Err(Flaw::OtherVersion));
        assert_eq!(decoded(&encoded(&Header::new(&"another"))), Err(Flaw::OtherQuestion));
    }
}
