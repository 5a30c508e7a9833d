//! The boards that a command may name: the built-in ones, those in `BOARDS_DIR`, and any file.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Context, Result, bail, ensure};
use tracing::warn;

use super::Settings;
use crate::{
    discord::{Finding, Grade},
    rules::chinese::{Board, BoardError, BoardKind, Boards, MAX_BOARD_BYTES, read_board},
};

pub struct Library {
    pub boards: Boards,
    /// The files of `BOARDS_DIR` that are not boards, with the cause.
    skipped: Vec<(PathBuf, String)>,
    /// One for each file of `BOARDS_DIR`, or else for a folder that cannot be read.
    pub findings: Vec<Finding>,
}

impl Library {
    /// Reads `BOARDS_DIR`. A bad file is logged and skipped.
    pub fn load(settings: &Settings) -> Self {
        let mut library = Self {
            boards: Boards::built_in(),
            skipped: Vec::new(),
            findings: Vec::new(),
        };
        let default = settings.data_dir.join("boards");
        let folder = settings.boards_dir.as_ref().unwrap_or(&default);
        match board_files(folder) {
            Ok(paths) => paths.into_iter().for_each(|path| library.add(path)),
            Err(error)
                if error.kind() == io::ErrorKind::NotFound && settings.boards_dir.is_none() => {}
            Err(error) => library.warn(format!(
                "cannot read BOARDS_DIR, {}: {error}",
                folder.display()
            )),
        }
        library
    }

    fn add(&mut self, path: PathBuf) {
        match read_file(&path).and_then(|board| Ok(self.boards.add(board)?)) {
            Ok(_) => self
                .findings
                .push(Finding::new(Grade::Ok, format!("the board {path:?} loads"))),
            Err(error) => {
                self.warn(format!("skipped the board {path:?}: {error:#}"));
                self.skipped.push((path, format!("{error:#}")));
            }
        }
    }

    fn warn(&mut self, text: String) {
        warn!("{text}");
        self.findings.push(Finding::new(Grade::Warn, text));
    }

    /// The board of that name, or else the one in that file.
    pub fn find(&self, name_or_file: &str) -> Result<Arc<Board>> {
        if let Some(board) = self.boards.get(name_or_file) {
            return Ok(board);
        }
        let wanted = name_or_file.trim().to_lowercase();
        let named = |path: &Path| name_of(path).to_lowercase() == wanted;
        if let Some((path, cause)) = self.skipped.iter().find(|(path, _)| named(path)) {
            bail!("{}: {cause}", path.display());
        }
        let path = Path::new(name_or_file);
        if kind_of(path).is_some() || path.is_file() || path.components().count() > 1 {
            let board = read_file(path).with_context(|| path.display().to_string())?;
            return Ok(Arc::new(board));
        }
        let names: Vec<&str> = self.boards.all().iter().map(|board| board.name()).collect();
        bail!(
            "there is no board called {name_or_file:.100}. The boards are {}",
            names.join(", ")
        )
    }
}

/// In the order of their names. Hidden files, and others such as a mesh's materials, are left out.
fn board_files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = entries.collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| kind_of(path).is_some() && !name_of(path).starts_with('.'));
    paths.sort();
    Ok(paths)
}

fn kind_of(path: &Path) -> Option<BoardKind> {
    BoardKind::of_extension(path.extension()?.to_str()?)
}

fn name_of(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default();
    stem.to_string_lossy().trim().to_owned()
}

fn read_file(path: &Path) -> Result<Board> {
    let found = fs::metadata(path)?;
    ensure!(found.is_file(), "it is not a file");
    let kind = kind_of(path).context("a board is a .txt picture or an .obj mesh")?;
    ensure!(found.len() <= MAX_BOARD_BYTES as u64, BoardError::TooLarge);
    let mut bytes = Vec::new();
    File::open(path)?
        .take(MAX_BOARD_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(read_board(&name_of(path), kind, &bytes)?)
}
