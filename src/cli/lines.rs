//! The lines of a script, however it was saved.

use std::io::{self, BufRead, BufReader, ErrorKind};

use encoding_rs_io::DecodeReaderBytes;

/// A line may hold many statements, so this is well above the limit for one.
const MAX_LINE: usize = 32 << 20;

/// Gives each line as soon as it has ended, whether by LF, CRLF or CR. Bytes that are not valid in
/// the encoding become U+FFFD, which the language refuses anywhere but in a comment.
pub struct Lines<'a> {
    input: Box<dyn BufRead + 'a>,
    is_first: bool,
    follows_return: bool,
}

impl<'a> Lines<'a> {
    /// Reads UTF-8, or UTF-16 after a byte-order mark.
    pub fn new(mut input: impl BufRead + 'a) -> io::Result<Self> {
        let input: Box<dyn BufRead> = match input.fill_buf()? {
            [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..] => {
                return Err(invalid(
                    "its encoding is UTF-32, from line 1 on; save it as UTF-8".into(),
                ));
            }
            [0xFF | 0xFE, ..] => Box::new(BufReader::new(DecodeReaderBytes::new(input))),
            _ => Box::new(input),
        };
        Ok(Self { input, is_first: true, follows_return: false })
    }

    /// The next line without its end, where `number` is its place in the script.
    pub fn next(&mut self, number: usize) -> io::Result<Option<String>> {
        let mut line = Vec::new();
        loop {
            let buffer = match self.input.fill_buf() {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                buffer => buffer?,
            };
            if std::mem::take(&mut self.follows_return) && buffer.starts_with(b"\n") {
                self.input.consume(1);
                continue;
            }
            if buffer.is_empty() && line.is_empty() {
                return Ok(None);
            }
            let length =
                buffer.iter().position(|byte| b"\n\r\0".contains(byte)).unwrap_or(buffer.len());
            line.extend_from_slice(&buffer[..length]);
            let (end, is_last) = (buffer.get(length).copied(), buffer.is_empty());
            self.input.consume(length + usize::from(end.is_some()));
            if end == Some(0) {
                let cause = "so this is a binary file, or UTF-16 without a byte-order mark; save it as UTF-8";
                return Err(invalid(format!("line {number} has a zero byte, {cause}")));
            }
            if line.len() > MAX_LINE {
                return Err(invalid(format!(
                    "line {number} is too long: the limit is 32 MiB a line and 4 MiB a statement"
                )));
            }
            if end.is_some() || is_last {
                self.follows_return = end == Some(b'\r');
                let mark = if std::mem::take(&mut self.is_first) { "\u{FEFF}" } else { "" };
                let line = String::from_utf8_lossy(&line);
                return Ok(Some(line.strip_prefix(mark).unwrap_or(&line).to_owned()));
            }
        }
    }
}

fn invalid(cause: String) -> io::Error {
    io::Error::new(ErrorKind::InvalidData, cause)
}
