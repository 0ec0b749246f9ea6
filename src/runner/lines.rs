//! The lines of a script, however it was saved.

use std::io::{self, BufRead, ErrorKind};

use encoding_rs::{Decoder, UTF_8};

/// A line may hold many statements, so this is well above the limit for one.
const MAX_LINE: usize = 32 << 20;

/// Gives each line as soon as it has ended, whether by LF, CRLF or CR. Bytes that are not valid in
/// the encoding become U+FFFD, which the language refuses anywhere but in a comment.
pub struct Lines {
    /// `None` once the input has ended.
    decoder: Option<Decoder>,
    /// What has been decoded and not yet given.
    text: String,
    follows_return: bool,
    count: usize,
}

/// Reads UTF-8, or UTF-16 after a byte-order mark.
impl Default for Lines {
    fn default() -> Self {
        let decoder = Some(UTF_8.new_decoder());
        Self { decoder, text: String::new(), follows_return: false, count: 0 }
    }
}

impl Lines {
    /// The next line of the input, without its end.
    pub fn next(&mut self, input: &mut dyn BufRead) -> io::Result<Option<String>> {
        self.count += 1;
        let mut line = String::new();
        loop {
            if self.text.is_empty() {
                if !self.decode_more(input)? {
                    return Ok(Some(line).filter(|line| !line.is_empty()));
                }
                continue;
            }
            if std::mem::take(&mut self.follows_return) && self.text.starts_with('\n') {
                self.text.remove(0);
            }
            let length = self.text.bytes().position(|byte| matches!(byte, b'\n' | b'\r' | 0));
            line.push_str(self.text.drain(..length.unwrap_or(self.text.len())).as_str());
            let fault = match length.map(|_| self.text.remove(0)) {
                Some('\0') => {
                    "has a zero byte, so this is a binary file, UTF-32, or UTF-16 without a \
                     byte-order mark; save it as UTF-8"
                }
                _ if line.len() > MAX_LINE => {
                    "is too long: the limit is 32 MiB a line and 4 MiB a statement"
                }
                Some(end) => {
                    self.follows_return = end == '\r';
                    return Ok(Some(line));
                }
                None => continue,
            };
            let cause = format!("line {} {fault}", self.count);
            return Err(io::Error::new(ErrorKind::InvalidData, cause));
        }
    }

    /// False at the end. It takes at most a line, since the next reader of standard input may be
    /// another game.
    fn decode_more(&mut self, input: &mut dyn BufRead) -> io::Result<bool> {
        let Some(decoder) = &mut self.decoder else { return Ok(false) };
        let bytes = match input.fill_buf() {
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(true),
            bytes => bytes?,
        };
        let bytes = bytes.split_inclusive(|byte| b"\n\r".contains(byte)).next().unwrap_or_default();
        let is_last = bytes.is_empty();
        self.text.reserve(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(MAX_LINE));
        let (_, read, _) = decoder.decode_to_string(bytes, &mut self.text, is_last);
        input.consume(read);
        self.decoder.take_if(|_| is_last);
        Ok(true)
    }
}
