//! Turns scenes into PNG and GIF files.
