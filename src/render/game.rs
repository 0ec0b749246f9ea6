//! What is said during a game.
