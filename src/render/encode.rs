//! From a canvas to a PNG file.
//!
//! Compressing costs far more than drawing, and most of a board looks as it did a move ago, or as it does in some
//! other game. So a picture is compressed in bands that stand alone, and recent bands are kept.
//!
//! The png crate's own encoder would be simpler, but misses the targets in `docs/benchmarks.md`. It takes 9 to 10 ms of
//! the sphere's 10 before anything is drawn, and at a faster level that picture's largest views pass their 150 KB.
//!
//! The bands are in a shared [`cache`], and each thread has its own compressor.

use std::{
    cell::RefCell,
    sync::{Arc, LazyLock},
};

use png::{BitDepth, ColorType, Encoder, chunk::IDAT};
use zlib_rs::{
    Deflate, DeflateFlush,
    adler32::{adler32, adler32_combine},
    compress_bound,
};

use super::{
    RenderError,
    cache::{self, Cache, Weigh},
    canvas::Canvas,
};

/// Rows in a band, where a picture has no rows of squares to follow.
pub const BAND: usize = 100;
/// Levels of compression. Only the wide pictures of solids are large enough to repay the slower one.
const FAST: i32 = 2;
const THOROUGH: i32 = 3;
const WIDE: usize = 960;
const ZLIB_HEADER: [u8; 2] = [0x78, 0x5e];
/// An empty deflate block that is marked as the last.
const LAST_BLOCK: [u8; 2] = [0x03, 0x00];

/// A band's width, length and two checksums, which together tell it from any other.
type Fingerprint = (usize, usize, u32, u32);

static BANDS: LazyLock<Cache<Fingerprint, Band>> = LazyLock::new(|| cache::bounded(2000, 16 << 20));

thread_local! {
    /// A new compressor for each picture would fragment glibc's heap by hundreds of megabytes: its buffers are aligned.
    static DEFLATE: RefCell<Deflate> = RefCell::new(Deflate::new(FAST, false, 15));
}

struct Band {
    /// Deflate blocks that refer to nothing before them and end on a whole byte.
    blocks: Box<[u8]>,
    /// The Adler checksum and the length of what they hold.
    checksum: u32,
    length: u64,
}

impl Weigh for Band {
    fn bytes(&self) -> usize {
        self.blocks.len()
    }
}

impl Band {
    fn of(pixels: &[u8], width: usize) -> Result<Self, RenderError> {
        // Each row starts with the number of its filter. Indices compress best unfiltered.
        let mut rows = Vec::with_capacity(pixels.len() + pixels.len() / width);
        for row in pixels.chunks(width) {
            rows.push(0);
            rows.extend_from_slice(row);
        }
        let mut blocks = vec![0; compress_bound(rows.len()) + 16];
        let written = DEFLATE.with_borrow_mut(|deflate| {
            deflate.reset();
            deflate.set_level(if width > WIDE { THOROUGH } else { FAST })?;

            deflate
                .compress(&rows, &mut blocks, DeflateFlush::SyncFlush)
                .map(|_| deflate.total_out() as usize)
        });
        let written = written.map_err(|error| RenderError::Deflate(error.as_str()))?;
        Ok(Self {
            blocks: blocks[..written].into(),
            checksum: adler32(1, &rows),
            length: rows.len() as u64,
        })
    }
}

pub fn png(canvas: &Canvas, band_rows: usize) -> Result<Vec<u8>, RenderError> {
    let (mut stream, mut checksum) = (ZLIB_HEADER.to_vec(), 1);
    for pixels in canvas.pixels.chunks(band_rows * canvas.width) {
        let fingerprint = (
            canvas.width,
            pixels.len(),
            crc32fast::hash(pixels),
            adler32(1, pixels),
        );
        let band = BANDS.get_or_insert_with(&fingerprint, || {
            Band::of(pixels, canvas.width).map(Arc::new)
        })?;
        stream.extend_from_slice(&band.blocks);
        checksum = adler32_combine(checksum, band.checksum, band.length);
    }
    stream.extend(LAST_BLOCK);
    stream.extend(checksum.to_be_bytes());

    let mut file = Vec::with_capacity(stream.len() + 1024);
    let mut encoder = Encoder::new(&mut file, canvas.width as u32, canvas.height() as u32);
    encoder.set_color(ColorType::Indexed);
    encoder.set_depth(BitDepth::Eight);
    encoder.set_palette(canvas.palette.bytes());
    let mut writer = encoder.write_header()?;
    writer.write_chunk(IDAT, &stream)?;
    writer.finish()?;
    Ok(file)
}
