//! The help, the man page and the transcripts in the docs.
